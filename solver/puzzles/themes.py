"""How hard a puzzle is."""

from collections.abc import Set

from game import FOUNDATION, Card, Line, Position
from game.cards import KING
from solver.coach.plays import covering_cards, simple_plays

EASY_LEVEL = 600  # of a puzzle that every rule of thumb solves


def rules_of_thumb(position: Position, seen: Set[Card]) -> list[Line]:
    """The play of each: dig deepest, dig wherever a column is nearly open, raise, play what is
    nearest. Where a rule has nothing to say, the player falls back on the first."""
    plays, covering = simple_plays(position, seen), covering_cards(position)
    if not plays:
        return []

    def hidden_by(line: Line) -> int:
        return covering.get(line[-1].card, KING) if line[-1].card else KING

    return [
        plays[0],
        min(plays, key=hidden_by),
        min(plays, key=lambda line: line[-1].target != FOUNDATION),
        min(plays, key=len),
    ]


def level_of(best: Line, misled: float, choices: int, lead: float, plan: Line) -> int:
    """On the scale of a player's rating. `misled` is the share of the rules of thumb that fail."""
    if not misled:
        return EASY_LEVEL
    preparing = sum(bool(move.card) for move in best[:-1])
    foresight = min(sum(bool(move.card) for move in plan), 8)
    points = 400 * misled + 150 * preparing + 40 * min(choices, 6) + 35 * foresight - 200 * lead
    return 10 * round((700 + points) / 10)
