"""Three players who go by fixed rules of thumb, quick enough to play thousands of deals.

They see only the face-up cards and the top of the waste. Cards are as in `solver.kernel.masks`.
"""

import numpy as np

from solver.jit import entry, helper
from solver.kernel.layout import Array, Record
from solver.kernel.masks import (
    ACES,
    KINGS,
    RANK,
    both,
    count,
    either,
    highest,
    other_colour,
    playable,
)

# The hasty one sends every card home and tries the waste first. The plain one turns cards first.
# The patient one also keeps cards that may be needed, and splits a run when nothing else is left.
HASTY, PLAIN, PATIENT = STYLES = range(3)

COLUMNS = TALON = 7  # the talon is the last pile: the waste from the felt up, then the stock
LAYOUT = np.dtype(
    [
        ("cards", "u1", (COLUMNS + 1, 24)),  # from the felt up
        ("size", "i8", (COLUMNS + 1,)),
        ("hidden", "i8", (COLUMNS,)),
        ("home", "i8"),
        ("cursor", "i8"),  # the size of the waste
        ("draw", "i8"),
        ("redeals", "i8"),  # negative if unlimited
        ("runs", "i8", (COLUMNS,)),  # the face-up cards, in place of `cards` during play
    ],
    align=True,
)


@entry
def play_deals(layouts: Array, deals: Array, homes: Array) -> None:
    """Play the first layout in each style, with each row of `deals` as the faces of its cards.

    It plays in the second layout, and writes how many cards went home to `homes[style, row]`.
    """
    for style in range(len(homes)):
        for row in range(len(deals)):
            _lay_out(layouts[0], deals[row], layouts[1])
            while _play_one(layouts[1], style):
                pass
            homes[style, row] = count(layouts[1].home)


@helper
def _lay_out(start: Record, faces: Array, table: Record) -> None:
    table.home, table.cursor = start.home, start.cursor
    table.draw, table.redeals, table.size[TALON] = start.draw, start.redeals, start.size[TALON]
    for pile in range(COLUMNS + 1):
        for place in range(start.size[pile]):
            table.cards[pile, place] = faces[start.cards[pile, place]]
    for column in range(COLUMNS):
        table.hidden[column], table.runs[column] = start.hidden[column], 0
        for place in range(start.hidden[column], start.size[column]):
            table.runs[column] |= 1 << table.cards[column, place]


@helper
def _play_one(table: Record, style: int) -> bool:
    """Move one card, after any draws. False if there is none to move."""
    tops = lids = grounded = shown = kings = 0
    for column in range(COLUMNS):
        run = table.runs[column]
        base = run & 1 << highest(run | 1)
        tops, shown, kings = tops | _first(run), shown | run, kings if run else KINGS
        lids |= base if table.hidden[column] else 0
        grounded |= 0 if table.hidden[column] else base & ~KINGS
    room, due = either(tops) >> RANK | kings, playable(table.home)
    safe = other_colour(both(table.home)) << 2 * RANK | ACES | ACES << RANK
    eager = due & safe if style == PATIENT else due
    waste, turning = _top_of_waste(table), lids & (room | due & tops)
    if eager & (tops | waste):
        card, goes_home = _first(eager & (tops | waste)), True
    elif style == HASTY and waste & room:
        card, goes_home = waste, False
    elif turning or grounded & room:
        card = _deepest(table, turning) if turning else _first(grounded & room)
        goes_home = not card & room
    else:
        card = _draw_to(table, room | due)
        card = card if card else _first(due & tops)
        goes_home = card & (eager | ~room | tops) != 0
    covered = due & shown & either(tops)
    if card:
        _move(table, card, goes_home)
    elif style == PATIENT and covered:
        _split_at(table, _first(covered))
    else:
        return False
    return True


@helper
def _first(cards: int) -> int:
    return cards & -cards


@helper
def _top_of_waste(table: Record) -> int:
    return 1 << table.cards[TALON, table.cursor - 1] if table.cursor else 0


@helper
def _draw_to(table: Record, wanted: int) -> int:
    """Draw until one of `wanted` shows. If none would, nothing is drawn."""
    cursor, size = table.cursor, table.size[TALON]
    for redeals in range(2 if table.redeals else 1):
        while True:
            if cursor and wanted >> table.cards[TALON, cursor - 1] & 1:
                table.cursor, table.redeals = cursor, table.redeals - redeals
                return _top_of_waste(table)
            if cursor == size:
                break
            cursor = min(cursor + table.draw, size)
        cursor = 0
    return 0


@helper
def _deepest(table: Record, cards: int) -> int:
    found = most = 0
    for column in range(COLUMNS):
        if table.runs[column] & cards and table.hidden[column] > most:
            found, most = table.runs[column] & cards, table.hidden[column]
    return found


@helper
def _split_at(table: Record, card: int) -> None:
    """What lies on `card` moves to its twin, and `card` goes home."""
    load = 0
    for column in range(COLUMNS):
        if table.runs[column] & card:
            load = table.runs[column] & card - 1
            table.runs[column] &= ~(load | card)
            _turn(table, column)
    _place(table, load)
    table.home |= card


@helper
def _move(table: Record, card: int, goes_home: bool) -> None:
    """A card of the waste, or a column's with all that lies on it."""
    run, source = card, TALON
    for column in range(COLUMNS):
        if table.runs[column] & card:
            run, source = table.runs[column] & 2 * card - 1, column
    if goes_home:
        table.home |= card
    else:
        _place(table, run)
    if source == TALON:
        table.cursor -= 1
        table.size[TALON] -= 1
        for place in range(table.cursor, table.size[TALON]):
            table.cards[TALON, place] = table.cards[TALON, place + 1]
    else:
        table.runs[source] ^= run
        _turn(table, source)


@helper
def _place(table: Record, run: int) -> None:
    base = 1 << highest(run)
    for column in range(COLUMNS):
        cards = table.runs[column]
        if either(_first(cards)) >> RANK & base if cards else base & KINGS:
            table.runs[column] |= run
            return


@helper
def _turn(table: Record, column: int) -> None:
    if table.hidden[column] and not table.runs[column]:
        table.hidden[column] -= 1
        table.runs[column] = 1 << table.cards[column, table.hidden[column]]
