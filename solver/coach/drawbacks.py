"""What is wrong with a play, beside a better one. Like a reason, it rests on seen cards only.

A sentence says that something cannot be done only if `reach` has tried every order of moves.
"""

from collections.abc import Iterator, Set
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from game import DECK, FOUNDATION, Card, Line, Position
from game.cards import KING
from game.messages import Message, message, plural
from game.moves import COLUMNS
from solver.coach import prospects
from solver.coach.plays import (
    covering_cards,
    draws_to_reach,
    news,
    places_for,
    positions_after,
)
from solver.coach.reach import reach
from solver.coach.wording import kind_of


class Fault(StrEnum):
    TAKES_PLACE = auto()
    TAKES_COLUMN = auto()
    RAISES_A_PLACE = auto()
    COVERS = auto()
    OUT_OF_REACH = auto()
    STUCK = auto()
    SHALLOWER = auto()
    TAKES_A_PLACE = auto()  # from a card that may yet find another
    DRAWS_PAST = auto()
    SHIFTS_DRAWS = auto()
    NO_KING = auto()
    SPENDS_PASS = auto()
    TAKES_BACK = auto()
    RAISES_TOO_SOON = auto()
    TAKES_PLACE_OF_UNSEEN = auto()
    CHOOSES_BLIND = auto()
    TURNS_NOTHING = auto()
    NOT_NEEDED = auto()
    LEAVES = auto()
    MOVES_TOO_MUCH = auto()
    DRAWS_TOO_SOON = auto()
    NONE_IN_SIGHT = auto()


_RANKS = {kind: rank for rank, kind in enumerate(Fault)}  # the most telling first


class Drawback(NamedTuple):
    kind: Fault
    text: str  # a message; empty if the two plays move the same cards to the same ends
    card: Card | None = None  # the one that suffers


def drawback(position: Position, seen: Set[Card], played: Line, better: Line) -> Drawback:
    return Contrast(position, seen, played, better).drawback()


