"""What a person at the table knows."""

from __future__ import annotations

import hashlib
from collections.abc import Set
from typing import NamedTuple

from game import DECK, Card, Column, Position

Glimpsed = tuple[Card | None, ...]  # None in place of each card that has not been seen


class KnownColumn(NamedTuple):
    hidden: Glimpsed = ()
    face_up: tuple[Card, ...] = ()


class Knowledge(NamedTuple):
    """A `Position` with None in place of each card that has not been seen."""

    columns: tuple[KnownColumn, ...]
    foundations: tuple[int, ...]
    stock: Glimpsed
    waste: Glimpsed
    draw: int = 1
    passes: int | None = None
    pass_number: int = 1

    @classmethod
    def of(cls, position: Position, seen: Set[Card] = frozenset()) -> Knowledge:
        """What shows now, with those of the other cards that are in `seen`."""

        def glimpse(cards: tuple[Card, ...]) -> Glimpsed:
            return tuple([card if card in seen else None for card in cards])

        fanned = position.waste[-position.draw :]
        return cls(
            tuple([KnownColumn(glimpse(hidden), face_up) for hidden, face_up in position.columns]),
            position.foundations,
            glimpse(position.stock),
            glimpse(position.waste[: -position.draw]) + fanned,
            position.draw,
            position.passes,
            position.pass_number,
        )

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards whose places are not known, in the order of the deck."""
        placed = {*self.stock, *self.waste}
        for hidden, face_up in self.columns:
            placed.update(hidden, face_up)
        return tuple(
            card for card in DECK if card not in placed and card.rank > self.foundations[card.suit]
        )

    def filled_with(self, cards: tuple[Card, ...]) -> Position:
        """The position in which the unseen cards lie in this order: columns, stock, waste."""
        piles = [*(column.hidden for column in self.columns), self.stock, self.waste]
        if sum(pile.count(None) for pile in piles) != len(cards):
            raise ValueError("A position needs seven columns, and each of the 52 cards once.")
        rest = iter(cards)
        *hidden, stock, waste = [tuple([card or next(rest) for card in pile]) for pile in piles]
        columns = tuple(map(Column, hidden, (column.face_up for column in self.columns)))
        return Position(
            columns, self.foundations, stock, waste, self.draw, self.passes, self.pass_number
        )

    def seed(self, dice: int) -> int:
        """A number that depends on nothing else, and is the same in every process."""
        piles = [*(pile for column in self.columns for pile in column), self.stock, self.waste]
        cards = "/".join("".join([card or "?" for card in pile]) for pile in piles)
        text = f"{cards} {self.draw} {self.passes} {self.pass_number} {dice}"
        return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=7).digest())
