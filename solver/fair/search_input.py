"""From a position with unseen cards to what the compiled search reads."""

from collections.abc import Iterable, Set
from typing import NamedTuple

from game import Card, Position, card_of
from solver.fair.kernel.state import (
    COLUMNS,
    DRAWN,
    NOTHING,
    TALON,
    UNLIMITED,
    UNSEEN,
    State,
    with_lid,
)
from solver.kernel_input import CARD_AT

NUMBER_OF = {card: number for number, card in enumerate(CARD_AT)}
_DEEPEST, _MOST_FACE_DOWN = 6, 21
# So many redeals are hardly ever used up, and the networks for unlimited passes judge them better.
_PLENTY_OF_REDEALS = 7


class Packed(NamedTuple):
    """Nothing in it tells where an unseen card lies."""

    state: State
    draw: int
    order: bytes
    face_down: bytes
    unseen: int

    @property
    def hides_stock(self) -> bool:
        """Whether there are unseen cards in the talon that cost nothing to look at."""
        return self.state.redeals == UNLIMITED and UNSEEN in self.order


def pack(position: Position, unseen: Set[Card]) -> Packed:
    """An unseen card that is face up, in one column at most, is one that is about to turn."""

    def numbers(cards: Iterable[Card]) -> bytes:
        return bytes([UNSEEN if card in unseen else NUMBER_OF[card] for card in cards])

    talon = position.waste + position.stock
    depths = [len(column.hidden) for column in position.columns]
    if len(talon) > TALON or max(depths) > _DEEPEST or sum(depths) > _MOST_FACE_DOWN:
        raise ValueError("No deal has so many cards in its stock, or face down.")
    shown = bases = lids = 0
    awaited = NOTHING if unseen.isdisjoint(position.waste[-1:]) else DRAWN
    face_down = b""
    for column, (hidden, face_up) in zip(range(COLUMNS), position.columns, strict=True):
        face_down += numbers(hidden).ljust(8, bytes([UNSEEN]))
        if face_up and face_up[0] in unseen:
            lids, awaited = with_lid(lids, column, UNSEEN, len(hidden) + 1), column
        elif face_up:
            shown |= _mask(face_up)
            bases |= _mask(face_up[:1])
            lids = with_lid(lids, column, NUMBER_OF[face_up[0]], len(hidden))
    home = sum([_HOME[suit][rank] for suit, rank in enumerate(position.foundations)])
    redeals = position.redeals_left
    if redeals is None or redeals >= _PLENTY_OF_REDEALS:
        redeals = UNLIMITED
    slots = (1 << len(talon)) - 1
    state = State(shown, bases, home, lids, slots, len(position.waste), redeals, awaited)
    return Packed(state, position.draw, numbers(talon), face_down, _mask(unseen))


def _mask(cards: Iterable[Card]) -> int:
    return sum([1 << NUMBER_OF[card] for card in cards])


_HOME = [
    [_mask(card_of(rank, suit) for rank in range(1, top + 1)) for top in range(14)]
    for suit in range(4)
]
