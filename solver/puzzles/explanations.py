"""A puzzle's reasons. They add to the coach's what the best line goes on to do."""

from collections.abc import Set

from game import FOUNDATION, Card, Line, Position
from game.cards import KING
from game.messages import message, plural, sentences
from solver.coach.drawbacks import Fault, drawback
from solver.coach.plays import (
    covering_cards,
    draws_to_reach,
    leading_draws,
    places_for,
)
from solver.coach.reasons import Purpose, reason, reason_for_play
from solver.coach.wording import kind_of, names_of

_MOST_NAMED = 4
_WORSE_DRAWS = message("That changes which cards the draws bring up, for the worse.")
_SAYS_LITTLE = {
    Purpose.SAFE,
    Purpose.BUILDS_FOUNDATION,
    Purpose.PLACE_FOR_UNSEEN,
    Purpose.LEAVES_WASTE,
    Purpose.PREPARES,
    Purpose.NONE_IN_SIGHT,
}
# Of a move that prepares another, these say no more than the play itself shows.
_NO_PREPARATION = {
    Purpose.LEADS_TO_TURN,
    Purpose.LETS_FOLLOW,
    Purpose.RISES_TO_TURN,
    Purpose.SAFE,
    Purpose.NONE_IN_SIGHT,
}
# These would be said of many a good move too, so what the plan loses comes before them.
_WEAK = {
    Fault.RAISES_TOO_SOON,
    Fault.TAKES_PLACE_OF_UNSEEN,
    Fault.NOT_NEEDED,
    Fault.SHIFTS_DRAWS,
    Fault.OUT_OF_REACH,
    Fault.TURNS_NOTHING,
}


def what_is_gained(position: Position, seen: Set[Card], play: Line, plan: Line) -> str:
    """`plan` begins with `play`."""
    if (card := play[-1].card) is None:
        return reason_for_play(position, seen, play).text
    first = reason(position.play_line(play[:-1]), seen, plan[len(play) - 1 :])
    outlook = _outlook(position.play_line(play), plan[len(play) :])
    preparation = _preparation(position, seen, play)
    # A reason with a sequel tells the start of the plan, and the outlook tells all of it.
    is_told = bool(first.sequel) and first.kind is not Purpose.SHIFTS_DRAWS
    if outlook and (is_told or first.kind in _SAYS_LITTLE):
        need = _later_child(play, plan)
        if need and sum(bool(move.card) for move in plan[len(play) :]) == 1:
            outlook = message("Moving it turns a card.")
        return sentences(preparation, need, outlook)
    if preparation:
        last = first.text and message("The %(card)s moves last.", card=card.name)
        return sentences(preparation, last, first.text, outlook)
    if plan == play and first.kind in _SAYS_LITTLE:
        return message("That does no harm, and leaves the real choice for your next move.")
    return sentences(first.text, outlook)


def what_is_wrong(
    position: Position, seen: Set[Card], play: Line, right: list[Line], plan: Line
) -> str:
    """Empty if nothing true tells it from the best play."""
    if not (text := telling_fault(position, seen, play, right, plan)):
        fault = drawback(position, seen, play, right[0])
        is_of_draws = fault and fault.kind in (Fault.SHIFTS_DRAWS, Fault.OUT_OF_REACH)
        return _WORSE_DRAWS if is_of_draws else fault.text if fault else ""
    # Say why it is tempting, unless the best play does the same.
    card, covering = play[-1].card, covering_cards(position)
    if card in covering and right[0][-1].card not in covering:
        tempting = message("Turning a card at once does not make up for that.")
        return sentences(text, tempting, _beside_the_plan(position, card, plan))
    return text


def telling_fault(
    position: Position, seen: Set[Card], play: Line, right: list[Line], plan: Line
) -> str:
    """A fault that touches a card which a right play or the plan goes on to need."""
    fault = drawback(position, seen, play, right[0])
    needed = {move.card for line in (plan, *right) for move in line}
    if fault and fault.kind not in _WEAK and (fault.card is None or fault.card in needed):
        return fault.text
    losses = (_what_the_plan_loses(position, seen, play, line) for line in (plan, *right))
    return next(filter(None, losses), "")


