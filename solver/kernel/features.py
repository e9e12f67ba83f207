"""What the beam search looks at to guess how many moves a position still needs."""

from typing import Any

import numpy as np

from solver.jit import entry, helper
from solver.kernel.board import Board
from solver.kernel.layout import Array, Record
from solver.kernel.masks import (
    KINGS,
    RANK,
    below,
    count,
    either,
    lowest,
    next_in_suit,
    playable,
)
from solver.kernel.parents import accepted_cards, empty_columns
from solver.kernel.talon import turns

# "Over suit" is over a lower card of the same suit, "over lower" over any lower card, and "excess"
# is by how many ranks. "Depth" counts the cards on each card, the more the lower that is. An
# "orphan" has no free parent and none still to come.
PILE_FEATURES = (
    "column_cards",
    "heights_squared",
    "column_over_suit",
    "column_over_lower",
    "column_excess",
    "column_depth",
    "column_over_parent",
    "column_kings",
)
FEATURES = (
    *PILE_FEATURES,
    "stock_draws",
    "waste_over_suit",
    "waste_over_lower",
    "waste_excess",
    "waste_depth",
    "waste_ranks",
    "stock_ranks",
    "waste_is_tangled",
    "waste_cards",
    "pass_draws",
    "talon_in_last_pass",
    "talon_in_last_but_one",
    "waste_over_suit_in_last_pass",
    "waste_in_last_pass",
    "kings_with_room",
    "kings_without_room",
    "found",
    "lowest_waiting",
    "movable_heads",
    "movable_stock",
    "movable_waste",
    "waste_top_moves",
    "column_orphans",
    "talon_orphans",
    "with_a_parent",
    "orphans_in_the_way",
    "next_for_foundations",
    "hidden_next_for_foundations",
    "in_the_way_with_a_parent",
    "covered",
    "talon_parents_of_heads",
    "waste_after_column_card",
)
FEATURE_COUNT = len(FEATURES)
PILE_FEATURE_COUNT = len(PILE_FEATURES)
KING = 12  # ranks count from 0 here


_PARTS = np.dtype(
    [
        ("values", "i2", (FEATURE_COUNT,)),  # the result of `measure`
        ("piles", "i2", (52, PILE_FEATURE_COUNT)),  # for each head, worked out once
        ("in_the_way", "i8"),  # column cards over a lower card of their suit
    ]
)
# Each of `values` can also be written by its name.
_NAMES: Any = {name: ("i2", 2 * at) for at, name in enumerate(FEATURES)}
SURVEY = np.dtype(_PARTS.fields | _NAMES)


