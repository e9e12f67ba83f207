"""A whole game by the fair player."""

from typing import NamedTuple

from game import Card, Deal, Line, Move, Position
from solver.fair.advice import choices
from solver.fair.knowledge import Knowledge


class Played(NamedTuple):
    won: bool
    line: Line
    chances: tuple[float, ...]  # of winning, just before each move of the line


def autoplay(deal: Deal, draw: int = 1, passes: int | None = None) -> Played:
    """Play `deal` once, without undo, until it is won or no useful move is left."""
    position = Position.opening(deal, draw, passes)
    seen: set[Card] = set()
    line: list[Move] = []
    chances: list[float] = []
    while found := choices(Knowledge.of(position, seen)):
        for move in found[0].line:
            position = position.play(move)
            seen.update(position.waste[-draw:])
            line.append(move)
            chances.append(found[0].chance)
    return Played(position.is_won, tuple(line), tuple(chances))
