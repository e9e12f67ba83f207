"""The fewest moves that a position can still need, from tables of two easier games.

In both, a card may be set aside for one move, and goes up for nothing once no lower card of its
suit waits in that game. One game has the columns, and the other some suits of the talon, drawn one
at a time. No card is in two games, so their moves add up.
"""

import numpy as np

from solver.jit import entry, helper
from solver.kernel.board import Board
from solver.kernel.layout import COLUMNS, Array, Record, heads_and_hidden
from solver.kernel.masks import KINGS, RANK, below, count, either, highest, lowest, suit_of
from solver.kernel.talon import turns

HOPELESS = 100
_GROUPS = 4

PARTS = np.dtype(
    [
        ("stride", "i8", (COLUMNS + 1,)),  # the last is the size of the columns' table
        ("groups", "i8"),
        ("cards", "i8", (_GROUPS,)),
        ("start", "i8", (_GROUPS + 1,)),  # of each group's table; after the last, the whole size
        ("order", "i8", (_GROUPS, 52)),
    ]
)


@entry
def divide(layouts: Array, all_parts: Array, most_in_a_group: int) -> int:
    """Fill zeroed parts, and give the size of their tables."""
    layout, parts = layouts[0], all_parts[0]
    parts.stride[0] = 1
    for column in range(COLUMNS):
        parts.stride[column + 1] = parts.stride[column] * (count(layout.pile[column]) + 1)
    parts.start[0] = parts.stride[COLUMNS]
    rest = layout.talon
    while rest:
        cards = rest & suit_of(lowest(rest))
        for ace in range(RANK):
            if count(cards | rest & suit_of(ace)) <= most_in_a_group:
                cards |= rest & suit_of(ace)
        rest ^= cards
        group, size = parts.groups, count(cards)
        for card in layout.order[: layout.talon_size]:
            if cards >> card & 1:
                parts.order[group, count(layout.beneath[card] & cards)] = card
        parts.cards[group], parts.start[group + 1] = cards, parts.start[group] + (size + 1 << size)
        parts.groups += 1
    return int(parts.start[parts.groups])


@entry
def fill_tables(layouts: Array, all_parts: Array, tables: Array) -> None:
    layout, parts = layouts[0], all_parts[0]
    tables[0] = 0
    for at in range(1, parts.stride[COLUMNS]):
        tables[at] = _for_columns(layout, parts, tables, at)
    for group in range(parts.groups):
        for left in range(1 << count(parts.cards[group])):
            _for_talon(parts, group, left, tables)


@helper
def _for_columns(layout: Record, parts: Record, tables: Array, at: int) -> int:
    waiting = 0
    for column in range(COLUMNS):
        top = layout.head[column, at % parts.stride[column + 1] // parts.stride[column]]
        waiting |= top | layout.beneath[lowest(top)]
    heads, hidden = heads_and_hidden(layout, waiting)
    least = HOPELESS
    for column in range(COLUMNS):
        head = heads & layout.pile[column]
        if not head:
            continue
        rest = tables[at - parts.stride[column]]
        has_parent = either(head) << RANK & ~hidden != 0
        has_room = count(heads) < COLUMNS
        if not below(lowest(head)) & waiting:
            least = min(least, rest)
        elif has_room if head & KINGS else has_parent:
            least = min(least, rest + 1)
    return least


@helper
def _for_talon(parts: Record, group: int, left: int, tables: Array) -> None:
    """For each size of the waste, the cards that must be set aside or drawn again."""
    width = count(parts.cards[group]) + 1
    row, size = parts.start[group] + left * width, count(left)
    cards, rest = 0, left
    while rest:
        cards |= 1 << parts.order[group, lowest(rest)]
        rest &= rest - 1
    least, rest = HOPELESS if left else 0, left
    for cursor in range(size, 0, -1):
        top = highest(rest)
        rest ^= 1 << top
        after = tables[parts.start[group] + (left ^ 1 << top) * width + cursor - 1]
        least = min(least, after + (below(parts.order[group, top]) & cards != 0))
        tables[row + cursor] = least
    tables[row] = least


@helper
def least_to_come(layout: Record, parts: Record, tables: Array, board: Board) -> int:
    """Moves other than each card's last, which `board.cost` has counted already."""
    at = 0
    for column in range(COLUMNS):
        at += parts.stride[column] * count(board.waiting & layout.pile[column])
    talon = board.waiting & layout.talon
    twice = 0
    for group in range(parts.groups):
        size = count(parts.cards[group])
        left = cursor = 0
        for place in range(size):
            card = parts.order[group, place]
            is_left = talon >> card & 1
            left |= is_left << place
            cursor += is_left & (count(layout.beneath[card] & talon) < board.cursor)
        twice += tables[parts.start[group] + left * (size + 1) + cursor]
    # One draw of the next pass brings as many cards round again as it turns.
    again = turns(layout, twice) if board.redeals else twice
    return int(tables[at] + again + turns(layout, count(talon) - board.cursor))
