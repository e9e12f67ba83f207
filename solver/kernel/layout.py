"""What stays the same throughout a search: where each card lies until it first moves.

A card is *waiting* until then. The waiting cards are the *talon* (stock and waste), the hidden
cards, and the *heads*: the face-up cards that lie on a hidden card or on the felt. Other face-up
cards are *loose*. A King on the felt has nowhere better to go, so it is loose and never waits.
"""

from typing import Any

import numpy as np

from solver.jit import entry, helper
from solver.kernel.masks import ALL, KINGS, RANK, count, either, lowest

Record = Any  # a NumPy record
Array = Any

COLUMNS = 7
UNLIMITED = 63  # redeals. Playing a card takes one at most, so no game could use as many.
END = 255  # closes each pile in `pack`'s bytes

LAYOUT = np.dtype(
    [
        ("draw", "i8"),
        ("talon", "i8"),
        ("talon_size", "i8"),
        ("on_felt", "i8"),  # waiting cards with nothing beneath
        # The position that the search starts from.
        ("waiting", "i8"),
        ("shown", "i8"),
        ("found", "i8"),
        ("under_first", "i8"),
        ("under_second", "i8"),
        ("cursor", "i8"),  # the size of the waste
        ("redeals", "i8"),
        ("pile", "i8", (COLUMNS,)),  # the waiting cards of each column
        ("head", "i8", (COLUMNS, 53)),  # as a mask, by the number of cards still waiting there
        ("next_down", "i8", (65,)),  # as a mask, the card that a head uncovers
        ("beneath", "i8", (65,)),  # all cards under it; in the talon, all that come before it
        ("order", "i8", (52,)),  # the talon, from the bottom of the waste to the end of the stock
    ]
)


@entry
def lay_out(layouts: Array, piles: Array, draw: int, cursor: int, redeals: int) -> bool:
    """Fill a zeroed layout from each column's hidden and face-up cards, then the talon.

    False if a column is not one that the rules allow.
    """
    layout = layouts[0]
    layout.draw, layout.cursor, layout.redeals = draw, cursor, redeals
    at = placed = 0
    for column in range(COLUMNS):
        last = 0
        while piles[at] != END:
            last = _stack(layout, column, piles[at], last)
            placed |= last
            at += 1
        at += 1
        if piles[at] != END:
            _stack(layout, column, piles[at], last)
        elif last:
            return False
        at = _show_run(layout, piles, at)
        if at < 0:
            return False
        placed |= layout.shown
    for card in piles[at:]:
        layout.beneath[card] = layout.talon
        layout.order[layout.talon_size] = card
        layout.talon |= 1 << card
        layout.talon_size += 1
    layout.waiting |= layout.talon
    layout.found = ALL & ~(placed | layout.talon)
    return True


@helper
def _stack(layout: Record, column: int, card: int, last: int) -> int:
    bit = 1 << card
    if last or not bit & KINGS:
        layout.next_down[card] = last
        layout.beneath[card] = last | layout.beneath[lowest(last)]
        layout.on_felt |= 0 if last else bit
        layout.waiting |= bit
        layout.pile[column] |= bit
        layout.head[column, count(layout.pile[column])] = bit
    return bit


@helper
def _show_run(layout: Record, piles: Array, at: int) -> int:
    """Gives the start of the next pile, or -1 if these cards are no run."""
    parent = 0
    while piles[at] != END:
        if parent and not parent & either(1 << piles[at]) << RANK:
            return -1
        if piles[at] & 1:
            layout.under_second |= parent
        else:
            layout.under_first |= parent
        parent = 1 << piles[at]
        layout.shown |= parent
        at += 1
    return at + 1


@helper
def heads_and_hidden(layout: Record, waiting: int) -> tuple[int, int]:
    heads = hidden = 0
    for column in range(COLUMNS):
        head = layout.head[column, count(waiting & layout.pile[column])]
        heads |= head
        hidden |= layout.beneath[lowest(head)]
    return heads, hidden
