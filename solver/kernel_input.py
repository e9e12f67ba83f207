"""From a position of `game` to the layout that the compiled searches read."""

import numpy as np

from game import DECK, Card, Position
from game.variants import variant_of
from solver.kernel.layout import END, LAYOUT, UNLIMITED, Array, lay_out
from solver.kernel.masks import RANK


def _bit_number(card: Card) -> int:
    rank = card.rank - 1
    return rank * RANK + 2 * ((rank + card.is_red) % 2) + (card[1] in "HS")


CARD_AT = tuple(sorted(DECK, key=_bit_number))
_NUMBERS = {card: _bit_number(card) for card in DECK} | {None: END}
_OFF_FOUNDATION = [
    [frozenset(c for c in DECK if c.suit == suit and c.rank > height) for height in range(14)]
    for suit in range(4)
]


def pack(position: Position) -> Array:
    """Raises ValueError for what is no position: compiled code checks no bounds."""
    cards: list[Card | None] = []
    for hidden, face_up in position.columns:
        cards += (*hidden, None, *face_up, None)
    cards += position.waste + position.stock
    _check(position, cards)
    redeals = position.redeals_left
    # Playing a card takes one redeal at most, so with one for each card the limit never binds.
    if redeals is None or redeals >= len(position.waste) + len(position.stock):
        redeals = UNLIMITED
    layout = np.zeros(1, LAYOUT)
    piles = np.frombuffer(bytes(map(_NUMBERS.__getitem__, cards)), np.uint8)
    if not lay_out(layout, piles, position.draw, len(position.waste), redeals):
        raise ValueError("A column must end in face-up cards that go down in alternating colours.")
    return layout


def _check(position: Position, cards: list[Card | None]) -> None:
    variant_of(position.draw)  # refuses an unknown draw. Any limit on passes can be searched
    if (position.redeals_left or 0) < 0:
        raise ValueError(f"There is no pass {position.pass_number} in {position.passes} passes.")
    expected = {None}.union(*map(list.__getitem__, _OFF_FOUNDATION, position.foundations))
    if len(cards) != len(expected) - 1 + 2 * 7 or set(cards) != expected:
        raise ValueError("A position needs seven columns, and each of the 52 cards once.")
