"""The search for a shorter line: all positions that could still lead to one, layer by layer.

Nodes are numbered as they are found. Only those of two layers are kept whole, in a ring; of the
others, the parent and the move are enough to play a line again.
"""

import numpy as np

from solver.exact.kernel.bound import least_to_come
from solver.jit import entry, helper
from solver.kernel.board import Board, load, opening
from solver.kernel.hopeless import is_hopeless
from solver.kernel.layout import UNLIMITED, Array, Record, heads_and_hidden
from solver.kernel.masks import ALL, count, highest, mix
from solver.kernel.moves import MOST_MOVES, MOVES, list_moves, raise_safe, write_move
from solver.kernel.talon import turns

PAUSED, DONE, FULL = range(3)
_ROOT = 1
LONGEST = _OUTDONE = _NEVER = 10_000

NODE = np.dtype(
    [
        *((name, "i8") for name in ("waiting", "found", "under_first", "under_second")),
        ("same_hash", "i4"),
        ("cost", "i2"),
        ("cursor", "i1"),
        ("redeals", "i1"),
    ]
)
ORIGIN = np.dtype([("parent", "i4"), ("move", "u1")])
SEARCH = np.dtype(
    [
        ("bound", "i8"),  # only lines shorter than this are wanted
        ("best", "i8"),  # the node that has won with `bound` moves, if any
        ("visited", "i8"),  # the number of the last node that was expanded
        ("stored", "i8"),
        ("layer_end", "i8"),  # the last node of the layer that is being expanded
        ("slots", "i8"),  # of the index, for the next layer
        ("moves", MOVES),
        ("steps", "i8", (128,)),
    ]
)


@entry
def advance(
    layouts: Array, all_parts: Array, tables: Array, searches: Array,
    nodes: Array, origins: Array, index: Array, until: int,
) -> int:  # fmt: skip
    """Search on until `until` nodes are visited."""
    layout, search = layouts[0], searches[0]
    if not search.stored:
        search.slots = 1
        root = raise_safe(layout, opening(layout), search.steps, 0)[0]
        _store(layout, search, nodes, index, root)
    while search.visited < search.stored:
        if search.visited >= until:
            return PAUSED
        if search.stored + MOST_MOVES >= min(len(origins), search.visited + len(nodes)):
            return FULL
        if search.visited == search.layer_end:
            search.layer_end = search.stored
            search.slots = 1 << highest(min(8 * (search.stored - search.visited), len(index)))
        search.visited += 1
        board = _board_of(layout, nodes[search.visited % len(nodes)])
        if board.cost >= search.bound or is_hopeless(
            layout, board.waiting, board.found, board.shown, board.cursor, board.redeals
        ):
            continue
        if not board.waiting:
            search.bound, search.best = board.cost, search.visited
            continue
        total = list_moves(layout, board, search.moves)
        if search.moves.is_cut:
            return FULL
        for move in range(total):
            after = load(search.moves.plans[move])
            if after.cost + least_to_come(layout, all_parts[0], tables, after) < search.bound:
                after = raise_safe(layout, after, search.steps, 0)[0]
                number = _store(layout, search, nodes, index, after)
                if number:
                    origins[number].parent, origins[number].move = search.visited, move
    return DONE


@entry
def trace(layouts: Array, searches: Array, origins: Array, steps: Array) -> int:
    """Write the steps that lead to the best node, and count them."""
    layout, search = layouts[0], searches[0]
    depth, number = 0, search.best
    while number != _ROOT:
        search.steps[depth], number = origins[number].move, origins[number].parent
        depth += 1
    board, length = raise_safe(layout, opening(layout), steps, 0)
    for layer in range(depth - 1, -1, -1):
        list_moves(layout, board, search.moves)
        board, length = write_move(layout, search.moves, search.steps[layer], steps, length)
    return length


@helper
def _board_of(layout: Record, node: Record) -> Board:
    hidden = heads_and_hidden(layout, node.waiting)[1]
    shown = ALL & ~(node.found | hidden | node.waiting & layout.talon)
    # Adding 0 widens the small fields.
    return Board(
        node.waiting, shown, node.found, node.under_first, node.under_second,
        node.cursor + 0, node.redeals + 0, node.cost + 0,
    )  # fmt: skip


@helper
def _store(layout: Record, search: Record, nodes: Array, index: Array, new: Board) -> int:
    """The number of the node that now holds `new`; 0 if another is at least as good."""
    slot = mix(new.waiting, new.found) & search.slots - 1
    size = count(new.waiting & layout.talon)
    number, reused = index[slot], 0
    while number > search.layer_end:
        old = nodes[number % len(nodes)]
        if old.waiting == new.waiting and old.found == new.found and old.cost != _OUTDONE:
            # A child that is known to cover a card costs at most one move more, to step over.
            steps = count(old.under_first & ~new.under_first | old.under_second & ~new.under_second)
            draws = _draws(layout, size, old.cursor, old.redeals, new.cursor, new.redeals)
            if old.cost + steps + draws <= new.cost:
                return 0
            steps = count(new.under_first & ~old.under_first | new.under_second & ~old.under_second)
            draws = _draws(layout, size, new.cursor, new.redeals, old.cursor, old.redeals)
            if new.cost + steps + draws <= old.cost:
                old.cost, reused = _OUTDONE, number
        number = old.same_hash
    if not reused:
        search.stored += 1
        reused = search.stored
        nodes[reused % len(nodes)].same_hash, index[slot] = index[slot], reused
    node = nodes[reused % len(nodes)]
    node.waiting, node.found, node.cost = new.waiting, new.found, new.cost
    node.under_first, node.under_second = new.under_first, new.under_second
    node.cursor, node.redeals = new.cursor, new.redeals
    return reused


@helper
def _draws(
    layout: Record, size: int, cursor: int, redeals: int, to_cursor: int, to_redeals: int
) -> int:
    """The draws from one place in a talon of `size` cards to another, leaving its redeals."""
    ahead = to_cursor - cursor
    if redeals >= to_redeals and ahead >= 0 and (ahead % layout.draw == 0 or to_cursor == size):
        return turns(layout, ahead)
    is_dealt = to_cursor % layout.draw == 0
    if is_dealt and (redeals > to_redeals or redeals == UNLIMITED):
        return turns(layout, size - cursor) + turns(layout, to_cursor)
    return _NEVER
