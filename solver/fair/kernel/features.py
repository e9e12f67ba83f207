"""What the network is told: for each card that is not home, a few rows of its weights.

No row names a suit. Each describes the card by where it and its relatives lie, so what is learned
about one suit holds for all.
"""

from itertools import accumulate

import numpy as np

from solver.fair.kernel.moves import empty_columns, uncovered, with_room
from solver.fair.kernel.state import (
    COLUMNS,
    DRAWN,
    TALON,
    UNLIMITED,
    UNSEEN,
    Record,
    State,
    depth_of,
    is_reserve,
    is_turning,
    lid_of,
)
from solver.fair.kernel.talon import Reach, survey
from solver.jit import helper, routine
from solver.kernel.masks import ALL, RANK, count, either, lowest, next_in_suit, playable

# Where a card lies. A lid is a face-up card on face-down ones.
HOME, HIDDEN, IN_REACH, OUT_OF_REACH, ON_PARENT, ON_FELT, LOW_LID, HIGH_LID = range(8)
SPOTS = 8
_KIND = np.array([0, 0, 1, 1, 2, 3, 3, 3], np.uint8)  # hidden, talon, on a parent, base
KINDS = 4
# Twins are alike as parents or children, so the order of their two spots is dropped.
_PAIR = np.array(
    [max(a, b) * (max(a, b) + 1) // 2 + min(a, b) for a in range(SPOTS) for b in range(SPOTS)],
    np.uint8,
)
PAIRS = 36
_EDGE = 2 * RANK  # room before the Aces and after the Kings, whose missing relatives count as home

_SIZES = (
    13 * 12,  # rank and spot
    SPOTS * SPOTS * 4,  # twin
    KINDS * (PAIRS + 3) * 2,  # parents
    KINDS * PAIRS,  # children
    KINDS * 64,  # lower cards of the suit
    KINDS * PAIRS,  # grandparents
    KINDS * SPOTS * SPOTS,  # neighbours in the suit
    3 * 4 * 4 * 3,  # the cards that come out with a talon card
    4 * 3 * 2 * 3 * 2,  # its place in this pass
    TALON * 3,  # its place in the next
    4 * 4 * 4,  # its relatives in the talon
    22,  # face-down cards
    2 * 25,  # talon cards
    2 * 25,  # unseen talon cards
    8 * 4,  # what is awaited, and empty columns
    2 * 5 * 25,  # what is left of the passes
)
(
    _OWN, _TWIN, _PARENTS, _CHILDREN, _LOWER, _GRANDPARENTS, _NEIGHBOURS,
    _PACKET, _THIS_PASS, _NEXT_PASS, _RELATIVES,
    _FACE_DOWN, _TALON_SIZE, _UNSEEN_TALON, _AWAITED, _PASSES, FEATURES,
) = accumulate(_SIZES, initial=0)  # fmt: skip
CARD_ROWS, TALON_ROWS, TABLE_ROWS = 7, 4, 5

DESCRIPTION = np.dtype(
    [
        ("cards", np.int64),  # those that have rows
        ("ordered", np.int64),  # those that also have talon rows
        ("card_rows", np.uint16, (52, CARD_ROWS + TALON_ROWS)),
        ("table_rows", np.uint16, TABLE_ROWS),
        ("spots", np.uint8, 52 + 2 * _EDGE),
        ("depths", np.uint8, 64),
        ("row", np.uint8, TALON + 3),
    ],
    align=True,
)


@helper
def _cards_at(description: Record, places: int) -> int:
    cards = 0
    while places:
        cards |= 1 << description.row[lowest(places)]
        places &= places - 1
    return cards


@helper
def _pair_at(description: Record, card: int) -> int:
    first = np.uint64(_EDGE + (card & ~1))
    spots = description.spots
    return int(_PAIR[np.uint64(spots[first] * SPOTS + spots[first + np.uint64(1)])])


@helper
def _describe_cards(description: Record, state: State, talon: int, in_reach: int) -> None:
    spots, depths = description.spots, description.depths
    for card in range(52):
        held = (talon >> card & 1) * (OUT_OF_REACH - HIDDEN) - (in_reach >> card & 1)
        shown = (state.face_up >> card & 1) * (ON_PARENT - HIDDEN) + (state.bases >> card & 1)
        spots[_EDGE + card] = HIDDEN + held + shown - (state.home >> card & 1)
        depths[card] = 0
    for column in range(COLUMNS):
        lid, depth = lid_of(state.lids, column), depth_of(state.lids, column)
        if depth and lid != UNSEEN:
            spots[_EDGE + lid], depths[lid] = LOW_LID if depth < 3 else HIGH_LID, depth
    free, room, empty = uncovered(state), with_room(state), min(empty_columns(state), 2)
    for suit in range(4):
        hidden_below = talon_below = shown_below = 0
        for rank in range(13):
            card = rank * RANK + (suit ^ (rank & 1) << 1)
            spot = int(spots[_EDGE + card])
            if spot == HOME:
                continue
            kind, fits = int(_KIND[spot]), room >> card & 1
            parents = PAIRS + empty if rank == 12 else _pair_at(description, card + RANK)
            lower = min(hidden_below, 3) * 16 + min(talon_below, 3) * 4 + min(shown_below, 3)
            before, after = spots[_EDGE + (card ^ 2) - RANK], spots[_EDGE + (card ^ 2) + RANK]
            twin = spot * SPOTS + spots[_EDGE + (card ^ 1)]
            rows = description.card_rows[card]
            rows[0] = _OWN + rank * 12 + min(spot, ON_FELT) + depths[card]
            rows[1] = _TWIN + twin * 4 + (free >> card & 1) * 2 + fits
            rows[2] = _PARENTS + (kind * (PAIRS + 3) + parents) * 2 + fits
            rows[3] = _CHILDREN + kind * PAIRS + _pair_at(description, card - RANK)
            rows[4] = _LOWER + kind * 64 + lower
            rows[5] = _GRANDPARENTS + kind * PAIRS + _pair_at(description, card + 2 * RANK)
            rows[6] = _NEIGHBOURS + (kind * SPOTS + before) * SPOTS + after
            hidden_below += kind == 0
            talon_below += kind == 1
            shown_below += kind > 1


@helper
def _order_of(relatives: int, earlier: int, covering: int, talon: int) -> int:
    """Whether a card's relatives lie in its packet on top of it, before it, or after it."""
    if relatives & covering:
        return 3
    return 2 if relatives & earlier else int(relatives & talon != 0)


@helper
def _describe_talon(
    description: Record, draw: int, state: State, reach: Reach, in_reach: int
) -> None:
    row = description.row
    next_home = playable(state.home)
    fitting = next_home | with_room(state)
    opened = in_reach & fitting
    soon = fitting | next_in_suit(in_reach & next_home) | either(opened) >> RANK
    redeals = 3 if state.redeals == UNLIMITED else min(state.redeals, 3)
    row[reach.size + 1] = row[reach.size + 2] = UNSEEN
    earlier = 0
    for place in range(1, reach.size + 1):
        card = int(row[place])
        if card == UNSEEN:
            continue
        # How many cards come out on top of this one: in a fresh pass, and in the present one.
        under = min(-place % 3, reach.size - place) if draw == 3 else 0
        if place <= state.cursor:
            under_now = min(state.cursor - place, 2)
        else:
            under_now = min((state.cursor - place) % 3, reach.size - place) if draw == 3 else 0
        first, second = int(row[place + 1]), int(row[place + 2])
        ease = (fitting >> card & 1) + (soon >> card & 1)
        first_ease = (fitting >> first & 1) + (soon >> first & 1) + (next_home >> first & 1)
        second_ease = (fitting >> second & 1) + (soon >> second & 1) + (next_home >> second & 1)
        shifts = min(count(earlier & opened), 2)
        covering = ((under > 0) << first | (under > 1) << second) & ALL
        this_pass = (redeals * 3 + under_now) * 2 + (place <= state.cursor)
        parents, children = 3 << (card & ~1) << RANK, 3 << (card & ~1) >> RANK
        relatives = _order_of(parents, earlier, covering, reach.cards) * 16
        relatives += _order_of(children, earlier, covering, reach.cards) * 4
        relatives += _order_of(1 << (card ^ 2) >> RANK, earlier, covering, reach.cards)
        rows = description.card_rows[card]
        rows[7] = _PACKET + ((under * 4 + first_ease) * 4 + second_ease) * 3 + ease
        rows[8] = _THIS_PASS + (this_pass * 3 + shifts) * 2 + (draw == 1)
        rows[9] = _NEXT_PASS + (place - 1) * 3 + min(count(earlier & soon), 5) // 2
        rows[10] = _RELATIVES + relatives
        earlier |= 1 << card


@routine
def describe(description: Record, setting: Record, state: State) -> None:
    reach = survey(setting, state, description.row)
    description.cards = ALL & ~state.home
    if is_reserve(setting, state):
        description.ordered, in_reach = 0, reach.cards
    else:
        description.ordered, in_reach = reach.cards, _cards_at(description, reach.now | reach.later)
        _describe_talon(description, setting.draw, state, reach, in_reach)
    _describe_cards(description, state, reach.cards, in_reach)
    unseen = reach.size - count(reach.cards)
    face_down = count(description.cards & ~state.face_up) - reach.size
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
