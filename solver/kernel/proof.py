"""The search for a verdict: it visits every position that matters, the promising ones first.

Positions queue by how many cards still wait. The search sweeps from the start to the end of the
game, taking the best of each queue, and begins again. So it dives as a depth-first search does,
but an early mistake cannot trap it, and a proof of loss still visits each position only once.
"""

import numpy as np

from solver.jit import entry, helper
from solver.kernel.dead_ends import is_dead_end
from solver.kernel.layout import UNLIMITED, Array, Record
from solver.kernel.masks import ALL, below, count, highest, lowest
from solver.kernel.seats import free_seats
from solver.kernel.steps import add_downs, add_ups, step_of
from solver.kernel.successors import (
    MOST_FETCHES,
    MOST_SUCCESSORS,
    SUCCESSOR,
    list_successors,
    settle,
    table_of,
)
from solver.kernel.talon import can_draw_to, is_reserve

PAUSED, CRAMPED, WON, LOST, FULL = range(5)
NONE = 0  # no node has this number
ROOT = 1
LAYERS = 53
GRADES = 63

NODE = np.dtype(
    [
        ("waiting", "i8"),
        ("found", "i8"),
        ("parent", "i4"),
        ("same_hash", "i4"),
        ("same_queue", "i4"),
        ("cursor", "i1"),
        ("redeals", "i1"),
        ("outdone", "i2"),
    ]
)
SEARCH = np.dtype(
    [
        ("stored", "i8"),  # the number of the last node
        ("indexed", "i8"),  # and of the last that the index holds
        ("visited", "i8"),
        ("layer", "i8"),
        ("layers_in_use", "i8"),
        ("grades_in_use", "i8", (LAYERS,)),
        ("fetches", "i8", (MOST_FETCHES,)),
        ("queues", "i4", (LAYERS, GRADES + 1)),
        ("tune", "i8", (16,)),
    ]
)


def successor_buffer() -> Array:
    return np.empty(MOST_SUCCESSORS, SUCCESSOR)


@entry
def advance(
    layouts: Array, searches: Array, nodes: Array, index: Array, buffer: Array, until: int
) -> int:
    """Search on until `until` positions are visited. After WON, the last node is the win.

    Between calls the caller may move `nodes` to a larger array, or bring a larger empty `index`.
    """
    layout, search = layouts[0], searches[0]
    if not search.stored:
        root = buffer[0]
        root.waiting, root.cursor, root.redeals = layout.waiting, layout.cursor, layout.redeals
        root.found = settle(layout.found, layout.shown, layout.shown & layout.waiting)
        root.shown = layout.shown & ~root.found
        _store(layout, search, nodes, index, root, np.int64(NONE))
        if root.found == ALL:
            return WON
    while search.layers_in_use:
        if search.visited >= until:
            return PAUSED
        if search.stored + MOST_SUCCESSORS >= len(nodes):
            return CRAMPED
        number = _take_next(search, nodes)
        node = nodes[number]
        if node.outdone:
            continue
        table = table_of(layout, node.waiting, node.found, node.cursor, node.redeals)
        search.visited += 1
        if search.tune[0] and is_dead_end(layout, table.waiting, table.found, table.shown, table.cursor, table.redeals):
            continue
        total = list_successors(layout, table, search.fetches, buffer)
        if total == MOST_SUCCESSORS:
            return FULL
        for at in range(total):
            _store(layout, search, nodes, index, buffer[at], number)
            if buffer[at].found == ALL:
                return WON
    return LOST


@entry
def reindex(searches: Array, nodes: Array, index: Array, most: int) -> bool:
    """Enter up to `most` more nodes into a new index. True when it holds them all."""
    search = searches[0]
    for _ in range(min(most, search.stored - search.indexed)):
        search.indexed += 1
        node = nodes[search.indexed]
        slot = _slot(node.waiting, node.found, len(index))
        node.same_hash, index[slot] = index[slot], search.indexed
    return bool(search.indexed == search.stored)


