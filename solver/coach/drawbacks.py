"""What is wrong with a play, beside a better one. Like a reason, it rests on seen cards only."""

from collections.abc import Iterator, Set
from enum import StrEnum, auto
from typing import NamedTuple

from game import DECK, FOUNDATION, Card, Line, Position
from game.cards import KING
from game.messages import Message, message, plural
from game.moves import COLUMNS
from game.position import WASTE
from solver.coach import prospects
from solver.coach.plays import covering_cards, draws_to_reach, news, places_for
from solver.coach.wording import kind_of


class Fault(StrEnum):
    OUT_OF_REACH = auto()
    TAKES_PLACE = auto()
    TAKES_COLUMN = auto()
    RAISES_A_PLACE = auto()
    RAISES_TOO_SOON = auto()
    COVERS = auto()
    SHALLOWER = auto()
    NO_KING = auto()
    TAKES_PLACE_OF_UNSEEN = auto()
    CHOOSES_BLIND = auto()
    SHIFTS_DRAWS = auto()
    SPENDS_PASS = auto()
    TURNS_NOTHING = auto()
    NOT_NEEDED = auto()


class Drawback(NamedTuple):
    kind: Fault
    text: str
    card: Card | None = None  # the one that suffers


def drawback(position: Position, seen: Set[Card], played: Line, better: Line) -> Drawback | None:
    """None if nothing that can be put in a sentence tells the two apart."""
    found = list(_drawbacks(position, seen, played, better))
    wanted = better[-1].card
    # Whatever is about the card of the better play explains the most.
    return next((one for one in found if wanted and one.card == wanted), next(iter(found), None))


def _drawbacks(
    position: Position, seen: Set[Card], played: Line, better: Line
) -> Iterator[Drawback]:
    before, after = position.play_line(played[:-1]), position.play_line(played)
    card, wanted, covering = played[-1].card, better[-1].card, covering_cards(position)
    in_reach, left_in_reach = draws_to_reach(position, seen), draws_to_reach(after, seen)
    lost = [c for c in in_reach if c not in left_in_reach and c in after.stock + after.waste]
    if wanted and wanted in lost:
        yield _out_of_reach(wanted)
    if card and played[-1] != better[-1]:
        waiting = [c for c in (*covering, *in_reach) if all(c != move.card for move in played)]
        waiting.sort(key=lambda c: c != wanted)
        if played[-1].target == FOUNDATION:
            yield from _of_raising(before, seen, card, waiting)
        else:
            yield from _of_placing(before, seen, card, played[-1].target, waiting)
        if wanted in covering and covering[wanted] > covering.get(card, KING):
            assert wanted
            text = plural(
                "The %(card)s hides only one card, and the %(other)s hides %(more)s.",
                "The %(card)s hides only %(count)s cards, and the %(other)s hides %(more)s.",
                covering[card],
                card=card.name,
                other=wanted.name,
                more=covering[wanted],
            )
            yield Drawback(Fault.SHALLOWER, text, wanted)
        if wanted is None and news(position.play_line(better), seen):
            text = message("That settles the matter before you have seen the whole stock.")
            yield Drawback(Fault.CHOOSES_BLIND, text)
    is_from_waste = card is not None and before.source_of(card) == WASTE
    if lost:
        yield _loses_reach(position, lost, is_from_waste)
    if position.passes and after.pass_number > position.play_line(better).pass_number:
        yield Drawback(Fault.SPENDS_PASS, message("That uses up a pass through the stock."))
    if wanted in covering and card not in covering:
        text = message("That turns no card, while another move does.")
        yield Drawback(Fault.TURNS_NOTHING, text, wanted)
    is_placed = is_from_waste and played[-1].target != FOUNDATION
    if card and is_placed and not any(c.can_lie_on(card) for c in (*covering, *left_in_reach)):
        text = message("No card at hand needs the %(card)s there yet.", card=card.name)
        yield Drawback(Fault.NOT_NEEDED, text)