@entry
def make_survey(layouts: Array, surveys: Array) -> None:
    layout, survey = layouts[0], surveys[0]
    for column in range(len(layout.pile)):
        for at in range(PILE_FEATURE_COUNT):
            survey.values[at] = 0
        for height in range(1, count(layout.pile[column]) + 1):
            card = lowest(layout.head[column, height])
            beneath, rank = layout.beneath[card], card // RANK
            excess = max(rank - lowest(beneath) // RANK, 0)
            survey.in_the_way |= 1 << card if beneath & below(card) else 0
            survey.column_cards = height
            survey.heights_squared = height * height
            survey.column_over_suit += beneath & below(card) != 0
            survey.column_over_lower += excess > 0
            survey.column_excess += excess
            survey.column_depth += _lowness(beneath)
            survey.column_over_parent += beneath & either(1 << card) << RANK != 0
            survey.column_kings += rank == KING
            for at in range(PILE_FEATURE_COUNT):
                survey.piles[card, at] = survey.values[at]


@helper
def _lowness(cards: int) -> int:
    total = 0
    while cards:
        total += KING - lowest(cards) // RANK
        cards &= cards - 1
    return total


@helper
def measure(layout: Record, survey: Record, board: Board) -> None:
    """Fill `survey.values`, in the order of FEATURES."""
    values, heads = survey.values, board.shown & board.waiting
    for at in range(PILE_FEATURE_COUNT):
        values[at] = 0
    while heads:
        for at in range(PILE_FEATURE_COUNT):
            values[at] += survey.piles[lowest(heads), at]
        heads &= heads - 1
    waste, top = _measure_talon(layout, survey, board)
    _measure_table(layout, survey, board, waste, top)


@helper
def _measure_talon(layout: Record, survey: Record, board: Board) -> tuple[int, int]:
    talon = board.waiting & layout.talon
    size = count(talon)
    waste = top = in_the_way = over_lower = excess = depth = lowness = 0
    for index in range(layout.talon_size):
        card = layout.order[index]
        if count(waste) == board.cursor:
            break
        if talon >> card & 1:
            over = max(card // RANK - lowest(waste) // RANK, 0)
            in_the_way += waste & below(card) != 0
            over_lower += over > 0
            excess += over
            depth += lowness
            lowness += KING - card // RANK
            top = 1 << card
            waste |= top
    is_last = board.redeals == 0
    survey.stock_draws = turns(layout, size - board.cursor)
    survey.waste_over_suit = in_the_way
    survey.waste_over_lower = over_lower
    survey.waste_excess = excess
    survey.waste_depth = depth >> 2
    survey.waste_ranks = KING * board.cursor - lowness
    survey.stock_ranks = _rank_sum(talon & ~waste)
    survey.waste_is_tangled = in_the_way > 0
    survey.waste_cards = board.cursor
    survey.pass_draws = turns(layout, size)
    survey.talon_in_last_pass = size * is_last
    survey.talon_in_last_but_one = size * (board.redeals == 1)
    survey.waste_over_suit_in_last_pass = in_the_way * is_last
    survey.waste_in_last_pass = board.cursor * is_last
    return waste, top


@helper
def _rank_sum(cards: int) -> int:
    """Each mask holds the ranks that have one binary digit set."""
    total: int = (
        count(cards & 0x0F0F0F0F0F0F0)
        + 2 * count(cards & 0x0FF00FF00FF00)
        + 4 * count(cards & 0xF0000FFFF0000)
        + 8 * count(cards & 0xFFFFF00000000)
    )
    return total


@helper
def _measure_table(layout: Record, survey: Record, board: Board, waste: int, top: int) -> None:
    waiting, shown = board.waiting, board.shown
    heads, talon = shown & waiting, waiting & layout.talon
    piles = waiting & ~talon
    fits, empty = accepted_cards(shown, heads), empty_columns(shown, heads)
    kings = count(waiting & KINGS)
    ready = playable(board.found)
    for _ in range(3):
        ready = ready & waiting | next_in_suit(ready & shown & ~heads)
    movable = fits | ready
    orphans = ~(fits | either(waiting & ~heads) >> RANK | KINGS)
    survey.kings_with_room = min(empty, kings)
    survey.kings_without_room = max(kings - empty, 0)
    survey.found = count(board.found)
    survey.lowest_waiting = lowest(waiting | 1 << 52) // RANK
    survey.movable_heads = count(heads & movable)
    survey.movable_stock = count(talon & ~waste & movable)
    survey.movable_waste = count(waste & movable)
    survey.waste_top_moves = top & movable != 0
    survey.column_orphans = count(piles & orphans)
    survey.talon_orphans = count(talon & orphans)
    survey.with_a_parent = count(waiting & fits)
    survey.orphans_in_the_way = count(piles & survey.in_the_way & orphans)
    survey.next_for_foundations = count(ready & waiting)
    survey.hidden_next_for_foundations = count(ready & piles & ~heads)
    survey.in_the_way_with_a_parent = count(piles & survey.in_the_way & fits)
    survey.covered = count(board.under_first | board.under_second)
    survey.talon_parents_of_heads = count(talon & either(heads) << RANK)
    survey.waste_after_column_card = count(waste & next_in_suit(piles))
