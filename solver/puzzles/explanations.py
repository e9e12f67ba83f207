"""A puzzle's reasons. They add to the coach's what the best line goes on to do."""

from collections.abc import Set

from game import FOUNDATION, Card, Line, Position
from game.cards import KING
from solver.coach.drawbacks import Fault, drawback
from solver.coach.plays import (
    covering_cards,
    draws_to_reach,
    leading_draws,
    places_for,
)
from solver.coach.reasons import Purpose, reason, reason_for_play
from solver.coach.wording import kind_of, named

_MOST_NAMED = 4
_WORSE_DRAWS = "That changes which cards the draws bring up, for the worse."
_SAYS_LITTLE = {
    Purpose.SAFE,
    Purpose.BUILDS_FOUNDATION,
    Purpose.PLACE_FOR_UNSEEN,
    Purpose.LEAVES_WASTE,
    Purpose.PREPARES,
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
    if play[-1].card is None:
        return reason_for_play(position, seen, play).text
    first = reason(position.play_line(play[:-1]), seen, plan[len(play) - 1 :])
    outlook = _outlook(position.play_line(play), plan[len(play) :])
    # A reason with a sequel tells the start of the plan, and the outlook tells all of it.
    is_told = bool(first.sequel) and first.kind is not Purpose.SHIFTS_DRAWS
    if outlook and (is_told or first.kind in _SAYS_LITTLE):
        need = _later_child(play, plan)
        if need and sum(bool(move.card) for move in plan[len(play) :]) == 1:
            outlook = "Moving it turns a card."
        parts = _preparation(position, seen, play), need, outlook
        return " ".join(filter(None, parts))
    if preparation := _preparation(position, seen, play):
        return f"{preparation} {first.text.replace('That', 'The last move', 1)} {outlook}".strip()
    if plan == play and first.kind in _SAYS_LITTLE:
        return "That does no harm, and leaves the real choice for your next move."
    return f"{first.text} {outlook}".strip()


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
    if card in covering and right[0][-1].card not in covering and text.startswith("That "):
        text = text.replace("That", "That turns a card now, but it", 1)
        return f"{text} {_beside_the_plan(position, card, plan)}".strip()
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
        return f"The best line finds room for the {card.name} as well."
    if last in covering and covering[last] > covering[card]:
        return (
            f"The best line digs a column with {covering[last]} hidden cards, not {covering[card]}."
        )
    return ""


def _preparation(position: Position, seen: Set[Card], play: Line) -> str:
    """What the first of a play's several cards is moved for."""
    start = len(leading_draws(play))
    if start == len(play) - 1:
        return ""
    text = reason(position.play_line(play[:start]), seen, play[start:]).text
    return text.replace("That", "The first move", 1) if text.startswith("That ") else ""


def _later_child(play: Line, plan: Line) -> str:
    """The card that the played one is a place for."""
    card, target = play[-1].card, play[-1].target
    later = [move for move in plan[len(play) :] if move.card]
    child = next((move.card for move in later if move.target == target != FOUNDATION), None)
    if card and child and child.can_lie_on(card):
        return f"The {child.name} needs a {kind_of(card)}."
    return ""


def _outlook(position: Position, rest: Line) -> str:
    cards = list(dict.fromkeys(move.card for move in rest if move.card))
    last = rest[-1].card if rest else None
    if not last or last not in covering_cards(position.play_line(rest[:-1])):
        return ""
    cards.remove(last)
    if not cards:
        return f"Then the {last.name} can move, which turns a card."
    helpers = named(cards)
    if len(cards) > _MOST_NAMED:
        helpers = f"{len(cards)} more cards, starting with {named(cards[:2])}"
    return f"Then you can play {helpers}, and the {last.name} moves to turn a card."


def _what_the_plan_loses(position: Position, seen: Set[Card], play: Line, plan: Line) -> str:
    """Try the plan's cards in their order after `play`, as far as one that cannot follow."""
    after, played = position.play_line(play), {move.card for move in play}
    for move in plan:
        card = move.card
        if card is None or card in played:
            continue
        if move.target != FOUNDATION and not places_for(after, card):
            place = "no empty column is left" if card.rank == KING else "no column has a place"
            return f"After that, {place} for the {card.name} when the best line needs one."
        if card in after.stock + after.waste:
            draws = draws_to_reach(after, seen).get(card)
            if draws is None and position.waste[-1:] == (card,) and play[0].card is None:
                return f"That draws past the {card.name}, and no draw brings it back to the top."
            if draws is None:
                return f"After that, no draw brings the {card.name} to the top when it is needed."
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
