"""Proving a line the shortest, or beating it."""

import numpy as np

from game import DECK, Column, Position
from solver.answers import MinimalAnswer, Verdict
from solver.beam_search import NO_WIN, Win, shorten
from solver.exact.kernel import bound, search
from solver.kernel.layout import Array
from solver.kernel_input import pack
from solver.limits import DEFAULT_MEMORY_MB, Limits
from solver.move_line import write_line
from solver.search import DEFAULT_BUDGET, DEFAULT_EFFORT, first_win
from solver.weights import fitted

_SLICE = 8192  # positions between two looks at the clock
_ORIGINS_PER_NODE = 6  # about how many positions there are in all, for each in the widest layers
_BYTES_PER_NODE = search.NODE.itemsize + 4 + _ORIGINS_PER_NODE * search.ORIGIN.itemsize
_OVERHEAD = 200_000  # bytes, for the lists of moves
_MOST_NODES = (2**31 - 1) // _ORIGINS_PER_NODE
_ONE_MOVE_LEFT = Position((Column(),) * 7, (13, 13, 13, 12), (), DECK[-1:])


def minimal(
    position: Position,
    *,
    budget: int = DEFAULT_BUDGET,
    seconds: float | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
) -> MinimalAnswer:
    """As `shortest`, with its line proved the shortest or beaten, if the limits allow."""
    limits, layout = Limits(seconds, memory_mb), pack(position)
    verdict, win = first_win(layout, budget, limits)
    if win is None:
        return MinimalAnswer(verdict, (), limits.nodes)
    short = shorten(layout, fitted(layout), win, DEFAULT_EFFORT, limits)
    best = shortest_below(layout, short, limits)
    line = write_line(position, (best or short).steps)
    saved = short.moves - (best or short).moves
    return MinimalAnswer(Verdict.WINNABLE, line, limits.nodes, best is not None, saved)


def warm_up() -> None:
    """`solver.warm_up` leaves this search out."""
    shortest_below(pack(_ONE_MOVE_LEFT), NO_WIN, Limits())


def shortest_below(layout: Array, known: Win, limits: Limits) -> Win | None:
    """The shortest win, which is `known` unless there is a shorter. None if a limit comes first."""
    parts = np.zeros(1, bound.PARTS)
    # A group of n cards takes (n + 1) * 2**n bytes.
    size = bound.divide(layout, parts, min(limits.memory.bit_length() - 10, 16))
    room = min((limits.memory - size - _OVERHEAD) // _BYTES_PER_NODE, _MOST_NODES)
    if room <= 0 or limits.is_late:
        return None
    tables = np.empty(size, np.int8)
    bound.fill_tables(layout, parts, tables)
    state = np.zeros(1, search.SEARCH)
    nodes, index = np.empty(room, search.NODE), np.zeros(room, np.int32)
    origins = np.empty(_ORIGINS_PER_NODE * room, search.ORIGIN)
    state["bound"], outcome, visited = min(known.moves, search.LONGEST), search.PAUSED, 0
    while outcome == search.PAUSED and not limits.is_late:
        outcome = search.advance(
            layout, parts, tables, state, nodes, origins, index, visited + _SLICE
        )
        visited = int(state["visited"][0])
    limits.nodes += visited
    if outcome != search.DONE:
        return None
    if not state["best"][0]:
        return known
    steps = np.empty(2 * int(state["bound"][0]), np.int64)
    length = search.trace(layout, state, origins, steps)
    return Win(steps[:length], int(state["bound"][0]))
