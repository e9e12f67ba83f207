"""What the beam search looks at to guess how many moves a position still needs."""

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
from solver.kernel.seats import empty_columns, welcome
from solver.kernel.talon import turns

PILE_FEATURES = (
    "cards waiting in the columns",
    "the same, squared for each column",
    "column cards over a lower card of their suit",
    "column cards over any lower card",
    "ranks by which column cards exceed the lowest card beneath",
    "depth of the column cards, low ranks counting more",
    "column cards over one of their parents",
    "Kings over other cards",
)
FEATURES = (
    *PILE_FEATURES,
    "draws to the end of the stock",
    "waste cards over a lower card of their suit",
    "waste cards over any lower card",
    "ranks by which waste cards exceed the lowest card beneath",
    "depth of the waste cards, low ranks counting more",
    "ranks of the waste cards",
    "ranks of the stock cards",
    "a waste that cannot go up in the order it lies",
    "cards in the waste",
    "draws in a whole pass",
    "talon cards, in the last pass",
    "talon cards, in the last pass but one",
    "waste cards over a lower card of their suit, in the last pass",
    "waste cards, in the last pass",
    "empty columns that a King is waiting for",
    "Kings without an empty column",
    "cards on the foundations",
    "the lowest rank still waiting",
    "heads that can move",
    "stock cards that can be played",
    "waste cards that can be played",
    "the top of the waste can be played",
    "column cards with no parent to come",
    "talon cards with no parent to come",
    "waiting cards with a free seat",
    "cards that must be moved aside, with no parent to come",
    "waiting cards that the foundations reach through face-up cards",
    "hidden cards that the foundations wait for",
    "cards that must be moved aside, with a free seat",
    "face-up cards under a child",
    "talon cards that a head could lie on",
    "waste cards that follow a hidden card in their suit",
)
FEATURE_COUNT = len(FEATURES)
PILE_FEATURE_COUNT = len(PILE_FEATURES)
KING = 12  # ranks count from 0 here

# What never changes during a search: the features of each head's pile, worked out once.
SURVEY = np.dtype(
    [
        ("in_the_way", "i8"),  # column cards over a lower card of their suit
        ("piles", "i2", (52, PILE_FEATURE_COUNT)),
        ("values", "i2", (FEATURE_COUNT,)),  # the result of `measure`
    ]
)


@entry
def make_survey(layouts: Array, surveys: Array) -> None:
    layout, survey = layouts[0], surveys[0]
    for column in range(len(layout.pile)):
        for height in range(1, count(layout.pile[column]) + 1):
            card = lowest(layout.head[column, height])
            beneath, rank = layout.beneath[card], card // RANK
            values = survey.piles[card]
            if height > 1:
                for at in range(PILE_FEATURE_COUNT):
                    values[at] = survey.piles[lowest(layout.next_down[card]), at]
            excess = max(rank - lowest(beneath) // RANK, 0)
            survey.in_the_way |= 1 << card if beneath & below(card) else 0
            values[0] = height
            values[1] = height * height
            values[2] += beneath & below(card) != 0
            values[3] += excess > 0
            values[4] += excess
            values[5] += _lowness(beneath)
            values[6] += beneath & either(1 << card) << RANK != 0
            values[7] += rank == KING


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
    waste, top = _measure_talon(layout, board, values)
    _measure_table(layout, survey, board, waste, top)


@helper
def _measure_talon(layout: Record, board: Board, values: Array) -> tuple[int, int]:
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
    values[8] = turns(layout, size - board.cursor)
    values[9] = in_the_way
    values[10] = over_lower
    values[11] = excess
    values[12] = depth >> 2
    values[13] = KING * board.cursor - lowness
    values[14] = _rank_sum(talon & ~waste)
    values[15] = in_the_way > 0
    values[16] = board.cursor
    values[17] = turns(layout, size)
    values[18] = size * is_last
    values[19] = size * (board.redeals == 1)
    values[20] = in_the_way * is_last
    values[21] = board.cursor * is_last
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
    values, waiting, shown = survey.values, board.waiting, board.shown
    heads, talon = shown & waiting, waiting & layout.talon
    piles = waiting & ~talon
    fits, empty = welcome(shown, heads), empty_columns(shown, heads)
    kings = count(waiting & KINGS)
    ready = playable(board.found)
    for _ in range(3):
        ready = ready & waiting | next_in_suit(ready & shown & ~heads)
    movable = fits | ready
    orphans = ~(fits | either(waiting & ~heads) >> RANK | KINGS)
    values[22] = min(empty, kings)
    values[23] = max(kings - empty, 0)
    values[24] = count(board.found)
    values[25] = lowest(waiting | 1 << 52) // RANK
    values[26] = count(heads & movable)
    values[27] = count(talon & ~waste & movable)
    values[28] = count(waste & movable)
    values[29] = top & movable != 0
    values[30] = count(piles & orphans)
    values[31] = count(talon & orphans)
    values[32] = count(waiting & fits)
    values[33] = count(piles & survey.in_the_way & orphans)
    values[34] = count(ready & waiting)
    values[35] = count(ready & piles & ~heads)
    values[36] = count(piles & survey.in_the_way & fits)
    values[37] = count(board.under_first | board.under_second)
    values[38] = count(talon & either(heads) << RANK)
    values[39] = count(waste & next_in_suit(piles))
