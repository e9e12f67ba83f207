"""A puzzle's reasons. They add to the coach's what the best line goes on to do."""

from collections.abc import Set

from game import Card, Line, Position
from game.messages import message, plural, sentences
from solver.coach.drawbacks import Contrast, Fault
from solver.coach.plays import (
    covering_cards,
    leading_draws,
)
from solver.coach.reasons import Purpose, reason, reason_for_play
from solver.coach.wording import names_of

_MOST_NAMED = 4
_SAYS_LITTLE = {
    Purpose.LOW,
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
    Purpose.LOW,
    Purpose.SAFE,
    Purpose.NONE_IN_SIGHT,
}
_ENDS_IN_A_TURN = {Purpose.LEADS_TO_TURN, Purpose.RISES_TO_TURN}
_TELLING = {
    Fault.RAISES_A_PLACE,
    Fault.COVERS,
    Fault.SHALLOWER,
    Fault.TAKES_A_PLACE,
    Fault.DRAWS_PAST,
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
        is_told_whole = first.sequel == plan[len(play) :] and first.kind in _ENDS_IN_A_TURN
        return sentences(preparation, first.text if is_told_whole else outlook)
    if preparation:
        last = first.text and message("The %(card)s moves last.", card=card.name)
        return sentences(preparation, last, first.text, outlook)
    if plan == play and first.kind in _SAYS_LITTLE:
        return message("That does no harm, and leaves the real choice for your next move.")
    return sentences(first.text, outlook)


def what_is_wrong(position: Position, seen: Set[Card], play: Line, best: Line, plan: Line) -> str:
    """The fault, and the hidden cards that it leaves buried."""
    contrast, covering = Contrast(position, seen, play, best, plan), covering_cards(position)
    fault, card = contrast.drawback(), play[-1].card
    buried = next((one for one in contrast.stuck if one in covering), None)
    if buried and fault.card and fault.kind is Fault.OUT_OF_REACH:
        return message(
            "Unless a new card helps, no draw then brings up the %(card)s, "
            "and the %(other)s is stuck.",
            card=fault.card.name,
            other=buried.name,
        )
    if buried and fault.card not in covering:
        return sentences(fault.text, contrast.stuck_words(buried))
    if card in covering and best[-1].card not in covering:
        return sentences(fault.text, _beside_the_plan(card, plan))
    return fault.text


def has_telling_fault(
    position: Position, seen: Set[Card], play: Line, best: Line, plan: Line
) -> bool:
    """Whether it has a fault that would not be said of many a good move too."""
    contrast = Contrast(position, seen, play, best, plan)
    fault = contrast.drawback()
    return fault.card in contrast.stuck or (
        fault.kind in _TELLING and fault.card in contrast.needed
    )


def _beside_the_plan(card: Card, plan: Line) -> str:
    """Of a play that tempts because it turns a card at once."""
    if any(move.card == card for move in plan):
        return message("The best line finds room for the %(card)s as well.", card=card.name)
    return message("Turning a card at once does not make up for that.")


def _preparation(position: Position, seen: Set[Card], play: Line) -> str:
    """What the first of a play's several cards is moved for."""
    start = len(leading_draws(play))
    if start == len(play) - 1:
        return ""
    card, why = play[start].card, reason(position.play_line(play[:start]), seen, play[start:])
    if not card or why.kind in _NO_PREPARATION:
        return ""
    return sentences(message("The %(card)s moves first.", card=card.name), why.text)


def _outlook(position: Position, rest: Line) -> str:
    cards = list(dict.fromkeys(move.card for move in rest if move.card))
    last = rest[-1].card if rest else None
    if not last or last not in covering_cards(position.play_line(rest[:-1])):
        return ""
    cards.remove(last)
    if not cards:
        return message("Then the %(card)s can move, which turns a card.", card=last.name)
    if len(cards) <= _MOST_NAMED:
        # Translators: `cards` is one card, or a list of up to four.
        return message(
            "Then you can play the %(cards)s, and the %(card)s moves to turn a card.",
            cards=names_of(cards),
            card=last.name,
        )
    # Translators: `first` and `second` are cards.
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
