"""What the network is told: for each card that is not home, a few rows of its weights.

No row names a suit. Each describes the card by where it and its relatives lie and by their
prospects, so what is learned about one suit holds for all. A row's number is put together like
the digits of a number, each with a base of its own.
"""

from itertools import accumulate

import numpy as np

from solver.fair.kernel.moves import empty_columns
from solver.fair.kernel.prospects import Outlook, Prospects, above, look_ahead, play_passes
from solver.fair.kernel.state import (
    COLUMNS,
    DRAWN,
    UNLIMITED,
    Record,
    State,
    depth_of,
    is_reserve,
    is_turning,
    lid_of,
)
from solver.fair.kernel.tallies import (
    SIZE,
    Tally,
    of_child,
    of_next_in_suit,
    of_parent,
    of_previous_in_suit,
    of_twin,
    ones,
    paired,
    put,
)
from solver.fair.kernel.talon import PLACES, Reach, places_of, stops, survey
from solver.jit import helper, routine
from solver.kernel.masks import ALL, KINGS, RANK, count, either, next_in_suit

# A *lid* is a face-up card that lies on face-down ones.
_KINDS = 4  # unseen or face down; in the talon; on a parent; the lowest face-up card of a column
# Home; hidden; in the talon, out of reach or within it; on a parent; on the felt; a lid on one or
# two cards, or on more.
_SPOTS = 8
_DEPTHS = 12  # the spots again, with a lid on each number of cards
# Home; then hidden, in the talon, face up and a lid, each without and with a prospect of moving.
_FATES = 9
_SPOT_PAIRS, _FATE_PAIRS = _SPOTS * (_SPOTS + 1) // 2, _FATES * (_FATES + 1) // 2
_STAGES = 9 * 5  # of the game: by face-down cards, or by redeals and unseen stock

# How many rows each feature has, in the order of the names below.
_CARD_SIZES = (
    13 * _DEPTHS,
    _SPOTS * _SPOTS * 2 * 2,
    _KINDS * (_SPOT_PAIRS + 3) * 2,
    _FATES * _FATE_PAIRS,
    _FATES * _FATE_PAIRS,
    _KINDS * 4 * 4 * 4,
    _KINDS * _FATES * _FATES,
    _DEPTHS * 5 * 5,
    _KINDS * 5 * 5 * 5,
    _FATES * _STAGES,
    _FATES * 4 * 4 * 4,
)
_TALON_SIZES = (3 * 3 * 4 * 4 * 3, 3 * 3 * 4 * 4 * 3, 3 * 2 * 4 * 3 * 3 * 2 * 4, 4 * 4 * 4 * 3)
_TABLE_SIZES = (22, 2 * 25, 2 * 25, 8 * 4, 2 * 5 * 25)
(
    _RANK, _TWIN, _PARENT_SPOTS, _PARENT_FATES, _CHILD_FATES, _LOWER_IN_SUIT, _SUIT_NEIGHBOURS,
    _WAIT, _WAIT_TO_BE_FREE, _STAGE, _PASS_TO_MOVE,
    _PACKET, _EARLIER, _THIS_PASS, _RELATIVES,
    _FACE_DOWN, _TALON_SIZE, _UNSEEN_TALON, _AWAITED, _PASSES,
    FEATURES,
) = accumulate(_CARD_SIZES + _TALON_SIZES + _TABLE_SIZES, initial=0)  # fmt: skip
CARD_ROWS, TALON_ROWS, TABLE_ROWS = len(_CARD_SIZES), len(_TALON_SIZES), len(_TABLE_SIZES)