def _of_raising(
    before: Position, seen: Set[Card], card: Card, waiting: list[Card]
) -> Iterator[Drawback]:
    if card.rank <= 2:
        return
    for child in waiting:
        if child.can_lie_on(card) and set(places_for(before, child)) <= {before.source_of(card)}:
            text = message(
                "The %(parent)s is still useful as a place for the %(card)s.",
                parent=card.name,
                card=child.name,
            )
            yield Drawback(Fault.RAISES_A_PLACE, text, child)
    for child in DECK:
        if child.can_lie_on(card) and child not in seen:
            # Translators: %(kind)s is such as "a red 7".
            text = message(
                "The %(card)s may be needed for %(kind)s that has yet to turn up.",
                card=card.name,
                kind=kind_of(child),
            )
            yield Drawback(Fault.RAISES_TOO_SOON, text)


def _of_placing(
    before: Position, seen: Set[Card], card: Card, target: int, waiting: list[Card]
) -> Iterator[Drawback]:
    source, covering = before.source_of(card), covering_cards(before)
    after = before.shift(before.run_from(card, source), source, target)
    # From the middle of a run, a card leaves a place as good as the one that it takes.
    leaves_place = source in COLUMNS and before.column(source).face_up[0] != card
    is_only_place = places_for(before, card) == [target] and not leaves_place
    rivals = [c for c in waiting if before.column(target).accepts(c)] if is_only_place else []
    for rival in rivals:
        if card.rank == KING:
            yield Drawback(Fault.TAKES_COLUMN, _takes_column(rival, covering.get(rival)), rival)
        else:
            yield Drawback(Fault.TAKES_PLACE, _takes_place(rival, covering.get(rival)), rival)
    for parent in before.column(target).face_up[-1:]:
        if any(move.card == parent for move in prospects.rising(before, seen, parent.suit)):
            text = message("That covers the %(card)s, which could soon go up.", card=parent.name)
            if before.fits_foundation(parent):
                text = message("That covers the %(card)s, which could go up now.", card=parent.name)
            yield Drawback(Fault.COVERS, text, parent)
    is_emptied = source in COLUMNS and not after.column(source).face_up
    if is_emptied and not prospects.king_for(after, seen, source):
        text = message("That empties a column, but no King is ready for it.")
        yield Drawback(Fault.NO_KING, text)
    if is_only_place and any(c not in seen and before.column(target).accepts(c) for c in DECK):
        yield Drawback(Fault.TAKES_PLACE_OF_UNSEEN, _takes_place_of_unseen(card))


def _takes_column(king: Card, hidden: int | None) -> Message:
    if not hidden:
        return message("That takes the only empty column from the %(card)s.", card=king.name)
    return plural(
        "That takes the only empty column from the %(card)s, which hides one card.",
        "That takes the only empty column from the %(card)s, which hides %(count)s cards.",
        hidden,
        card=king.name,
    )


def _takes_place(rival: Card, hidden: int | None) -> Message:
    if not hidden:
        return message("That takes the only place for the %(card)s.", card=rival.name)
    return plural(
        "That takes the only place for the %(card)s, which hides one card.",
        "That takes the only place for the %(card)s, which hides %(count)s cards.",
        hidden,
        card=rival.name,
    )


def _takes_place_of_unseen(card: Card) -> Message:
    if card.rank == KING:
        return message("That takes the only place for another King, which has yet to turn up.")
    # Translators: %(kind)s is such as "a red 7".
    return message(
        "That takes the only place for %(kind)s that has yet to turn up.", kind=kind_of(card)
    )


def _loses_reach(position: Position, lost: list[Card], is_from_waste: bool) -> Drawback:
    """Name the card that is missed most: one that plays now, or else the lowest."""
    card = min(
        lost, key=lambda c: (not position.fits_foundation(c), not places_for(position, c), c.rank)
    )
    if not is_from_waste:
        return _out_of_reach(card)
    text = message(
        "That shifts the draws, so that the %(card)s no longer comes to the top.", card=card.name
    )
    return Drawback(Fault.SHIFTS_DRAWS, text, card)


def _out_of_reach(card: Card) -> Drawback:
    text = message(
        "After that, no draw brings the %(card)s to the top of the waste.", card=card.name
    )
    return Drawback(Fault.OUT_OF_REACH, text, card)