def _beside_the_plan(position: Position, card: Card, plan: Line) -> str:
    covering, last = covering_cards(position), plan[-1].card
    if any(move.card == card for move in plan):
        return message("The best line finds room for the %(card)s as well.", card=card.name)
    if last in covering and covering[last] > covering[card]:
        return plural(
            "The best line digs a column with %(count)s hidden card, not %(fewer)s.",
            "The best line digs a column with %(count)s hidden cards, not %(fewer)s.",
            covering[last],
            fewer=covering[card],
        )
    return ""


def _preparation(position: Position, seen: Set[Card], play: Line) -> str:
    """What the first of a play's several cards is moved for."""
    start = len(leading_draws(play))
    if start == len(play) - 1:
        return ""
    card, why = play[start].card, reason(position.play_line(play[:start]), seen, play[start:])
    if not card or why.kind in _NO_PREPARATION:
        return ""
    return sentences(message("The %(card)s moves first.", card=card.name), why.text)


def _later_child(play: Line, plan: Line) -> str:
    """The card that the played one is a place for."""
    card, target = play[-1].card, play[-1].target
    later = [move for move in plan[len(play) :] if move.card]
    child = next((move.card for move in later if move.target == target != FOUNDATION), None)
    if card and child and child.can_lie_on(card):
        # Translators: %(kind)s is such as "a red 7".
        return message("The %(card)s needs %(kind)s.", card=child.name, kind=kind_of(card))
    return ""


def _outlook(position: Position, rest: Line) -> str:
    cards = list(dict.fromkeys(move.card for move in rest if move.card))
    last = rest[-1].card if rest else None
    if not last or last not in covering_cards(position.play_line(rest[:-1])):
        return ""
    cards.remove(last)
    if not cards:
        return message("Then the %(card)s can move, which turns a card.", card=last.name)
    if len(cards) <= _MOST_NAMED:
        # Translators: %(cards)s is one card, or a list of up to four.
        return message(
            "Then you can play the %(cards)s, and the %(card)s moves to turn a card.",
            cards=names_of(cards),
            card=last.name,
        )
    return plural(
        "Then you can play %(count)s more card, starting with the %(first)s and the %(second)s, "
        "and the %(card)s moves to turn a card.",
        "Then you can play %(count)s more cards, starting with the %(first)s and the %(second)s, "
        "and the %(card)s moves to turn a card.",
        len(cards),
        first=cards[0].name,
        second=cards[1].name,
        card=last.name,
    )


def _no_place_for(card: Card) -> str:
    if card.rank == KING:
        return message(
            "After that, no empty column is left for the %(card)s when the best line needs one.",
            card=card.name,
        )
    return message(
        "After that, no column has a place for the %(card)s when the best line needs one.",
        card=card.name,
    )


def _what_the_plan_loses(position: Position, seen: Set[Card], play: Line, plan: Line) -> str:
    """Try the plan's cards in their order after `play`, as far as one that cannot follow."""
    after, played = position.play_line(play), {move.card for move in play}
    for move in plan:
        card = move.card
        if card is None or card in played:
            continue
        if move.target != FOUNDATION and not places_for(after, card):
            return _no_place_for(card)
        if card in after.stock + after.waste:
            draws = draws_to_reach(after, seen).get(card)
            if draws is None and position.waste[-1:] == (card,) and play[0].card is None:
                return message(
                    "That draws past the %(card)s, and no draw brings it back to the top.",
                    card=card.name,
                )
            if draws is None:
                return message(
                    "After that, no draw brings the %(card)s to the top when it is needed.",
                    card=card.name,
                )
            after = after.play_line(draws)
        same = (
            m for m in after.legal_moves() if m.card == card and bool(m.target) == bool(move.target)
        )
        if not (fitting := list(same)):
            break
        after = after.play(move if move in fitting else fitting[0])
        if any(column.face_up[0] not in seen for column in after.columns if column.face_up):
            break
    return ""
