"""A played move, with just enough beside it to take it back exactly.

A game keeps its steps packed, three bytes each, so undo costs the same at any length.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator
from typing import NamedTuple

from game.moves import COLUMNS, DRAW, FOUNDATION, MOVES, Move
from game.position import Column, Position

_PACKED = struct.Struct("<Hb")
STEP_SIZE = _PACKED.size


class Step(NamedTuple):
    move: Move
    source: int = 0  # where the card came from; for a draw, how many cards it turned
    turned: bool = False  # it uncovered a face-down card
    returning: bool = False  # the card had been taken back from its foundation
    in_finish: bool = False
    earned: int = 0  # the real change in points, after combo and floor

    @classmethod
    def of(cls, move: Move, before: Position) -> Step:
        if move.card is None:
            return cls(move, min(before.draw, len(before.stock)))
        source = before.source_of(move.card)
        if source not in COLUMNS:
            return cls(move, source)
        hidden, face_up = before.column(source)
        return cls(move, source, turned=bool(hidden) and face_up[0] == move.card)

    @property
    def takes_back(self) -> bool:
        return self.move.card is not None and self.source == FOUNDATION

    def revert(self, after: Position) -> Position:
        card = self.move.card
        if self.move == DRAW:
            kept, drawn = after.waste[: -self.source], after.waste[-self.source :]
            return after.with_talon(drawn + after.stock, kept, after.pass_number)
        if card is None:
            return after.with_talon((), after.stock, after.pass_number - 1)
        if self.turned:
            columns = list(after.columns)
            hidden, face_up = columns[self.source - 1]
            columns[self.source - 1] = Column(hidden + face_up, ())
            after = after._replace(columns=tuple(columns))
        return after.shift(after.run_from(card, self.move.target), self.move.target, self.source)

    def pack(self) -> bytes:
        flags = self.turned | self.returning << 1 | self.in_finish << 2
        return _PACKED.pack(self.move.number | self.source << 9 | flags << 13, self.earned)


def _unpack(fields: int, earned: int) -> Step:
    turned, returning, in_finish = (bool(fields >> bit & 1) for bit in (13, 14, 15))
    return Step(MOVES[fields & 511], fields >> 9 & 15, turned, returning, in_finish, earned)


def last_step(steps: bytes) -> Step:
    return _unpack(*_PACKED.unpack(steps[-STEP_SIZE:]))


def each_step(steps: bytes) -> Iterator[Step]:
    return (_unpack(*fields) for fields in _PACKED.iter_unpack(steps))