DESCRIPTION = np.dtype(
    [
        ("card_rows", np.uint16, (CARD_ROWS, SIZE)),
        ("talon_rows", np.uint16, (TALON_ROWS, SIZE)),  # by place
        ("table_rows", np.uint16, TABLE_ROWS),
        ("cards", np.int64),  # those that have rows
        ("ordered", np.int64),  # those that also have talon rows
        ("places", np.uint8, SIZE),  # by card
        ("row", np.uint8, PLACES),
    ],
    align=True,
)
_RANK_BITS = tuple(
    sum(1 << card for card in range(52) if card // RANK & bit) for bit in (1, 2, 4, 8)
)


@routine
def describe(description: Record, setting: Record, state: State) -> None:
    reach = survey(setting, state, description.row)
    outlook = look_ahead(setting.draw, state, reach, description.row)
    description.cards, description.ordered = ALL & ~state.home, 0
    passes = outlook.ever, outlook.ever, outlook.ever
    if not is_reserve(setting, state):
        passes = play_passes(setting.draw, state, reach, description.row, outlook.now)
        description.ordered = reach.cards
        _describe_talon(description, setting.draw, state, reach, outlook)
        _describe_relatives(description, setting.draw, reach)
    unseen = reach.size - count(reach.cards)
    face_down = count(description.cards & ~state.face_up) - reach.size
    if state.redeals == UNLIMITED:
        stage = face_down // 3
    else:
        stage = min(state.redeals, 4) * 9 + (unseen + 2) // 3
    _describe_cards(description, state, reach.cards, outlook, passes, stage)
    awaited = depth_of(state.lids, state.awaited) if is_turning(state) else 0
    awaited += 7 * (state.awaited == DRAWN)
    single = setting.draw == 1
    rows = description.table_rows
    rows[0] = _FACE_DOWN + face_down
    rows[1] = _TALON_SIZE + single * 25 + reach.size
    rows[2] = _UNSEEN_TALON + single * 25 + unseen
    rows[3] = _AWAITED + awaited * 4 + min(empty_columns(state), 3)
    rows[4] = _PASSES
    if state.redeals != UNLIMITED:
        rows[4] += (single * 5 + min(state.redeals, 4)) * 25 + reach.size - state.cursor


@helper
def _describe_cards(
    description: Record,
    state: State,
    talon: int,
    outlook: Outlook,
    passes: tuple[Prospects, Prospects, Prospects],
    stage: int,
) -> None:
    now, soon, later, ever = outlook
    depth, lids, deep_lids = ones(0), 0, 0
    for column in range(COLUMNS):
        face_down = depth_of(state.lids, column)
        lid = (face_down > 0) << lid_of(state.lids, column)
        depth = depth + ones(lid) * face_down
        lids, deep_lids = lids | lid, deep_lids | lid * (face_down > 2)
    shown = state.face_up
    hidden = ALL & ~(state.home | shown | talon)
    kind = ones(talon) + ones(shown) * 2 + ones(state.bases)
    ground = ones(hidden) + ones(talon) * 2 + ones(now.drawn) + ones(shown) * 4 + ones(state.bases)
    spot, own = ground + ones(lids) + ones(deep_lids), ground + depth
    movable = (ever.room | ever.due) & (hidden | ever.drawn) | (ever.room | ever.home) & lids
    fate = ones(hidden) + ones(talon) * 3 + ones(shown) * 5 + ones(lids) * 2
    fate = fate + ones(movable | ever.free & shown & ~lids)
    fits = ones(now.room)
    # These count down from 4, for a card that can go at once, to 0 for one that never can.
    to_column = fits + ones(soon.room) + ones(later.room) + ones(ever.room)
    to_home = ones(now.due) + ones(soon.due) + ones(later.due) + ones(ever.due)
    to_hand = ones(now.drawn | now.free & shown) + ones(soon.drawn | soon.free & shown)
    to_hand = (
        to_hand + ones(later.drawn | later.free & shown) + ones(ever.drawn | ever.free & shown)
    )
    rank = ones(_RANK_BITS[0]) + ones(_RANK_BITS[1]) * 2 + ones(_RANK_BITS[2]) * 4
    rank = rank + ones(_RANK_BITS[3]) * 8
    # In place of its parents, a King is told of the empty columns.
    parents = of_parent(paired(spot)) + ones(KINGS) * (_SPOT_PAIRS + min(empty_columns(state), 2))
    lower = (_lower_in_suit(hidden) * 4 + _lower_in_suit(talon)) * 4 + _lower_in_suit(shown)
    neighbours = of_previous_in_suit(fate) * _FATES + of_next_in_suit(fate)
    rows = description.card_rows
    put(rows, 0, rank * _DEPTHS + own + _RANK)
    put(rows, 1, ((spot * _SPOTS + of_twin(spot)) * 2 + ones(now.free)) * 2 + fits + _TWIN)
    put(rows, 2, (kind * (_SPOT_PAIRS + 3) + parents) * 2 + fits + _PARENT_SPOTS)
    put(rows, 3, fate * _FATE_PAIRS + of_parent(paired(fate)) + _PARENT_FATES)
    put(rows, 4, fate * _FATE_PAIRS + of_child(paired(fate)) + _CHILD_FATES)
    put(rows, 5, kind * 64 + lower + _LOWER_IN_SUIT)
    put(rows, 6, kind * (_FATES * _FATES) + neighbours + _SUIT_NEIGHBOURS)
    put(rows, 7, (own * 5 + to_column) * 5 + to_home + _WAIT)
    put(rows, 8, ((kind * 5 + to_hand) * 5 + to_column) * 5 + to_home + _WAIT_TO_BE_FREE)
    put(rows, 9, fate * _STAGES + (stage + _STAGE))
    in_passes = ones(0)
    for after in passes:
        in_passes = in_passes + ones(after.room) * 16 + ones(after.due) * 4 + ones(after.drawn)
    put(rows, 10, fate * 64 + in_passes + _PASS_TO_MOVE)


@helper
def _lower_in_suit(cards: int) -> Tally:
    """For each card, how many of `cards` must go home before it, up to three."""
    one = _higher_in_suit(cards)
    two = _higher_in_suit(cards & one)
    return ones(one) + ones(two) + ones(_higher_in_suit(cards & two))


@helper
def _higher_in_suit(cards: int) -> int:
    higher = next_in_suit(cards)
    higher |= next_in_suit(higher)
    higher |= higher << 2 * RANK
    higher |= higher << 4 * RANK
    return (higher | higher << 8 * RANK) & ALL


@helper
def _describe_talon(
    description: Record, draw: int, state: State, reach: Reach, outlook: Outlook
) -> None:
    now, ever, row = outlook.now, outlook.ever, description.row
    hidden = ALL & ~(state.home | state.face_up | reach.cards)
    wanted = ever.room | ever.due
    fit_now, fit_ever = places_of(row, reach, now.room | now.due), places_of(row, reach, wanted)
    hoped = either(hidden) >> RANK | next_in_suit(hidden & ever.due)
    fit_with_luck = places_of(row, reach, wanted | hoped)
    open_now, open_ever = fit_now & now.places, fit_ever & ever.places
    stuck = (2 << reach.size) - 2 & ~open_ever
    # How well each of the next two cards fits. They may come out on top of this one.
    first = ones(fit_now >> 1) + ones(fit_ever >> 1) + ones(fit_with_luck >> 1)
    second = ones(fit_now >> 2) + ones(fit_ever >> 2) + ones(fit_with_luck >> 2)
    own = _cover(stops(draw, 0, reach.size)) * 3 + ones(fit_ever) + ones(open_ever)
    shifts_now = ones(above(open_now, 1)) + ones(above(open_now, 2))
    shifts_ever = ones(above(open_ever, 1)) + ones(above(open_ever, 2))
    earlier = _pairs_below(stuck) * 4 + _pairs_below(open_ever)
    redeals = 3 if state.redeals == UNLIMITED else min(state.redeals, 3)
    this_pass = _cover(stops(draw, state.cursor, reach.size)) * 2 + ones((2 << state.cursor) - 1)
    this_pass = ((this_pass * 4 + first) * 3 + shifts_now) * 3 + ones(fit_now) + ones(fit_ever)
    rows = description.talon_rows
    put(rows, 0, ((own * 4 + first) * 4 + second) * 3 + shifts_ever + _PACKET)
    put(rows, 1, (own * 16 + earlier) * 3 + shifts_now + _EARLIER)
    put(rows, 2, this_pass * 8 + (redeals * 2 + (draw == 1) + _THIS_PASS))


@helper
def _describe_relatives(description: Record, draw: int, reach: Reach) -> None:
    """Where in the talon each card's parents, children and predecessor in the suit lie."""
    before, on_top, covers = reach.cards, 0, 0
    for place in range(reach.size, 0, -1):
        card = description.row[place] & 63
        if place % draw == 0:
            on_top = covers = 0
        before &= ~(1 << card)
        twins = 3 << (card & ~1)
        number = 0
        for relatives in (twins << RANK, twins >> RANK, 1 << (card ^ 2) >> RANK):
            where = (relatives & reach.cards != 0) + (relatives & before != 0)
            number = number * 4 + (3 if relatives & on_top else where)
        description.talon_rows[3, place] = _RELATIVES + number * 3 + covers
        description.places[card] = place
        on_top, covers = on_top | 1 << card & ALL, covers + 1


@helper
def _cover(tops: int) -> Tally:
    """For each place, how many cards come out on top of it, up to two."""
    return ones(~tops) + ones(~(tops | tops >> 1))


@helper
def _pairs_below(places: int) -> Tally:
    return ones(above(places, 2)) + ones(above(places, 4)) + ones(above(places, 6))
