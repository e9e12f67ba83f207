"""A sensible player who sees only the face-up cards and the top of the waste.

It rates each useful move, adds a roll of its dice and plays the highest, so it wavers where a
person would. Stored grades depend on every number here.
"""

import numpy as np

from solver.jit import entry, helper
from solver.kernel.layout import Array, Record

COLUMNS, KING = 7, 13
WASTE = FOUNDATION = 7  # as a source and as a target
NOWHERE = -1

# What the player thinks of a move, before the dice add up to WAVER.
SAFE_RAISE = 1000
TURNS_A_CARD, FOR_EACH_HIDDEN = 70, 4
MAKES_ROOM_FOR_A_KING = 65
FROM_WASTE = 45
RAISE = 38
FREES_A_RAISE = 25
DRAW = 20
EMPTIES_A_COLUMN = 10
WAVER = 40

TABLE = np.dtype(
    [
        ("cards", "i1", (COLUMNS, 20)),  # by `Card.number`, from the felt up
        ("size", "i8", (COLUMNS,)),
        ("hidden", "i8", (COLUMNS,)),
        ("raised", "i8", (4,)),
        ("talon", "i1", (24,)),  # the waste, then the stock
        ("talon_size", "i8"),
        ("cursor", "i8"),  # the size of the waste
        ("draw", "i8"),
        ("redeals", "i8"),  # negative if unlimited
        ("dice", "i8"),
        # The best move so far.
        ("rating", "i8"),
        ("source", "i8"),
        ("depth", "i8"),
        ("target", "i8"),
    ]
)


@entry
def count_wins(tables: Array) -> int:
    """Play each table to its end."""
    wins = 0
    for number in range(len(tables)):
        wins += _wins(tables[number])
    return wins


@helper
def _wins(table: Record) -> bool:
    idle_passes = 0
    while True:
        can_draw = table.cursor < table.talon_size or (table.cursor > 0 and table.redeals != 0)
        # After a whole pass without a move, any move is better than another draw.
        table.rating = DRAW + _roll(table) if can_draw and idle_passes < 2 else 0
        table.source = NOWHERE
        _rate_moves(table)
        if table.source != NOWHERE:
            _play_best(table)
            idle_passes = 0
        elif not can_draw or idle_passes == 3:
            return bool(table.raised[0] + table.raised[1] + table.raised[2] + table.raised[3] == 52)
        elif table.cursor < table.talon_size:
            table.cursor = min(table.cursor + table.draw, table.talon_size)
        else:
            table.cursor, table.redeals = 0, table.redeals - 1
            idle_passes += 1


@helper
def _rate_moves(table: Record) -> None:
    for source in range(COLUMNS + 1):
        first = max(table.cursor - 1, 0) if source == WASTE else table.hidden[source]
        end = table.cursor if source == WASTE else table.size[source]
        for depth in range(first, end):
            card = _card_at(table, source, depth)
            for goes_up in range(2 if depth == end - 1 and _can_rise(table, card) else 1):
                if goes_up:
                    rating, target = _rate_raise(table, source, depth, card), FOUNDATION
                else:
                    rating = _rate_shift(table, source, depth, card)
                    target = _column_for(table, card) if rating else NOWHERE
                if target != NOWHERE and (rating := rating + _roll(table)) > table.rating:
                    table.rating, table.source = rating, source
                    table.depth, table.target = depth, target


@helper
def _rate_raise(table: Record, source: int, depth: int, card: int) -> int:
    first, second = (0, 3) if _is_red(card) else (1, 2)
    if _rank(card) <= max(2, min(table.raised[first], table.raised[second]) + 1):
        return SAFE_RAISE
    if source != WASTE and depth and depth == table.hidden[source]:
        return TURNS_A_CARD + FOR_EACH_HIDDEN * depth
    return RAISE


@helper
def _rate_shift(table: Record, source: int, depth: int, card: int) -> int:
    """Zero for a move to a column that would gain nothing."""
    if source == WASTE:
        return FROM_WASTE
    if depth > table.hidden[source]:
        under = _card_at(table, source, depth - 1)
        return FREES_A_RAISE if _can_rise(table, under) else 0
    if depth:
        return TURNS_A_CARD + FOR_EACH_HIDDEN * depth
    if _rank(card) == KING:
        return 0
    return MAKES_ROOM_FOR_A_KING if _king_waits(table) else EMPTIES_A_COLUMN


@helper
def _play_best(table: Record) -> None:
    source, depth, target = table.source, table.depth, table.target
    end = table.cursor if source == WASTE else table.size[source]
    for at in range(depth, end):
        card = _card_at(table, source, at)
        if target == FOUNDATION:
            table.raised[card // 13] += 1
        else:
            table.cards[target, table.size[target]] = card
            table.size[target] += 1
    if source == WASTE:
        table.cursor, table.talon_size = depth, table.talon_size - 1
        for at in range(depth, table.talon_size):
            table.talon[at] = table.talon[at + 1]
    elif depth > table.hidden[source] and target != FOUNDATION:
        # The run was split to raise the card beneath it, so it can never just go back.
        table.raised[table.cards[source, depth - 1] // 13] += 1
        _cut(table, source, depth - 1)
    else:
        _cut(table, source, depth)


@helper
def _cut(table: Record, column: int, size: int) -> None:
    table.size[column] = size
    table.hidden[column] = max(min(table.hidden[column], size - 1), 0)


@helper
def _column_for(table: Record, card: int) -> int:
    for column in range(COLUMNS):
        if table.size[column]:
            parent = _card_at(table, column, table.size[column] - 1)
            if _rank(parent) == _rank(card) + 1 and _is_red(parent) != _is_red(card):
                return column
        elif _rank(card) == KING:
            return column
    return NOWHERE


@helper
def _king_waits(table: Record) -> bool:
    for column in range(COLUMNS):
        if table.hidden[column] and table.cards[column, table.hidden[column]] % 13 == KING - 1:
            return True
    return bool(table.cursor > 0 and table.talon[table.cursor - 1] % 13 == KING - 1)


@helper
def _card_at(table: Record, source: int, depth: int) -> int:
    card: int = table.talon[depth] if source == WASTE else table.cards[source, depth]
    return card + 0  # widens it, so that every helper is compiled for one type


@helper
def _can_rise(table: Record, card: int) -> bool:
    return bool(table.raised[card // 13] == card % 13)


@helper
def _rank(card: int) -> int:
    return card % 13 + 1


@helper
def _is_red(card: int) -> bool:
    return 13 <= card < 39


@helper
def _roll(table: Record) -> int:
    # A generator of our own gives the same grades on every machine and in every release.
    table.dice = table.dice * 48271 % 2147483647
    return int(table.dice % WAVER)
