"""A second, smaller network: how many more moves a win will take, if the game is won.

Each card goes home once whatever is played, so those moves are left out. The rest are mostly
draws. The whole talon must have been seen, or dealt as a sample.
"""

from itertools import accumulate

import numpy as np

from solver.fair.kernel.moves import empty_columns, lid_cards
from solver.fair.kernel.prospects import Outlook, Prospects, look_ahead, play_passes
from solver.fair.kernel.state import COLUMNS, UNSEEN, Array, Record, State, depth_of, lid_of
from solver.fair.kernel.talon import PLACES, stops, survey
from solver.jit import helper, routine
from solver.kernel.masks import ALL, KINGS, RANK, below, count, either, lowest, next_in_suit

UNITS = 32  # in the one hidden layer
SCALE = 16  # moves for each unit of the output
_MOST_ROWS = 160

_PASSES = 4  # in which a hasty player could play a card: this one, the next two, or none of them
_WAITS = 4  # until a card fits: none, short, long, or until another card has turned
# Where a talon card lies: under so many cards of its packet in this pass, in the waste, or on top.
_SPOTS = 5
_SIZES = (
    _SPOTS * 3 * _WAITS * _WAITS,
    13 * _PASSES * 2 * 2,
    _SPOTS * _PASSES * 3 * 3 * 2,
    3 * 3 * 3 * 3 * 3 * 2,
    _SPOTS * 3 * 2 * 3 * 3,
    7 * (_PASSES + 1) * 3 * 2,
    14 * (_PASSES + 1),
    13 * 3 * 3,
    22,
    25,
    25 * 3,
    4 * 5,
)
(
    _PACKET, _RANK, _USE, _NEEDS, _SHIFTS, _LID, _LID_RANK, _HIDDEN,
    _FACE_DOWN, _TALON, _STOCK, _COLUMNS, OUTPUT,
) = accumulate(_SIZES, initial=0)  # fmt: skip
WEIGHT_ROWS = OUTPUT + 1

SUMMARY = np.dtype(
    [
        ("sums", np.float32, UNITS),
        ("size", np.int64),
        ("rows", np.uint16, _MOST_ROWS),  # of the weights, which are added up
        ("row", np.uint8, PLACES),
    ],
    align=True,
)

Passes = tuple[Prospects, Prospects, Prospects]


@routine
def moves_left(summary: Record, weights: Array, setting: Record, state: State) -> float:
    if state.lids == 0 and state.talon == 0:
        summary.size = 0
        return 0.0
    _summarise(summary, setting, state)
    return max(0.0, SCALE * output(summary, weights))


@helper
def output(summary: Record, weights: Array) -> float:
    sums = summary.sums
    for unit in range(UNITS):
        sums[unit] = 0
    for index in range(summary.size):
        row = summary.rows[index]
        for unit in range(UNITS):
            sums[unit] += weights[row, unit]
    total = 0.0
    for unit in range(UNITS):
        total += max(float(sums[unit]), 0.0) * weights[OUTPUT, unit]
    return total


@helper
def _add(summary: Record, row: int) -> None:
    summary.rows[summary.size] = row
    summary.size += 1


@helper
def _has(cards: int, card: int) -> int:
    return cards >> card & 1


@helper
def _few(cards: int) -> int:
    """0, 1, or 2 for more."""
    few: int = min(count(cards), 2)
    return few


@helper
def _cover(tops: int, place: int) -> int:
    """How many cards come out on top of the one at `place`."""
    cover: int = min(lowest(tops >> place), 2)
    return cover


