"""A best-first search through the moves whose outcome is known, up to the next unseen card.

The states at which it stops are *ends*: a card turns, unseen cards are drawn, or the game is won.
"""

import numpy as np

from solver.fair.kernel.features import DESCRIPTION, describe
from solver.fair.kernel.lanes import WIDTH
from solver.fair.kernel.moves import (
    LOOK,
    MOST_MOVES,
    RAISE,
    RAISE_DRAWN,
    SHIFT,
    card_in,
    is_won,
    kind_of,
    lid_cards,
    list_moves,
    needless,
    place_in,
    play,
)
from solver.fair.kernel.network import ACTIVATIONS, chance_of, log_odds, odds_of
from solver.fair.kernel.state import (
    FIELDS,
    NOTHING,
    SETTING,
    TALON,
    UNLIMITED,
    Array,
    Record,
    State,
    banked,
    is_reserve,
    read,
    write,
)
from solver.fair.kernel.talon import PLACES, survey
from solver.jit import entry, helper, routine
from solver.kernel.masks import count, mix

MOST_NODES = 2048
_BUCKETS = 2 * MOST_NODES
_KEPT = 1 << 14
WON, LOST = 30.0, -30.0  # log odds
NO_NODE = -1
# In log odds. Without it, the network's noise would choose ends that are reached by idle moves.
MOVE_COST = 0.01
# A state that the search had no time to finish is trusted less than an end.
UNFINISHED_COST = 0.3

NODE = np.dtype(
    [
        ("state", np.int64, FIELDS),
        ("parent", np.int64),
        ("move", np.int64),
        ("odds", np.float64),
        ("cost", np.float64),
        ("is_end", np.bool_),
        # An end that was open before the last move is not tried after it: seeing the card first
        # and moving then is as good or better.
        ("tried_look", np.bool_),
        ("tried_raises", np.int64),
        ("tried_shifts", np.int64),
    ],
    align=True,
)
WORKSPACE = np.dtype(
    [
        ("activations", np.float32, (ACTIVATIONS, WIDTH)),
        ("setting", SETTING),
        ("description", DESCRIPTION),
        # The correction of the network's log odds; see `weights.CORRECTIONS`.
        ("stretch", np.float64),
        ("lift", np.float64),
        # What play-outs deal, and how far they search.
        ("unseen", np.int64),
        ("seed", np.int64),
        ("budget", np.int64),
        ("margin", np.float64),
        ("size", np.int64),  # of the last search, in nodes
        ("richest", np.int64),  # its node that gains most by stopping
        ("searches", np.int64),
        ("moves", np.int64, MOST_MOVES),
        ("row", np.uint8, PLACES),
        ("pool", np.uint8, 56),
        ("open", np.int64, MOST_NODES),
        ("promise", np.float64, MOST_NODES),
        ("visited", np.int64, _BUCKETS),  # a state's hash, under the number of the search
        # Samples and rival plans meet many of the same states. Fitting changes the weights, and
        # so must not keep what they said.
        ("keeps_odds", np.bool_),
        ("kept", [("key", np.int64), ("odds", np.float64)], _KEPT),
    ],
    align=True,
)


@routine
def evaluate(work: Record, weights: Array, state: State) -> float:
    if is_won(work.setting, state):
        return WON
    key = _key_of(work.setting, state)
    kept = work.kept[key >> 40 & _KEPT - 1]
    if kept.key != key or not work.keeps_odds:
        kept.key, kept.odds = key, _odds_by_network(work, weights, state)
    return float(kept.odds)


@helper
def _key_of(setting: Record, state: State) -> int:
    """A 64-bit hash of all that the network is told and that can change within a workspace."""
    face_up, bases, home, lids, talon, cursor, redeals, awaited = state
    cursor *= not is_reserve(setting, state)
    key = 0
    for word in (face_up, bases, home, lids, talon << 5 | cursor, redeals * 16 + awaited):
        key = _stir(key, word)
    for first in range(0, TALON, 8):
        word = 0
        for slot in range(8):
            word |= int(setting.order[first + slot]) << 8 * slot
        key = _stir(key, word)
    return key


@helper
def _stir(key: int, word: int) -> int:
    key = (key + word) * 0x2545F4914F6CDD1D
    return (key ^ key >> 32 & 0xFFFFFFFF) * 0x5851F42D4C957F2D


@helper
def _odds_by_network(work: Record, weights: Array, state: State) -> float:
    describe(work.description, work.setting, state)
    odds = log_odds(weights, work.description, work.activations)
    odds += float(work.stretch * odds + work.lift)
    if not work.setting.counts_cards:
        return odds
    # The network tells what share of the other cards will follow those that are home.
    sure = banked(work.setting, state)
    return odds_of(sure + (1 - sure) * chance_of(odds))


@helper
def _is_new(work: Record, state: State) -> bool:
    cursor = state.cursor
    if state.redeals == UNLIMITED and (work.setting.draw == 1 or cursor % 3 == 0):
        cursor = 0
    talon = ((state.talon * 32 + cursor) * 64 + state.redeals) * 16 + state.awaited
    key = mix(state.face_up * 3 + state.home, mix(state.bases, talon))
    bucket, entry = key % _BUCKETS, work.searches << 32 | key
    while work.visited[bucket] >> 32 == work.searches:
        if work.visited[bucket] == entry:
            return False
        bucket = (bucket + 1) % _BUCKETS
    work.visited[bucket] = entry
    return True


