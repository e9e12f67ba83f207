"""Dealing the unseen cards at random, and playing on without looking at them before they show."""

import numpy as np

from solver.fair.kernel.moves import turned
from solver.fair.kernel.network import chance_of, odds_of
from solver.fair.kernel.search import LOST, NO_NODE, WON, evaluate, search
from solver.fair.kernel.state import (
    NOTHING,
    TALON,
    UNLIMITED,
    UNSEEN,
    Array,
    Record,
    State,
    banked,
    is_turning,
    read,
)
from solver.jit import entry, helper, routine
from solver.kernel.masks import count, lowest, mix


@routine
def shuffle(work: Record, cards: int, seed: int) -> int:
    """Put `cards` into the pool in a random order, and count them."""
    size = 0
    while cards:
        other = mix(seed, size) * (size + 1) >> 32
        work.pool[size] = work.pool[other]
        work.pool[other] = lowest(cards)
        cards &= cards - 1
        size += 1
    return size


@routine
def show(work: Record, state: State, dealt: int) -> tuple[State, int]:
    """Give faces to the unseen cards that are on show, from the pool after its first `dealt`.

    With unlimited passes a look through the stock is free, so all of it counts as on show.
    """
    if is_turning(state):
        state = turned(state, int(work.pool[dealt]))
        dealt += 1
    slots = state.talon
    for _ in range(TALON if state.redeals == UNLIMITED else state.cursor):
        if slots and work.setting.order[lowest(slots)] == UNSEEN:
            work.setting.order[lowest(slots)] = work.pool[dealt]
            dealt += 1
        slots &= slots - 1
    return _awaiting_nothing(state), dealt


@helper
def _awaiting_nothing(state: State) -> State:
    face_up, bases, home, lids, talon, cursor, redeals, _ = state
    return State(face_up, bases, home, lids, talon, cursor, redeals, NOTHING)


@routine
def _unseen_slots(work: Record) -> int:
    slots = 0
    for slot in range(TALON):
        slots |= (work.setting.order[slot] == UNSEEN) << slot
    return slots


@helper
def _forget(work: Record, slots: int) -> None:
    while slots:
        work.setting.order[lowest(slots)] = UNSEEN
        slots &= slots - 1


@routine
def _rotate(work: Record, start: int, stop: int) -> None:
    for index in range(start + 1, stop):
        work.pool[index - 1], work.pool[index] = work.pool[index], work.pool[index - 1]


@routine
def _play_on(
    work: Record, nodes: Array, weights: Array, state: State, left: tuple[int, int], depth: int
) -> tuple[float, State, tuple[int, int], bool]:
    """Show the awaited cards and search, `depth` times.

    `left` is the part of the pool that has not been dealt. The stock is dealt from its start and
    the columns from its end, so rival plans meet the same stock whenever they turn their cards.
    Gives the log odds, the last state, what is then left, and whether the game is over.
    """
    odds, (dealt, stop) = LOST, left
    for _ in range(depth):
        if is_turning(state):
            stop -= 1
            state = turned(state, int(work.pool[stop]))
        state, dealt = show(work, state, dealt)
        best = search(work, nodes, weights, state, work.budget, work.margin)
        if best == NO_NODE:
            return odds_of(banked(work.setting, state)), state, (dealt, stop), True
        odds, state = nodes[best].odds, read(nodes[best].state)
        if odds == WON:
            break
    return odds, state, (dealt, stop), odds == WON


@entry
def play_out(
    works: Array, nodes: Array, weights: Array, start: Array, samples: int, depth: int, fan: int
) -> float:
    """The mean chance after `depth` searches, over deals of the workspace's unseen cards.

    A shuffle serves for as many samples as it has cards, each starting a card further on, so every
    card is the next to show equally often. After its first search a sample branches into `fan`
    deals of the rest. With no depth only the stock is dealt, from a new shuffle each time.
    """
    work, root = works[0], read(start)
    slots, size, total = _unseen_slots(work), count(work.unseen), 0.0
    # Numba would compile a routine again for each constant that is passed to it.
    zero, one = int(np.int64(0)), int(np.int64(1))
    for sample in range(samples):
        if depth == 0 or sample % max(size, 1) == 0:
            shuffle(work, work.unseen, work.seed + sample)
        if depth == 0 and is_turning(root):
            show(work, _awaiting_nothing(root), zero)
            total += chance_of(evaluate(work, weights, root))
        else:
            odds, state, left, is_over = _play_on(work, nodes, weights, root, (zero, size), one)
            if depth < 2 or is_over:
                total += chance_of(odds)
            else:
                later_slots, cards = _unseen_slots(work), max(left[1] - left[0], 1)
                branches = min(fan, cards)
                for branch in range(cards):
                    if branch < branches:
                        odds = _play_on(work, nodes, weights, state, left, depth - 1)[0]
                        total += chance_of(odds) / branches
                        _forget(work, later_slots)
                    _rotate(work, left[0], left[1])
        _forget(work, slots)
        _rotate(work, zero, size)
    return total / samples
