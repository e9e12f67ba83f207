"""The search of `search.py` again, for unlimited passes and with a price on every move.

A state's *worth* is its chance, less a share for each move that leads to it and each that
`moves_left` expects after it. So it matters here where the stock has been drawn to.
"""

import numpy as np

from solver.fair.kernel.moves import (
    MOST_MOVES,
    RAISE,
    RAISE_DRAWN,
    SHIFT,
    TAKE_BACK,
    card_in,
    kind_of,
    lid_cards,
    list_moves,
    needless,
    place_in,
    play,
    turned,
)
from solver.fair.kernel.moves_left import SUMMARY, moves_left
from solver.fair.kernel.network import chance_of
from solver.fair.kernel.sampling import shuffle
from solver.fair.kernel.search import NO_NODE, UNFINISHED_COST, evaluate, is_progress
from solver.fair.kernel.state import (
    FIELDS,
    NOTHING,
    TALON,
    UNSEEN,
    Array,
    Record,
    State,
    read,
    write,
)
from solver.fair.kernel.talon import Reach, survey
from solver.jit import entry, helper, routine
from solver.kernel.masks import RANK, either, lowest, mix

MOST_STOPS = 1024
_BUCKETS = 2 * MOST_STOPS
_MOVES_IN_MARGIN = 20  # for each unit of it, which is otherwise in log odds

STOP = np.dtype(
    [
        ("state", np.int64, FIELDS),
        ("parent", np.int64),
        ("move", np.int64),
        ("spent", np.int64),  # moves from the start, but for those that send a card home
        ("left", np.float64),
        ("chance", np.float64),
        ("worth", np.float64),
        ("is_end", np.bool_),
        # A card that could turn before the last move is not turned after it, as in `search.py`.
        ("tried_raises", np.int64),
        ("tried_shifts", np.int64),
    ],
    align=True,
)
LEDGER = np.dtype(
    [
        ("summary", SUMMARY),
        ("price", np.float64),  # the share of the chance that one move is worth
        ("covered", np.int64),  # the face-up cards that have another on them at the start
        ("size", np.int64),
        ("open", np.int16, MOST_STOPS),
        ("visited", np.int16, _BUCKETS),  # the number of a stop, plus 1
        ("stops", STOP, MOST_STOPS),
    ],
    align=True,
)


@helper
def worth_of(chance: float, moves: float, price: float) -> float:
    """Each move takes off the share `price`. The power is by squaring, as in `chance_of`."""
    kept = 1 / (1 + price * moves / 64)
    for _ in range(6):
        kept *= kept
    return chance * kept


@helper
def _cost(ledger: Record, draw: int, state: State, reach: Reach, move: int) -> int:
    kind, card, place = kind_of(move), card_in(move), place_in(move)
    if kind == RAISE:
        # What lies on the card must first hop over to its twin.
        loaded = either(state.face_up & ~state.bases) << RANK
        return int((ledger.covered & loaded) >> card & 1)
    if not place:
        return 2 if kind == TAKE_BACK else 1
    draws = (place - state.cursor + draw - 1) // draw
    if reach.later >> place & 1:
        draws = (reach.size - state.cursor + draw - 1) // draw + (place + draw - 1) // draw
    return draws + (kind != RAISE_DRAWN)


@helper
def _is_cheapest_way(ledger: Record, state: State, spent: int) -> bool:
    """If so, the next stop is noted as the way to `state`."""
    talon = (state.talon * 32 + state.cursor) * 16 + state.awaited
    bucket = mix(state.face_up * 3 + state.home, mix(state.bases, talon)) % _BUCKETS
    while ledger.visited[bucket]:
        other = ledger.stops[ledger.visited[bucket] - 1]
        if read(other.state) == state:
            if other.spent <= spent:
                return False
            other.worth, other.is_end = -1.0, False
            break
        bucket = (bucket + 1) % _BUCKETS
    ledger.visited[bucket] = ledger.size + 1
    return True


@helper
def _safe_move(work: Record, state: State, moves: int) -> int:
    """The index of a move that costs neither a chance nor a move; or -1."""
    safe = needless(state.home)
    for index in range(moves):
        move = work.moves[index]
        is_on_top = work.setting.draw == 1 and place_in(move) == state.cursor
        if safe >> card_in(move) & 1 and (
            kind_of(move) == RAISE or (kind_of(move) == RAISE_DRAWN and is_on_top)
        ):
            return index
    return -1