@helper
def is_progress(start: State, state: State) -> bool:
    """Whether a card has turned, been drawn unseen or left the talon, or more cards are home."""
    return bool(
        state.awaited != NOTHING
        or state.talon != start.talon
        or count(state.home) > count(start.home)
    )


@helper
def _safe_move(work: Record, state: State, moves: int) -> int:
    """The index of a move that can do no harm, so that no other needs to be tried; or -1."""
    safe = needless(state.home)
    for index in range(moves):
        kind = kind_of(work.moves[index])
        if safe >> card_in(work.moves[index]) & 1 and (
            kind == RAISE or (kind == RAISE_DRAWN and is_reserve(work.setting, state))
        ):
            return index
    return -1


@helper
def _expand(work: Record, nodes: Array, weights: Array, parent: int) -> None:
    node = nodes[parent]
    state = read(node.state)
    reach = survey(work.setting, state, work.row)
    first, last = 0, list_moves(state, reach, work.row, work.moves)
    safe, lids = _safe_move(work, state, last), lid_cards(state)
    raises, shifts, look = node.tried_raises, node.tried_shifts, node.tried_look
    if safe >= 0:
        first, last = safe, safe + 1
    else:
        raises, shifts, look = 0, 0, True
        for index in range(last):
            move = work.moves[index]
            raises |= (kind_of(move) == RAISE) << card_in(move) & lids
            shifts |= (kind_of(move) == SHIFT) << card_in(move) & lids
    for index in range(first, last):
        move = work.moves[index]
        kind, bit = kind_of(move), 1 << card_in(move)
        if safe < 0 and (
            (kind == RAISE and node.tried_raises & bit)
            or (kind == SHIFT and node.tried_shifts & bit)
            or (kind == LOOK and node.tried_look)
        ):
            continue
        after = play(work.setting, state, reach, move)
        if not _is_new(work, after):
            continue
        child = nodes[work.size]
        work.size += 1
        write(child.state, after)
        child.parent, child.move = parent, move
        child.odds = evaluate(work, weights, after)
        child.cost = node.cost + (MOVE_COST if safe < 0 else 0.0)
        child.is_end = after.awaited != NOTHING or child.odds == WON
        child.tried_raises, child.tried_shifts = raises, shifts
        child.tried_look = look and place_in(move) == 0


@routine
def search(
    work: Record, nodes: Array, weights: Array, start: State, budget: int, margin: float
) -> int:
    """The node of the best end, or NO_NODE if no progress can be made.

    It stops at `budget` nodes, or when no open state comes within `margin` of the best end. If it
    stops early, the best open state that has made progress may count as an end. Where cards
    count, so may the state with the most of them home.
    """
    work.searches += 1
    _is_new(work, start)
    root = nodes[0]
    write(root.state, start)
    root.parent, root.odds, root.cost, root.is_end = NO_NODE, WON, 0.0, is_won(work.setting, start)
    root.tried_raises, root.tried_shifts, root.tried_look = 0, 0, False
    work.size, work.richest = 1, 0
    if root.is_end:
        return 0
    best, best_promise = NO_NODE, 2 * LOST
    most_banked = banked(work.setting, start)
    least_odds = odds_of(most_banked)  # an end that promises less is worse than stopping
    waiting = current = 0
    while True:
        first = work.size
        _expand(work, nodes, weights, current)
        for index in range(first, work.size):
            node = nodes[index]
            promise = node.odds - node.cost
            if not node.is_end:
                work.open[waiting], work.promise[waiting] = index, promise
                waiting += 1
                sure = banked(work.setting, read(node.state))
                if sure > most_banked:
                    most_banked, work.richest = sure, index
            elif promise > best_promise and node.odds >= least_odds:
                best, best_promise = index, promise
        top = 0
        for index in range(1, waiting):
            if work.promise[index] > work.promise[top]:
                top = index
        if waiting == 0 or work.promise[top] + margin < best_promise:
            waiting = 0
            break
        if work.size >= min(budget, MOST_NODES - MOST_MOVES):
            break
        current = work.open[top]
        waiting -= 1
        work.open[top], work.promise[top] = work.open[waiting], work.promise[waiting]
    ended = best
    for index in range(waiting):
        promise = work.promise[index] - UNFINISHED_COST
        node = nodes[work.open[index]]
        is_gain = node.odds - UNFINISHED_COST >= least_odds and is_progress(start, read(node.state))
        if promise > best_promise and is_gain:
            best, best_promise = work.open[index], promise
    if work.richest and odds_of(most_banked) - nodes[work.richest].cost > best_promise:
        best = work.richest
        nodes[best].is_end, nodes[best].odds = True, odds_of(most_banked)
    elif best != ended:
        nodes[best].is_end = True
        nodes[best].odds -= UNFINISHED_COST
    return best


@entry
def explore(
    works: Array, nodes: Array, weights: Array, start: Array, budget: int, margin: float
) -> int:
    """`search`, for Python."""
    return search(works[0], nodes, weights, read(start), budget, margin)


@entry
def successors(works: Array, nodes: Array, start: Array) -> int:
    """Write every move, and the state after it, to `nodes`. Gives their number."""
    work, state = works[0], read(start)
    reach = survey(work.setting, state, work.row)
    moves = list_moves(state, reach, work.row, work.moves)
    for index in range(moves):
        nodes[index].move = work.moves[index]
        write(nodes[index].state, play(work.setting, state, reach, work.moves[index]))
    return moves
