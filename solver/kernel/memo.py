"""Verdicts for the many positions of one beam search, from a depth-first search that forgets none.

Neighbouring positions soon lead to the same ones, so most questions take a few steps to answer.
"""

from typing import NamedTuple

import numpy as np

from solver.jit import helper, routine
from solver.kernel.board import Board
from solver.kernel.hopeless import is_hopeless
from solver.kernel.layout import Array, Record
from solver.kernel.masks import count, mix
from solver.kernel.proof import NONE, grade_of
from solver.kernel.successors import (
    MOST_FETCHES,
    MOST_SUCCESSORS,
    SUCCESSOR,
    list_successors,
    settle,
    table_of,
)
from solver.kernel.talon import can_draw_to

_UNKNOWN, _WON, _LOST = range(3)
_DEEPEST = 128
_STACK = 4 * MOST_SUCCESSORS

KNOWN = np.dtype(
    [
        ("waiting", "i8"),
        ("found", "i8"),
        ("same_hash", "i4"),
        ("cursor", "i1"),
        ("redeals", "i1"),
        ("verdict", "i2"),
    ]
)
BYTES_PER_POSITION = KNOWN.itemsize + 4
_STATE = np.dtype(
    [
        ("patience", "i8"),  # positions for one question; 0 asks none
        ("retries", "i8"),  # how often a question that ran out of patience is worth asking again
        ("ran_out", "i8"),
        ("stored", "i8"),
        ("visited", "i8"),
        ("fetches", "i8", (MOST_FETCHES,)),
        ("path", "i8", (_DEEPEST,)),  # where each open position is on the stack
    ]
)


class Memo(NamedTuple):
    state: Array
    known: Array
    slots: Array  # a hash index of `known`
    stack: Array


def new_memo(room: int, patience: int, retries: int = 0) -> Memo:
    state = np.zeros(1, _STATE)
    state["patience"], state["retries"] = patience, retries
    slots = np.zeros(1 << room.bit_length() - 1, np.int32)
    return Memo(state, np.empty(room, KNOWN), slots, np.empty(_STACK if patience else 0, SUCCESSOR))


@routine
def is_won_soon(layout: Record, tables: Memo, board: Board) -> bool:
    """Whether a win is found within the patience. Once `known` is full, every position passes."""
    memo, known, index, stack = tables.state[0], tables.known, tables.slots, tables.stack
    root = stack[0]
    root.waiting, root.cursor, root.redeals = board.waiting, board.cursor, board.redeals
    root.found = settle(board.found, board.shown, board.shown & board.waiting)
    top, depth, until = 1, 0, memo.visited + memo.patience
    while top:
        here = stack[top - 1]
        if depth and memo.path[depth - 1] == top - 1:
            _remember(memo, known, index, here, _LOST)
            top, depth = top - 1, depth - 1
            continue
        verdict = _recall(layout, known, index, here)
        if verdict == _WON:
            for level in range(depth):
                _remember(memo, known, index, stack[memo.path[level]], _WON)
            return True
        if verdict == _LOST or depth == _DEEPEST or _is_on_path(memo, stack, depth, here):
            top -= 1
            continue
        if memo.stored + 2 * _DEEPEST >= len(known):
            return True
        if memo.visited >= until or top + MOST_SUCCESSORS > len(stack):
            memo.ran_out = 1
            return False
        memo.visited += 1
        memo.path[depth], depth = top - 1, depth + 1
        top += _push_successors(layout, memo, here, stack[top:])
    return False


@helper
def _push_successors(layout: Record, memo: Record, here: Record, out: Array) -> int:
    """The most promising comes last."""
    table = table_of(layout, here.waiting, here.found, here.cursor, here.redeals)
    if is_hopeless(layout, here.waiting, here.found, table.shown, here.cursor, here.redeals):
        return 0
    total = list_successors(layout, table, memo.fetches, out)
    for at in range(total):
        out[at].card = grade_of(layout, out[at])  # which card moved is of no use here
    for last in range(total - 1, 0, -1):
        best = last
        for at in range(last):
            best = at if out[at].card < out[best].card else best
        _swap(out[best], out[last])
    return total


@helper
def _is_on_path(memo: Record, stack: Array, depth: int, here: Record) -> bool:
    """Twins can take turns on the foundations for ever, with no waiting card moved."""
    while depth and stack[memo.path[depth - 1]].waiting == here.waiting:
        depth -= 1
        if stack[memo.path[depth]].found == here.found:
            return True
    return False


@helper
def _swap(one: Record, other: Record) -> None:
    one.waiting, other.waiting = other.waiting, one.waiting
    one.found, other.found = other.found, one.found
    one.cursor, other.cursor = other.cursor, one.cursor
    one.redeals, other.redeals = other.redeals, one.redeals
    one.card, other.card = other.card, one.card


@helper
def _recall(layout: Record, known: Array, index: Array, new: Record) -> int:
    if not new.waiting:
        return _WON
    size = count(new.waiting & layout.talon)
    number = index[mix(new.waiting, new.found) & len(index) - 1]
    while number != NONE:
        old = known[number]
        if old.waiting == new.waiting and old.found == new.found:
            if old.verdict == _WON:
                if can_draw_to(layout, size, new.cursor, new.redeals, old.cursor, old.redeals):
                    return _WON
            elif can_draw_to(layout, size, old.cursor, old.redeals, new.cursor, new.redeals):
                return _LOST
        number = old.same_hash
    return _UNKNOWN


@helper
def _remember(memo: Record, known: Array, index: Array, new: Record, verdict: int) -> None:
    slot = mix(new.waiting, new.found) & len(index) - 1
    memo.stored += 1
    node = known[memo.stored]
    node.waiting, node.found, node.verdict = new.waiting, new.found, verdict
    node.cursor, node.redeals = new.cursor, new.redeals
    node.same_hash, index[slot] = index[slot], memo.stored