class Contrast:
    """Two plays from one position. A `plan` begins with the better one, and shows what matters."""

    def __init__(
        self, position: Position, seen: Set[Card], played: Line, better: Line, plan: Line = ()
    ) -> None:
        self.start, self.seen, self.played, self.better = position, seen, played, better
        self.before, self.after = position.play_line(played[:-1]), position.play_line(played)
        self.instead = position.play_line(better)
        self.card, self.wanted = played[-1].card, better[-1].card
        self.covering = covering_cards(position)
        self.moved = _cards_of(played)
        self.needed = [card for card in _cards_of(plan or better) if card not in self.moved]
        self.left = reach(self.after, seen)

    def drawback(self) -> Drawback:
        """A proved loss comes first, and then whatever is about a card of the better line."""

        def rank(fault: Drawback) -> tuple[bool, bool, int, bool]:
            is_needed = fault.card in self.needed and fault.kind is not Fault.LEAVES
            is_proved = fault.card in self.stuck and (is_needed or fault.card in self.covering)
            is_other = fault.card != self.wanted
            return not is_proved, not (is_proved or is_needed), _RANKS[fault.kind], is_other

        return min(self._faults(), key=rank)

    @cached_property
    def stuck(self) -> list[Card]:
        """The cards that the better play can free, and no order of moves can after this one.

        Those on hidden cards come first, and of them the one that the better line frees.
        """
        if not self.left.is_complete:
            return []
        waiting = [*sorted(self.covering, key=lambda c: -self.covering[c]), *self._talon]
        waiting.sort(key=lambda card: (card not in self.covering, card not in self.needed))
        held = [c for c in waiting if c not in self.left.freed and c not in self.moved]
        return [card for card in held if self._is_freed_instead(card)]

    def stuck_words(self, card: Card) -> Message:
        if len(self.seen) == len(DECK):
            return message("After that, the %(card)s can never be played.", card=card.name)
        if hidden := self.covering.get(card):
            return plural(
                "The %(card)s is then stuck on its hidden card, unless a new card helps.",
                "The %(card)s is then stuck on %(count)s hidden cards, unless a new card helps.",
                hidden,
                card=card.name,
            )
        return message(
            "The %(card)s is then stuck in the stock, unless a new card helps.", card=card.name
        )

    @property
    def _talon(self) -> list[Card]:
        return [card for card in self.start.waste + self.start.stock if card in self.seen]

    def _is_freed_instead(self, card: Card) -> bool:
        return card in self.needed or card in reach(self.instead, self.seen).freed

    def _faults(self) -> Iterator[Drawback]:
        if self.stuck:
            yield Drawback(Fault.STUCK, self.stuck_words(self.stuck[0]), self.stuck[0])
        yield from self._of_the_draws()
        if self.card and self.played[-1] not in self.better:
            cards = dict.fromkeys((*self.covering, *self._talon, *self.needed))
            waiting = [card for card in cards if card not in self.moved]
            if self.played[-1].target == FOUNDATION:
                yield from self._of_raising(self.card, waiting)
            else:
                yield from self._of_placing(self.card, self.played[-1].target, waiting)
        yield from self._of_digging()
        yield from self._of_the_cards_moved()

    def _of_the_draws(self) -> Iterator[Drawback]:
        start, after = self.start, self.after
        if self.card and not self.wanted and news(self.instead, self.seen):
            text = message("That settles the matter before you have seen the whole stock.")
            yield Drawback(Fault.CHOOSES_BLIND, text)
        if start.passes and after.pass_number > self.instead.pass_number:
            yield Drawback(Fault.SPENDS_PASS, message("That uses up a pass through the stock."))
        at_first, at_last = draws_to_reach(start, self.seen), draws_to_reach(after, self.seen)
        on_the_way = (start, *positions_after(start, self.played[:-1]))
        passed = {card for each in on_the_way for card in each.waste[-1:]}
        for card in (card for card in self.needed if card in self._talon):
            is_later = start.passes and card in after.waste[:-1] + after.stock
            if card in self.stuck and card not in self.left.drawn and len(self.seen) < len(DECK):
                text = message(
                    "After that, no draw brings up the %(card)s, unless a new card helps.",
                    card=card.name,
                )
                yield Drawback(Fault.OUT_OF_REACH, text, card)
            elif card in passed and (card not in at_last or is_later):
                text = message("That draws past the %(card)s.", card=card.name)
                yield Drawback(Fault.DRAWS_PAST, text, card)
            elif card in at_first and card not in at_last and self.card in self._talon:
                text = message("That shifts the draws away from the %(card)s.", card=card.name)
                yield Drawback(Fault.SHIFTS_DRAWS, text, card)

    def _of_raising(self, card: Card, waiting: list[Card]) -> Iterator[Drawback]:
        if card.rank <= 2:
            return
        own_place = {self.before.source_of(card)}
        for child in (child for child in waiting if child.can_lie_on(card)):
            if set(places_for(self.before, child)) <= own_place and self._is_freed_instead(child):
                text = message(
                    "The %(parent)s is still useful as a place for the %(card)s.",
                    parent=card.name,
                    card=child.name,
                )
                yield Drawback(Fault.RAISES_A_PLACE, text, child)
        for child in DECK:
            if child.can_lie_on(card) and child not in self.seen:
                text = message(
                    "The %(card)s may be needed for %(kind)s that has yet to turn up.",
                    card=card.name,
                    kind=kind_of(child),
                )
                yield Drawback(Fault.RAISES_TOO_SOON, text)

    def _of_placing(self, card: Card, target: int, waiting: list[Card]) -> Iterator[Drawback]:
        before, source = self.before, self.before.source_of(card)
        # From the middle of a run, a card leaves a place as good as the one that it takes.
        leaves_place = source in COLUMNS and before.column(source).face_up[0] != card
        if places_for(before, card) == [target] and not leaves_place:
            yield from self._of_taking_the_place(card, target, waiting)
        for parent in before.column(target).face_up[-1:]:
            rising = prospects.rising(before, self.seen, parent.suit)
            if parent in _cards_of(rising) and self._is_spared_instead(parent):
                name = parent.name
                text = message("That covers the %(card)s, which could soon go up.", card=name)
                if before.fits_foundation(parent):
                    text = message("That covers the %(card)s, which could go up now.", card=name)
                yield Drawback(Fault.COVERS, text, parent)
        if not self.left.is_complete:
            return
        is_emptied = source in COLUMNS and not self.after.column(source).face_up
        if is_emptied and all(other.rank != KING for other in self.left.freed):
            yield Drawback(Fault.NO_KING, message("That empties a column, but no King is ready."))
        if card in self._talon and not any(other.can_lie_on(card) for other in self.left.freed):
            text = message("No card at hand needs the %(card)s there yet.", card=card.name)
            if before.draw > 1 and before.stock and before.redeals_left != 0:
                text = message(
                    "No card at hand needs the %(card)s there yet, and taking it shifts the draws.",
                    card=card.name,
                )
            yield Drawback(Fault.NOT_NEEDED, text)

    def _is_spared_instead(self, card: Card) -> bool:
        return all(card not in column.face_up[:-1] for column in self.instead.columns)

    def _of_taking_the_place(
        self, card: Card, target: int, waiting: list[Card]
    ) -> Iterator[Drawback]:
        accepts = self.before.column(target).accepts
        for rival in filter(accepts, waiting):
            if rival in self.stuck and card.rank == KING:
                text = _takes_column(rival, self.covering.get(rival))
                yield Drawback(Fault.TAKES_COLUMN, text, rival)
            elif rival in self.stuck:
                text = _takes_place(rival, self.covering.get(rival))
                yield Drawback(Fault.TAKES_PLACE, text, rival)
            elif self._is_freed_instead(rival):
                text = message("That takes a place that the %(card)s could use.", card=rival.name)
                yield Drawback(Fault.TAKES_A_PLACE, text, rival)
        if any(accepts(c) and c not in self.seen and places_for(self.instead, c) for c in DECK):
            text = message(
                "That uses up a place for %(kind)s that has yet to turn up.", kind=kind_of(card)
            )
            if card.rank == KING:
                text = message("That uses up a column that an unseen King may need.")
            yield Drawback(Fault.TAKES_PLACE_OF_UNSEEN, text)

    def _of_digging(self) -> Iterator[Drawback]:
        card, wanted, covering = self.card, self.wanted, self.covering
        if not wanted or wanted not in covering:
            return
        if not card or card not in covering:
            text = message("That turns no card, while another move does.")
            yield Drawback(Fault.TURNS_NOTHING, text, wanted)
        elif covering[card] < covering[wanted]:
            text = plural(
                "The %(card)s hides only one card, and the %(other)s hides %(more)s.",
                "The %(card)s hides only %(count)s cards, and the %(other)s hides %(more)s.",
                covering[card],
                card=card.name,
                other=wanted.name,
                more=covering[wanted],
            )
            yield Drawback(Fault.SHALLOWER, text, wanted)

    def _of_the_cards_moved(self) -> Iterator[Drawback]:
        """Two different plays differ in a card that is moved, in where it goes, or in draws."""
        done, instead = _ends_of(self.played), _ends_of(self.better)
        for card, is_home in (end for end in reversed(instead) if end not in done):
            text = message("That puts off playing the %(card)s.", card=card.name)
            if is_home:
                text = message("That puts off sending the %(card)s up.", card=card.name)
            yield Drawback(Fault.LEAVES, text, card)
        for card, _ in (end for end in done if end not in instead):
            if card.rank <= self.start.foundations[card.suit]:
                text = message("That takes the %(card)s off its foundation.", card=card.name)
                yield Drawback(Fault.TAKES_BACK, text)
            text = message("The %(card)s is better left where it is.", card=card.name)
            yield Drawback(Fault.MOVES_TOO_MUCH, text)
        if len(self.played) - len(done) > len(self.better) - len(instead):
            yield Drawback(Fault.DRAWS_TOO_SOON, message("The stock could have waited."))
        yield Drawback(Fault.NONE_IN_SIGHT, "")


def _cards_of(line: Line) -> list[Card]:
    return list(dict.fromkeys(move.card for move in line if move.card))


def _ends_of(line: Line) -> list[tuple[Card, bool]]:
    """Each card that is moved, and whether to its foundation."""
    return [(move.card, move.target == FOUNDATION) for move in line if move.card]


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
