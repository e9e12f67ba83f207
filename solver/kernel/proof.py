"""The search for a verdict: it visits every position that matters, the promising ones first.

Positions queue by how many cards still wait. The search sweeps from the start to the end of the
game, taking the best of each queue, and begins again. So it dives as a depth-first search does,
but an early mistake cannot trap it, and a proof of loss still visits each position only once.
"""

import numpy as np

from solver.jit import entry, helper
from solver.kernel.hopeless import is_hopeless
from solver.kernel.layout import UNLIMITED, Array, Record
from solver.kernel.masks import ALL, below, count, highest, lowest, mix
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
FIRST_DIVE = 150  # positions. Most deals are won by plain backtracking within so many.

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
        ("sweeps", "i8"),
        ("layers_in_use", "i8"),
        ("grades_in_use", "i8", (LAYERS,)),
        ("fetches", "i8", (MOST_FETCHES,)),
        ("queues", "i4", (LAYERS, GRADES)),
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
        _store(layout, search, nodes, index, root, NONE)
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
        if is_hopeless(layout, node.waiting, node.found, table.shown, node.cursor, node.redeals):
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
        slot = mix(node.waiting, node.found) & len(index) - 1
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
    length = add_ups(steps, 0, node.found & ~layout.found)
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
def _store(
    layout: Record, search: Record, nodes: Array, index: Array, new: Record, parent: int
) -> None:
    slot = mix(new.waiting, new.found) & len(index) - 1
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
    grade = grade_of(layout, new)
    in_use = search.grades_in_use[layer] >> grade & 1
    node.same_queue = search.queues[layer, grade] if in_use else NONE
    search.queues[layer, grade] = search.stored
    search.grades_in_use[layer] |= 1 << grade
    search.layers_in_use |= 1 << layer


@helper
def grade_of(layout: Record, new: Record) -> int:
    """How poor a position looks beside others of its layer. It changes only the order."""
    charge = 256 - 6 * count(new.found)
    if not is_reserve(layout):
        charge += 8 * count(new.waiting & layout.talon)
    for pile in layout.pile:
        charge += 3 * count(new.waiting & pile) ** 2
    if new.redeals != UNLIMITED:
        charge += 160 * (layout.redeals - new.redeals) + 6 * new.cursor
    grade: int = min(max(charge >> 4, 0), GRADES - 1)
    return grade


@helper
def _take_next(search: Record, nodes: Array) -> int:
    further = search.layers_in_use & ((1 << search.layer) - 1)
    layer = highest(further if further else search.layers_in_use)
    if search.visited < FIRST_DIVE:
        layer = lowest(search.layers_in_use)
    search.sweeps += not further
    grades = search.grades_in_use[layer]
    if search.sweeps % 2 == 0:
        # The best grades can all share one mistake, so every other sweep takes any grade.
        for _ in range((mix(search.visited, search.sweeps) & 0xFFFF) % count(grades)):
            grades &= grades - 1
    grade = lowest(grades)
    number: int = search.queues[layer, grade]
    search.queues[layer, grade] = nodes[number].same_queue
    if not nodes[number].same_queue:
        search.grades_in_use[layer] ^= 1 << grade
        if not search.grades_in_use[layer]:
            search.layers_in_use ^= 1 << layer
    search.layer = layer
    return number