@entry
def trace(layouts: Array, searches: Array, nodes: Array, buffer: Array, steps: Array) -> int:
    """Write the steps that lead to the last node and count them: -1 if there is no room."""
    layout, search = layouts[0], searches[0]
    number, following = search.stored, NONE
    while number:
        nodes[number].same_queue, following = following, number
        number = nodes[number].parent
    node = nodes[ROOT]
    length = add_ups(steps, np.int64(0), node.found & ~layout.found)
    while node.same_queue:
        if length + 3 * 52 > len(steps):
            return -1
        child = nodes[node.same_queue]
        table = table_of(layout, node.waiting, node.found, node.cursor, node.redeals)
        for at in range(list_successors(layout, table, search.fetches, buffer)):
            if buffer[at].waiting == child.waiting and buffer[at].found == child.found:
                length = _add_move(steps, length, node.found, buffer[at])
                break
        node = child
    return length


@helper
def _add_move(steps: Array, length: int, found: int, move: Record) -> int:
    length = add_downs(steps, length, move.fetched)
    raised = move.found & ~(found & ~move.fetched)
    if move.goes_up:
        length = add_ups(steps, length, raised & below(move.card))
        raised &= ~(below(move.card) | 1 << move.card)
    steps[length] = step_of(move.card, move.goes_up)
    return add_ups(steps, length + 1, raised)


@helper
def _slot(waiting: int, found: int, size: int) -> int:
    mixed = (waiting * 0x2545F4914F6CDD1D + found) * 0x5851F42D4C957F2D
    return ((mixed ^ mixed >> 32) * 0x2545F4914F6CDD1D >> 32) & (size - 1)


@helper
def _store(
    layout: Record, search: Record, nodes: Array, index: Array, new: Record, parent: int
) -> None:
    slot = _slot(new.waiting, new.found, len(index))
    size = count(new.waiting & layout.talon)
    number = index[slot]
    while number:
        old = nodes[number]
        if old.waiting == new.waiting and old.found == new.found:
            # Of two equal tables, one that can draw its way to the other has all its chances.
            if can_draw_to(layout, size, old.cursor, old.redeals, new.cursor, new.redeals):
                return
            if can_draw_to(layout, size, new.cursor, new.redeals, old.cursor, old.redeals):
                old.outdone = True
        number = old.same_hash
    search.stored += 1
    search.indexed += 1
    node = nodes[search.stored]
    node.waiting, node.found, node.parent = new.waiting, new.found, parent
    node.cursor, node.redeals, node.outdone = new.cursor, new.redeals, False
    node.same_hash, index[slot] = index[slot], search.stored
    layer = count(new.waiting & ~layout.talon if is_reserve(layout) else new.waiting)
    grade = min(max(_grade(layout, new, search.tune), 0), GRADES - 1)
    in_use = search.grades_in_use[layer] >> grade & 1
    node.same_queue = search.queues[layer, grade] if in_use else NONE
    search.queues[layer, grade] = search.stored
    search.grades_in_use[layer] |= 1 << grade
    search.layers_in_use |= 1 << layer


@helper
def _grade(layout: Record, new: Record, t: Array) -> int:
    """How poor a position looks beside others of its layer. It changes only the order."""
    piles = 0
    for column in range(7):
        piles += count(new.waiting & layout.pile[column]) ** 2
    talon = count(new.waiting & layout.talon)
    used = 0
    if new.redeals != UNLIMITED:
        used = (layout.redeals - new.redeals) * t[5] + new.cursor * t[6]
    return (t[1] + t[2] * count(new.waiting & ~layout.talon) + t[3] * piles + t[4] * count(new.found) + used + t[7] * talon + t[8] * count(free_seats(new.shown, new.shown & new.waiting))) >> 4


@helper
def _take_next(search: Record, nodes: Array) -> int:
    further = search.layers_in_use & ((1 << search.layer) - 1)
    layer = highest(further if further else search.layers_in_use)
    if search.tune[9] and search.visited < search.tune[9]:
        layer = lowest(search.layers_in_use)
    grade = lowest(search.grades_in_use[layer])
    number: int = search.queues[layer, grade]
    search.queues[layer, grade] = nodes[number].same_queue
    if not nodes[number].same_queue:
        search.grades_in_use[layer] ^= 1 << grade
        if not search.grades_in_use[layer]:
            search.layers_in_use ^= 1 << layer
    search.layer = layer
    return number
