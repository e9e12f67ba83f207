"""The habits that cost games, which are also the themes of puzzles. No search is run here."""

from collections.abc import Set
from enum import StrEnum

from game import FOUNDATION, Card, Line, Position
from game.cards import KING
from game.position import WASTE
from game.taps import is_safe_to_raise
from solver.coach.plays import covering_cards, positions_after


class Habit(StrEnum):
    """Records store a habit by its value or its place, so the list grows only at its end."""

    KINGS = "kings"  # an empty column went to the wrong King, or too soon
    TWINS = "twins"  # a card took the place that its twin needed
    RAISING = "raising"  # a card went home while it was needed, or stayed when it should have gone
    DIGGING = "digging"  # a card was turned in the wrong column
    TAKING_BACK = "taking-back"  # a card had to come down from its foundation
    DRAWS = "draws"  # in draw 3, taking a card put later ones out of reach
    BUILDING = "building"  # a card that turned nothing was put in the way
    PASSING = "passing"  # the player drew past a move
    GIVING_UP = "giving-up"


def habit_of(position: Position, seen: Set[Card], played: Line, better: Line) -> Habit | None:
    """What tells a worse play from a better one. An empty `played` gives the game up."""
    if _takes_back(position, better) != _takes_back(position, played):
        return Habit.TAKING_BACK
    if not played:
        return Habit.GIVING_UP
    if not played[-1].card:
        return Habit.PASSING if better[-1].card else None
    return rivalry(position, played, better) or _by_its_own_harm(position, played)


def rivalry(position: Position, played: Line, better: Line) -> Habit | None:
    """The habit, if the two plays compete for one card or one place."""
    if not (played and (card := played[-1].card) and (other := better[-1].card)):
        return None
    goes_home, other_goes_home = (line[-1].target == FOUNDATION for line in (played, better))
    if card == other:
        return Habit.RAISING if goes_home != other_goes_home else None
    if goes_home or other_goes_home:
        lower, upper = (other, card) if goes_home else (card, other)
        return Habit.RAISING if lower.can_lie_on(upper) else None
    if card.rank == other.rank == KING:
        return Habit.KINGS
    if (card.rank, card.is_red) != (other.rank, other.is_red):
        return None
    return Habit.DIGGING if {card, other} <= covering_cards(position).keys() else Habit.TWINS


def _by_its_own_harm(position: Position, played: Line) -> Habit | None:
    move, before = played[-1], position.play_line(played[:-1])
    assert move.card
    shifts_draws = before.draw > 1 and before.source_of(move.card) == WASTE
    if move.target == FOUNDATION:
        if shifts_draws:
            return Habit.DRAWS
        return None if is_safe_to_raise(before, move.card) else Habit.RAISING
    if move.card.rank == KING:
        return Habit.KINGS
    if move.card in covering_cards(before):
        return Habit.DIGGING
    return Habit.DRAWS if shifts_draws else Habit.BUILDING


def _takes_back(position: Position, line: Line) -> bool:
    before = (position, *positions_after(position, line))
    return any(
        move.card and at.source_of(move.card) == FOUNDATION
        for move, at in zip(line, before, strict=False)
    )
