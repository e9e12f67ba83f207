"""Lessons on what tells rival plans apart, for `fair_fit`.

A player needs only the differences between plans, and those are far smaller than the network's
errors. The rivals are all played on with the same cards, so most of the luck cancels out.
"""

import numba
import numpy as np

from solver.fair.kernel.sampling import play_out, show
from solver.fair.kernel.search import NO_NODE, search
from solver.fair.kernel.state import COLUMNS, NOTHING, UNLIMITED, Array, Record, read
from solver.jit import helper
from solver.kernel.masks import mix
from solver.training.fair_games import BUDGET, LESSON, LONGEST_GAME, note, opening

MOST_RIVALS = 5
RIVALS = np.dtype([("size", np.int64), ("lessons", LESSON, MOST_RIVALS)], align=True)
COMPARED = 8  # see `play_out`
# In log odds.
MARGIN = 0.4  # wider than in a play-out, so that the search finds rivals
BEHIND = 0.7  # the most that a rival may be
JITTER = 0.4  # on the ranking, so that plans which the network underrates get their turn
SETTLED = 4.5  # beyond which there is little to learn


@helper
def _gather(work: Record, nodes: Array, best: int, rivals: Record) -> None:
    """The best end, and the likeliest of the others."""
    ranks = work.promise  # which the search has finished with
    for index in range(work.size):
        node = nodes[index]
        is_close = node.state[-1] != NOTHING and node.odds > nodes[best].odds - BEHIND
        ranks[index] = node.odds + JITTER * mix(work.seed, index) / 2**32 if is_close else -np.inf
    top, rivals.size = best, 0
    while rivals.size < MOST_RIVALS and ranks[top] > -np.inf:
        note(rivals.lessons[rivals.size], work.setting, read(nodes[top].state))
        rivals.size += 1
        ranks[top] = -np.inf
        for index in range(work.size):
            top = index if ranks[index] > ranks[top] else top


@numba.njit(error_model="numpy")
def play_rivals(
    works: Array, nodes: Array, weights: Array, tables: Array, seed: int, margin: float,
    depth: int, ring: Array, written: int,
) -> int:  # fmt: skip
    """Play a game on each of `tables`, and write its sets of rivals into a ring, each followed
    for `depth` searches. Gives the number of sets written so far."""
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
            if state.awaited == NOTHING or nodes[best].odds < -SETTLED:
                continue
            rivals = ring[written % len(ring)]
            _gather(work, nodes, best, rivals)
            if rivals.size == 1:
                continue
            written, work.unseen = written + 1, 0
            for card in deal[dealt:52]:
                work.unseen |= 1 << int(card)
            compared = COMPARED * (state.redeals == UNLIMITED)
            for index in range(rivals.size):
                lesson = rivals.lessons[index]
                play_out(works, nodes, weights, lesson.state, depth, compared, target)
                lesson.target = target[0]
            work.pool[:] = deal
    return written