@routine
def _summarise(summary: Record, setting: Record, state: State) -> None:
    reach = survey(setting, state, summary.row)
    outlook = look_ahead(setting.draw, state, reach, summary.row)
    passes = play_passes(setting.draw, state, reach, summary.row, outlook.now)
    hidden = ALL & ~(state.home | state.face_up | reach.cards)
    summary.size = 0
    _summarise_talon(summary, setting.draw, state, reach.size, reach.cards, outlook, passes)
    _summarise_columns(summary, state, hidden, outlook, passes)
    on_felt = state.bases & ~lid_cards(state) & ~KINGS
    _add(summary, _FACE_DOWN + count(hidden))
    _add(summary, _TALON + reach.size)
    _add(summary, _STOCK + (reach.size - state.cursor) * 3 + state.cursor % setting.draw)
    _add(summary, _COLUMNS + min(empty_columns(state), 3) * 5 + min(count(on_felt), 4))


@helper
def _summarise_talon(
    summary: Record, draw: int, state: State, size: int, talon: int, outlook: Outlook,
    passes: Passes,
) -> None:  # fmt: skip
    now, _, later, ever = outlook
    hidden, lids = ALL & ~(state.home | state.face_up | talon), lid_cards(state)
    this_pass, next_pass = stops(draw, state.cursor, size), stops(draw, 0, size)
    earlier = 0
    for place in range(1, size + 1):
        card = int(summary.row[place])
        bit, is_ahead = 1 << card, place >= state.cursor
        spot = _cover(this_pass, place) if place > state.cursor else 3 + is_ahead
        cover = _cover(next_pass, place)
        to_column = _has(now.room, card) + _has(later.room, card) + _has(ever.room, card)
        to_home = _has(now.due, card) + _has(later.due, card) + _has(ever.due, card)
        played = (
            _has(passes[0].drawn, card) + _has(passes[1].drawn, card) + _has(passes[2].drawn, card)
        )
        parents, children = either(bit) << RANK, either(bit) >> RANK
        use = (_few(children & lids) * 3 + _few(children & hidden)) * 2
        use += next_in_suit(bit) & lids != 0
        needs = (_few(below(card) & hidden) * 3 + _few(below(card) & talon & ~earlier)) * 3
        needs = (needs + _few(parents & hidden)) * 3 + _few(parents & earlier)
        needs = (needs * 3 + _few(parents & talon & ~earlier)) * 2 + (to_column > 0)
        shifts = (spot * 3 + cover) * 2 + (to_column + to_home > 0)
        shifts = (shifts * 3 + count(passes[0].drawn & earlier) % 3) * 3
        _add(summary, _PACKET + ((spot * 3 + cover) * _WAITS + to_column) * _WAITS + to_home)
        _add(summary, _RANK + ((card // RANK * _PASSES + played) * 2 + is_ahead) * 2 + (cover > 0))
        _add(summary, _USE + (spot * _PASSES + played) * 18 + use)
        _add(summary, _NEEDS + needs)
        _add(summary, _SHIFTS + shifts + _few(now.drawn & (now.room | now.due) & earlier))
        earlier |= bit


@helper
def _summarise_columns(
    summary: Record, state: State, hidden: int, outlook: Outlook, passes: Passes
) -> None:
    now, _, _, ever = outlook
    for column in range(COLUMNS):
        depth, card = depth_of(state.lids, column), lid_of(state.lids, column)
        if depth and card == UNSEEN:
            _add(summary, _LID_RANK + 13 * (_PASSES + 1) + min(depth - 1, _PASSES))
        elif depth:
            moved = _has(now.room | now.due & now.free, card)
            for after in passes:
                moved += _has(after.room | after.home, card)
            hope = _few(either(1 << card) << RANK & hidden) * 2 + (below(card) & hidden != 0)
            _add(summary, _LID + (depth * (_PASSES + 1) + moved) * 6 + hope)
            _add(summary, _LID_RANK + card // RANK * (_PASSES + 1) + moved)
    while hidden:
        card = lowest(hidden)
        hidden &= hidden - 1
        to_column = _has(now.room, card) + _has(ever.room, card)
        to_home = _has(now.due, card) + _has(ever.due, card)
        _add(summary, _HIDDEN + (card // RANK * 3 + to_column) * 3 + to_home)
