"""Dealing the unseen cards at random, and playing on without looking at them before they show."""

from solver.fair.kernel.moves import turned
from solver.fair.kernel.network import chance_of
from solver.fair.kernel.search import LOST, NO_NODE, WON, evaluate, search
from solver.fair.kernel.state import (
    NOTHING,
    TALON,
    UNLIMITED,
    UNSEEN,
    Array,
    Record,
    State,
    is_turning,
    read,
)
from solver.jit import entry, helper, routine
from solver.kernel.masks import lowest, mix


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
def show(work: Record, state: State, dealt: int, size: int) -> tuple[State, int]:
    """Give faces to the unseen cards that are on show, from the pool of `size` at `dealt`.

    With unlimited passes a look through the stock is free, so all of it counts as on show.
    """
    if is_turning(state):
        state = turned(state, int(work.pool[dealt % size]))
        dealt += 1
    slots = state.talon
    for _ in range(TALON if state.redeals == UNLIMITED else state.cursor):
        if slots and work.setting.order[lowest(slots)] == UNSEEN:
            work.setting.order[lowest(slots)] = work.pool[dealt % size]
            dealt += 1
        slots &= slots - 1
    return awaiting(state, NOTHING), dealt


@helper
def awaiting(state: State, awaited: int) -> State:
    face_up, bases, home, lids, talon, cursor, redeals, _ = state
    return State(face_up, bases, home, lids, talon, cursor, redeals, awaited)


@entry
def play_out(
    works: Array,
    nodes: Array,
    weights: Array,
    start: Array,
    unseen: int,
    seed: int,
    depth: int,
    budget: int,
    margin: float,
    chances: Array,
) -> None:
    """Fill `chances` with the chance after `depth` searches, each on another deal of `unseen`.

    One shuffle serves for as many deals as it has cards, each starting a card further on. So every
    card is the next to show equally often. With no depth, only the stock is dealt.
    """
    work = works[0]
    hidden_slots = 0
    for slot in range(TALON):
        hidden_slots |= (work.setting.order[slot] == UNSEEN) << slot
    size = 1
    for sample in range(len(chances)):
        if sample % size == 0:
            size = max(1, shuffle(work, unseen, seed + sample))
        state, dealt, odds = read(start), sample, 0.0
        if depth == 0 and is_turning(state):
            show(work, awaiting(state, NOTHING), dealt, size)
            odds = evaluate(work, weights, state)
        else:
            for _ in range(max(depth, 1)):
                state, dealt = show(work, state, dealt, size)
                best = search(work, nodes, weights, state, budget, margin)
                odds = LOST if best == NO_NODE else nodes[best].odds
                if odds in (LOST, WON):
                    break
                state = read(nodes[best].state)
        chances[sample] = chance_of(odds)
        for slot in range(TALON):
            if hidden_slots >> slot & 1:
                work.setting.order[slot] = UNSEEN
