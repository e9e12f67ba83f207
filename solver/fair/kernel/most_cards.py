"""The most cards that can go home, with every card in view.

The coach uses this, and the fair player does not. It needs these moves, because the solver's own
leave out whatever cannot help to win.
"""

import numpy as np

from solver.fair.kernel.moves import (
    MOST_MOVES,
    RAISE,
    card_in,
    kind_of,
    list_moves,
    needless,
    play,
)
from solver.fair.kernel.search import NO_NODE
from solver.fair.kernel.state import FIELDS, NOTHING, Array, Record, State, read, write
from solver.fair.kernel.talon import survey
from solver.jit import entry, helper
from solver.kernel.masks import count, mix

VISIT = np.dtype(
    [
        ("state", np.int64, FIELDS),
        ("parent", np.int32),
        ("move", np.int32),
        ("next", np.int32),  # that waits with the same promise
    ],
    align=True,
)
PROMISES = 52 * 3 + 1


@helper
def _promise(state: State) -> int:
    promise: int = 3 * count(state.home) + 2 * count(state.face_up)
    return promise


@helper
def _is_new(visits: Array, table: Array, state: State, number: int) -> bool:
    """`table` holds each visit's number, plus 1."""
    talon = (state.talon * 32 + state.cursor) * 64 + state.redeals
    bucket = mix(state.face_up * 3 + state.home, mix(state.bases, talon)) & len(table) - 1
    while table[bucket]:
        if read(visits[table[bucket] - 1].state) == state:
            return False
        bucket = bucket + 1 & len(table) - 1
    table[bucket] = number + 1
    return True


@helper
def _moves_to_try(work: Record, state: State, moves: int) -> tuple[int, int]:
    """A card that no other needs goes home at once."""
    for index in range(moves):
        move = work.moves[index]
        if kind_of(move) == RAISE and needless(state.home) >> card_in(move) & 1:
            return index, index + 1
    return 0, moves


@entry
def most_cards(
    works: Array, visits: Array, table: Array, queues: Array, start: Array, enough: int
) -> tuple[int, int]:
    """A best-first search, until `enough` cards are home or `visits` is full.

    Gives the visit with the most cards home, and the number of visits: 0 if no state is left out.
    """
    work, best, size = works[0], 0, 1
    write(visits[0].state, read(start))
    visits[0].parent = visits[0].next = NO_NODE
    _is_new(visits, table, read(start), best)
    top, most = 0, count(read(start).home)
    queues[top] = 0
    while most < enough and size + MOST_MOVES < len(visits):
        while top >= 0 and queues[top] == NO_NODE:
            top -= 1
        if top < 0:
            return best, 0
        parent = queues[top]
        queues[top], state = visits[parent].next, read(visits[parent].state)
        reach = survey(work.setting, state, work.row)
        first, last = _moves_to_try(work, state, list_moves(state, reach, work.row, work.moves))
        # Backwards, so that the nearest card of the stock is tried first.
        for index in range(last - 1, first - 1, -1):
            face_up, bases, home, lids, talon, cursor, redeals, _ = play(
                work.setting, state, reach, work.moves[index]
            )
            after = State(face_up, bases, home, lids, talon, cursor, redeals, NOTHING)
            if _is_new(visits, table, after, size):
                visit, promise = visits[size], _promise(after)
                write(visit.state, after)
                visit.parent, visit.move, visit.next = parent, work.moves[index], queues[promise]
                queues[promise], top = size, max(top, promise)
                if count(home) > most:
                    best, most = size, count(home)
                size += 1
    return best, size
