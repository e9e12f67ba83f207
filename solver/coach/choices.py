"""The real choices at a position, each with its chance of winning, from seen cards only."""

from collections.abc import Set
from typing import NamedTuple

from game import Card, Line, Position
from solver import fair
from solver.coach.plays import until_news
from solver.coach.reasons import reason_for_play
from solver.coach.wording import capitalised, instructions


class Odds(NamedTuple):
    line: Line  # it stops at the first move that shows an unseen card
    chance: float
    words: str  # the play
    reason: str


def odds(position: Position, seen: Set[Card], *, effort: float = 1.0) -> list[Odds]:
    """The fair player's choices, best first. There are none if the game is won or stuck."""
    return [
        Odds(
            line,
            chance,
            f"{capitalised(instructions(position, line))}.",
            reason_for_play(position, seen, line).text,
        )
        for line, chance in chances(position, seen, effort=effort).items()
    ]


def chances(
    position: Position, seen: Set[Card], *, effort: float = 1.0, dice: int = 0
) -> dict[Line, float]:
    """Best first. A player chooses again after each new card, so every line stops at one."""
    found: dict[Line, float] = {}
    for choice in fair.choices(fair.Knowledge.of(position, seen), effort=effort, dice=dice):
        found.setdefault(until_news(position, seen, choice.line), choice.chance)
    return found
