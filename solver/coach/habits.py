"""The habits that cost games, which are also the themes of puzzles. No search is run here."""

from collections.abc import Set
from enum import StrEnum
from itertools import pairwise

from game import DECK, FOUNDATION, Card, Line, Position
from game.cards import KING
from game.taps import is_safe_to_raise
from solver.coach.plays import covering_cards, places_for, positions_after, simple_plays


class Habit(StrEnum):
    """Records store a habit by its value or its place, so the list grows only at its end."""

    KINGS = "kings"  # an empty column went to the wrong King, or too soon
    TWINS = "twins"  # a card took the place that its twin needed
    RAISING = "raising"  # a card went home while it was needed, or was covered before it went
    DIGGING = "digging"  # a card was turned in the wrong column
    TAKING_BACK = "taking-back"  # a card had to come down from its foundation
    DRAWS = "draws"  # in draw 3, taking a card put later ones out of reach
    BUILDING = "building"  # a card that turned nothing was put in the way
    PASSING = "passing"  # the player drew past a move
    GIVING_UP = "giving-up"


def habit_of(position: Position, seen: Set[Card], played: Line, better: Line) -> Habit | None:
    """What tells a worse play from a better one. An empty `played` gives the game up."""
    if not played:
        is_only_way = _takes_back(position, better) and not _has_a_play(position, seen)
        return Habit.TAKING_BACK if is_only_way else Habit.GIVING_UP
    if _takes_back(position, better) != _takes_back(position, played):
        return Habit.TAKING_BACK
    if not played[-1].card:
        if not better[-1].card:
            return None
        # Without a limit, a card is lost by drawing only if the order of the stock has shifted.
        return Habit.PASSING if position.passes else Habit.DRAWS
    return rivalry(position, played, better) or _by_its_own_harm(position, seen, played)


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
    if not _are_alike(card, other):
        return None
    return Habit.DIGGING if {card, other} <= covering_cards(position).keys() else Habit.TWINS


def _by_its_own_harm(position: Position, seen: Set[Card], played: Line) -> Habit | None:
    """A move can shift the stock, use up a place, or cover or remove a card that is wanted."""
    move, before = played[-1], position.play_line(played[:-1])
    card, covering = move.card, covering_cards(before)
    assert card
    if move.target != FOUNDATION and card.rank == KING:
        return Habit.KINGS
    if {*before.reachable} - {card, *before.play(move).reachable}:
        return Habit.DRAWS
    if move.target == FOUNDATION:
        if not is_safe_to_raise(before, card):
            return Habit.RAISING
        return Habit.DRAWS if before.draw > 1 and card in before.waste else None
    if card not in covering:
        return Habit.BUILDING
    twin = next(other for other in DECK if other != card and _are_alike(other, card))
    parent = before.column(move.target).face_up[-1]
    if twin in covering:
        return Habit.DIGGING
    if before.fits_foundation(parent):
        return Habit.RAISING
    if twin not in seen:
        return Habit.DIGGING  # the place was worth keeping for another column
    is_grounded = any(column.face_up[:1] == (twin,) for column in before.columns)
    return Habit.TWINS if is_grounded or twin in before.stock + before.waste else Habit.RAISING


def _are_alike(card: Card, other: Card) -> bool:
    return (card.rank, card.is_red) == (other.rank, other.is_red)


def _has_a_play(position: Position, seen: Set[Card]) -> bool:
    """A new card to draw, a simple play, or a run to split so that a card can go home."""
    is_plain = not {*position.stock} <= seen or bool(simple_plays(position, seen))
    return is_plain or any(
        position.fits_foundation(card) and places_for(position, load)
        for column in position.columns
        for card, load in pairwise(column.face_up)
    )


def _takes_back(position: Position, line: Line) -> bool:
    before = (position, *positions_after(position, line))
    return any(
        move.card and at.source_of(move.card) == FOUNDATION
        for move, at in zip(line, before, strict=False)
    )
