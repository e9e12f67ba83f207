"""Dealing the unseen cards at random, and playing on without looking at them before they show."""

import numpy as np

from solver.fair.kernel.moves import turned
from solver.fair.kernel.network import chance_of
from solver.fair.kernel.search import NO_NODE, WON, evaluate, search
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


@helper
def _rotate(work: Record, size: int) -> None:
    for index in range(1, size):
        work.pool[index - 1], work.pool[index] = work.pool[index], work.pool[index - 1]


@helper
def _luck(work: Record, weights: Array, state: State, cards: Array) -> float:
    """How much better it is that the last of `cards` turns than any of them. It averages 0."""
    total = last = 0.0
    for index in range(len(cards)):
        last = chance_of(evaluate(work, weights, turned(state, int(cards[index]))))
        total += last
    return last - total / len(cards)


@helper
def _play_on(
    work: Record, nodes: Array, weights: Array, state: State, depth: int, compared: int
) -> float:
    """Show the awaited cards and search, `depth` times. Gives the mean of the searches' chances.

    A later search knows more than an earlier one but has had more luck, so their mean is a better
    guide than the last. The stock is dealt from the pool's start and the columns from its end, so
    rival plans meet the same stock whenever they turn their cards. Each card that turns is
    `compared` with so many that might have, and its luck is taken off the later chances.
    """
    total, luck, dealt, kept = 0.0, 0.0, int(np.int64(0)), count(work.unseen)
    for done in range(depth):
        if is_turning(state):
            if compared:
                luck += _luck(work, weights, state, work.pool[max(dealt, kept - compared) : kept])
            kept -= 1
            state = turned(state, int(work.pool[kept]))
        state, dealt = show(work, state, dealt)
        best = search(work, nodes, weights, state, work.budget, work.margin)
        if best == NO_NODE or nodes[best].odds == WON:
            result = banked(work.setting, state) if best == NO_NODE else 1.0
            return (total + (result - luck) * (depth - done)) / depth
        total, state = total + chance_of(nodes[best].odds) - luck, read(nodes[best].state)
    return total / depth


@entry
def play_out(
    works: Array, nodes: Array, weights: Array, start: Array, depth: int, compared: int,
    chances: Array,
) -> None:  # fmt: skip
    """Fill `chances`, each from `depth` searches of another deal of the workspace's unseen cards.

    A shuffle serves for as many samples as it has cards, each starting a card further on, so every
    card is the next to show equally often. With no depth only the stock is dealt, from a new
    shuffle each time.
    """
    work, root = works[0], read(start)
    slots, size = _unseen_slots(work), count(work.unseen)
    # Numba would compile a routine again for each constant that is passed to it.
    zero = int(np.int64(0))
    for sample in range(len(chances)):
        if depth == 0 or sample % max(size, 1) == 0:
            shuffle(work, work.unseen, work.seed + sample)
        if depth == 0 and is_turning(root):
            show(work, _awaiting_nothing(root), zero)
            chances[sample] = chance_of(evaluate(work, weights, root))
        else:
            chances[sample] = _play_on(work, nodes, weights, root, max(depth, 1), compared)
        _forget(work, slots)
        _rotate(work, size)