@helper
def _expand(work: Record, ledger: Record, weights: Array, lengths: Array, parent: int) -> None:
    stop = ledger.stops[parent]
    state = read(stop.state)
    reach = survey(work.setting, state, work.row)
    first, last = 0, list_moves(state, reach, work.row, work.moves)
    safe, lids = _safe_move(work, state, last), lid_cards(state)
    raises, shifts = stop.tried_raises, stop.tried_shifts
    if safe >= 0:
        first, last = safe, safe + 1
    else:
        raises = shifts = 0
        for index in range(last):
            move = work.moves[index]
            raises |= (kind_of(move) == RAISE) << card_in(move) & lids
            shifts |= (kind_of(move) == SHIFT) << card_in(move) & lids
    for index in range(first, last):
        move = work.moves[index]
        kind, bit = kind_of(move), 1 << card_in(move)
        if safe < 0 and (
            (kind == RAISE and stop.tried_raises & bit)
            or (kind == SHIFT and stop.tried_shifts & bit)
        ):
            continue
        after = play(work.setting, state, reach, move)
        spent = stop.spent + _cost(ledger, work.setting.draw, state, reach, move)
        if not _is_cheapest_way(ledger, after, spent):
            continue
        child = ledger.stops[ledger.size]
        ledger.size += 1
        write(child.state, after)
        child.parent, child.move, child.spent = parent, move, spent
        child.chance = chance_of(evaluate(work, weights, after))
        child.left = moves_left(ledger.summary, lengths, work.setting, after)
        child.worth = worth_of(child.chance, spent + child.left, ledger.price)
        child.is_end = after.awaited != NOTHING
        child.tried_raises, child.tried_shifts = raises, shifts


@routine
def search(
    work: Record, ledger: Record, weights: Array, lengths: Array, start: State, budget: int,
    margin: float,
) -> int:  # fmt: skip
    """The stop of the worthiest end, or NO_NODE. `budget` and `margin` are as in `search.py`."""
    stops = ledger.stops
    for bucket in range(_BUCKETS):
        ledger.visited[bucket] = 0
    ledger.size = 0
    _is_cheapest_way(ledger, start, ledger.size)
    root = stops[0]
    write(root.state, start)
    root.parent, root.spent, root.worth, root.is_end = NO_NODE, 0, 0.0, False
    root.tried_raises = root.tried_shifts = 0
    ledger.size = 1
    best, bar = NO_NODE, -0.5
    waiting = current = 0
    while True:
        first = ledger.size
        _expand(work, ledger, weights, lengths, current)
        for index in range(first, ledger.size):
            if not stops[index].is_end:
                ledger.open[waiting] = index
                waiting += 1
            elif best == NO_NODE or stops[index].worth > stops[best].worth:
                best = index
                doubt = 1 - stops[best].chance + _MOVES_IN_MARGIN * ledger.price
                bar = stops[best].worth / (1 + margin * doubt)
        top = 0
        for index in range(1, waiting):
            if stops[ledger.open[index]].worth > stops[ledger.open[top]].worth:
                top = index
        if waiting == 0 or stops[ledger.open[top]].worth < bar:
            return best
        if ledger.size >= min(budget, MOST_STOPS - MOST_MOVES):
            break
        current = ledger.open[top]
        waiting -= 1
        ledger.open[top] = ledger.open[waiting]
    ended, bar = best, -0.5 if best == NO_NODE else stops[best].worth
    for index in range(waiting):
        stop = stops[ledger.open[index]]
        stop.worth /= 1 + UNFINISHED_COST * (1 - stop.chance + _MOVES_IN_MARGIN * ledger.price)
        if stop.worth > bar and is_progress(start, read(stop.state)):
            best, bar = ledger.open[index], stop.worth
    if best != ended:
        stops[best].is_end = True
    return best


@entry
def explore(
    works: Array, ledgers: Array, weights: Array, lengths: Array, start: Array, budget: int,
    margin: float,
) -> int:  # fmt: skip
    """`search`, for Python."""
    return search(works[0], ledgers[0], weights, lengths, read(start), budget, margin)


@entry
def moves_after_turn(
    works: Array, ledgers: Array, weights: Array, lengths: Array, start: Array, budget: int,
    margin: float,
) -> float:  # fmt: skip
    """`moves_left`, by a search after each card that may turn. Likelier wins count for more."""
    work, ledger, state = works[0], ledgers[0], read(start)
    unseen, moves, chances = work.unseen, 0.0, 0.0
    while unseen:
        best = search(work, ledger, weights, lengths, turned(state, lowest(unseen)), budget, margin)
        unseen &= unseen - 1
        if best != NO_NODE:
            stop = ledger.stops[best]
            moves, chances = moves + stop.chance * (stop.spent + stop.left), chances + stop.chance
    return moves / chances if chances else moves_left(ledger.summary, lengths, work.setting, state)


@entry
def mean_moves_left(
    works: Array, ledgers: Array, lengths: Array, start: Array, samples: int
) -> float:
    """Over deals of the unseen cards of the talon, which are the same for every `start`."""
    work, state, total = works[0], read(start), 0.0
    unseen_slots = 0
    for slot in range(TALON):
        unseen_slots |= (work.setting.order[slot] == UNSEEN) << slot
    for sample in range(samples):
        shuffle(work, work.unseen, work.seed + sample)
        dealt = 0
        for slot in range(TALON):
            if (unseen_slots & state.talon) >> slot & 1:
                work.setting.order[slot] = work.pool[dealt]
                dealt += 1
        total += moves_left(ledgers[0].summary, lengths, work.setting, state)
    for slot in range(TALON):
        if unseen_slots >> slot & 1:
            work.setting.order[slot] = UNSEEN
    return total / samples
