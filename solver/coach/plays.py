"""Moves as a player thinks of them: a card, with the draws that it takes to reach it."""

from collections.abc import Iterator
from typing import NamedTuple

from game import DRAW, FOUNDATION, REDEAL, Card, Line, Move, Position
from game.cards import KING
from game.position import WASTE


class Play(NamedTuple):
    line: Line  # any draws and redeal, then the card's move
    card: Card
    source: int
    gains: bool  # it raises a card, takes one from the waste or moves a whole run off its base
    after: Position

    @property
    def move(self) -> Move:
        return self.line[-1]


def plays(position: Position) -> Iterator[Play]:
    """Every card's move that needs nothing first but draws, the nearest first."""
    for move in position.legal_moves():
        if move.card:
            yield _play(position, (), move, move.card)
    draws: Line = ()
    tops = set(position.waste[-1:])
    while position.stock or (position.can_redeal and REDEAL not in draws):
        draws += (DRAW if position.stock else REDEAL,)
        position = position.play(draws[-1])
        if position.waste and (top := position.waste[-1]) not in tops:
            tops.add(top)
            for move in position.legal_moves():
                if move.card == top:
                    yield _play(position, draws, move, top)


def _play(position: Position, draws: Line, move: Move, card: Card) -> Play:
    source = position.source_of(card)
    if source == FOUNDATION:
        gains = False
    elif source == WASTE or move.target == FOUNDATION:
        gains = True
    else:
        hidden, face_up = position.column(source)
        gains = face_up[0] == card and (bool(hidden) or card.rank != KING)
    return Play((*draws, move), card, source, gains, position.play(move))
