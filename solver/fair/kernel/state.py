"""A position as the fair player's search holds it. Cards are numbered as in `solver.kernel.masks`.

Which card lies on which twin is left out, since a run can always hop to the other twin while that
is uncovered. What no move changes, such as the order of the talon, is in a `SETTING`.
"""

from typing import Any, NamedTuple

import numpy as np

from solver.jit import helper
from solver.kernel.masks import count

Array = Any
Record = Any

COLUMNS = 7
TALON = 24
UNSEEN = 63  # in place of a card
UNLIMITED = -1  # redeals

# What a state waits for. 0 to 6: the card that turns in that column.
NOTHING = -1
DRAWN = 7  # the unseen cards that were just drawn
PAUSE = 8  # no card, but a search ends here as if one had turned

SETTING = np.dtype(
    [
        ("draw", np.int64),
        ("counts_cards", np.bool_),  # whether the aim is cards home, and not a win
        ("order", np.uint8, TALON),  # the talon's slots: the waste from the felt up, then the stock
        ("face_down", np.uint8, (COLUMNS, 8)),  # from the felt up
    ],
    align=True,
)


class State(NamedTuple):
    face_up: int
    bases: int  # the lowest face-up card of each column
    home: int  # on the foundations
    lids: int  # for each column that hides cards: how many, and the card that lies on them
    talon: int  # the slots that still hold a card
    cursor: int  # how many of them are in the waste
    redeals: int
    awaited: int


FIELDS = len(State._fields)
_COLUMN_BITS = 9
_CARD_BITS = 6


@helper
def lid_of(lids: int, column: int) -> int:
    return lids >> column * _COLUMN_BITS & UNSEEN


@helper
def depth_of(lids: int, column: int) -> int:
    """How many face-down cards the column has."""
    return lids >> column * _COLUMN_BITS + _CARD_BITS & 7


@helper
def with_lid(lids: int, column: int, card: int, depth: int) -> int:
    shift = column * _COLUMN_BITS
    others = lids & ~((1 << _COLUMN_BITS) - 1 << shift)
    return others | (depth << _CARD_BITS | card) << shift if depth else others


@helper
def is_turning(state: State) -> bool:
    return 0 <= state.awaited < COLUMNS


@helper
def is_reserve(setting: Record, state: State) -> bool:
    """Whether every talon card can be had at any time."""
    return bool((setting.draw == 1) & (state.redeals == UNLIMITED))


@helper
def banked(setting: Record, state: State) -> float:
    """The chance that is left to a player who stops here, short of a win."""
    return count(state.home) / 52 if setting.counts_cards else 0.0


@helper
def read(row: Array) -> State:
    return State(row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7])


@helper
def write(row: Array, state: State) -> None:
    for field in range(FIELDS):
        row[field] = state[field]
