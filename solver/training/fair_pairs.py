"""Lessons on what tells two rival plans apart, for `fair_fit`.

A player needs only the differences between plans, and those are far smaller than the network's
errors. Both plans are played on with the same cards, so most of the luck cancels out.
"""

import numba
import numpy as np

from solver.fair.kernel.sampling import play_out, show
from solver.fair.kernel.search import NO_NODE, search
from solver.fair.kernel.state import COLUMNS, NOTHING, UNLIMITED, Array, Record, read
from solver.jit import helper
from solver.kernel.masks import mix
from solver.training.fair_games import BUDGET, LONGEST_GAME, note, opening

DEPTH = 3  # searches that each plan is followed for
COMPARED = 8  # see `play_out`
MARGIN = 0.4  # in log odds; wider than in a play-out, so that the search finds rivals
BEHIND = 0.7  # the most that a rival may be
SETTLED = 4.0  # log odds beyond which there is little to learn


@helper
def _rival(work: Record, nodes: Array, best: int, dice: int) -> int:
    """Any other end that is close to the best, or NO_NODE."""
    chosen, found = NO_NODE, 0
    for index in range(1, work.size):
        node = nodes[index]
        if index != best and node.state[-1] != NOTHING and node.odds > nodes[best].odds - BEHIND:
            found += 1
            chosen = index if mix(dice, index) % found == 0 else chosen
    return chosen


@numba.njit(error_model="numpy")
def play_pairs(
    works: Array, nodes: Array, weights: Array, tables: Array, seed: int, margin: float,
    pairs: Array, written: int,
) -> int:  # fmt: skip
    """Play a game on each of `tables`, and write its pairs into a ring. Gives their count."""
    work, deal, target = works[0], works[0].pool.copy(), np.zeros(1)
    work.budget, work.margin = BUDGET, margin
    for game in range(len(tables)):
        state, dealt = opening(work, tables[game, 0], tables[game, 1], seed + game), COLUMNS
        deal[:] = work.pool
        for number in range(LONGEST_GAME):
            state, dealt = show(work, state, dealt)
            best = search(work, nodes, weights, state, BUDGET, MARGIN)
            if best == NO_NODE or nodes[best].odds > SETTLED:
                break
            state, work.seed = read(nodes[best].state), mix(seed + game, number)
            rival = _rival(work, nodes, best, work.seed)
            if rival == NO_NODE or state.awaited == NOTHING or nodes[best].odds < -SETTLED:
                continue
            pair, written = pairs[written % len(pairs)], written + 1
            note(pair[0], work.setting, state)
            note(pair[1], work.setting, read(nodes[rival].state))
            work.unseen = 0
            for card in deal[dealt:52]:
                work.unseen |= 1 << int(card)
            compared = COMPARED * (state.redeals == UNLIMITED)
            for side in range(2):
                play_out(works, nodes, weights, pair[side].state, DEPTH, compared, target)
                pair[side].target = target[0]
            work.pool[:] = deal
    return written
