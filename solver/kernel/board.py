"""A position with all that the length of a line depends on, and what a step does to it.

`cost` counts moves as if every card's last move, to its foundation, were paid for in advance.
A child that could go on either twin is left undecided until one of the twins has to leave.
"""

from typing import NamedTuple

from solver.jit import helper
from solver.kernel.layout import Record
from solver.kernel.masks import ALL, FIRST_TWINS, RANK, count, either, next_in_suit, playable
from solver.kernel.parents import accepted_cards, free_parents
from solver.kernel.talon import after_redeal, cursor_after, turns

ILLEGAL = 1 << 20  # added to the cost of a step that the rules forbid


class Board(NamedTuple):
    waiting: int
    shown: int
    found: int
    under_first: int  # cards known to lie under the first twin of their children
    under_second: int
    cursor: int
    redeals: int
    cost: int


@helper
def opening(layout: Record) -> Board:
    return Board(
        layout.waiting, layout.shown, layout.found, layout.under_first, layout.under_second,
        layout.cursor, layout.redeals, 52 - count(layout.found),
    )  # fmt: skip


@helper
def play(layout: Record, board: Board, step: int) -> Board:
    waiting, shown, found, under_first, under_second, cursor, redeals, cost = board
    card, goes_up = step >> 1, step & 1
    bit = 1 << card
    parents = either(bit) << RANK & ALL
    if not _is_legal(layout, board, bit, goes_up):
        cost += ILLEGAL
    if bit & waiting & layout.talon:
        draws, redeals = _draw_to(layout, board, card)
        cursor = cursor_after(layout, waiting, card)
        cost += draws
    elif bit & waiting:
        shown |= layout.next_down[card]
    if goes_up:
        # A child that is still there lies on the twin from now on. Stepping over is a move.
        cost += (under_first | under_second) >> card & 1
        children = either(bit & shown) >> RANK & shown & ~waiting
        if children:
            twin = either(bit) ^ bit
            under_first = under_first & ~bit | (twin if children & FIRST_TWINS else 0)
            under_second = under_second & ~bit | (0 if children & FIRST_TWINS else twin)
        under_first &= ~parents if bit & FIRST_TWINS else ALL
        under_second &= ALL if bit & FIRST_TWINS else ~parents
        shown, found = shown & ~bit, found | bit
    else:
        cost += 2 if bit & found else 1
        free = parents & board.shown & ~(under_first | under_second)
        if free != parents:
            under_first |= free if bit & FIRST_TWINS else 0
            under_second |= 0 if bit & FIRST_TWINS else free
        shown, found = shown | bit, found & ~bit
    return Board(waiting & ~bit, shown, found, under_first, under_second, cursor, redeals, cost)


@helper
def _is_legal(layout: Record, board: Board, bit: int, goes_up: int) -> bool:
    """Whether a talon card is within reach is left to `_draw_to`."""
    heads = board.shown & board.waiting
    talon: int = layout.talon & board.waiting
    if goes_up:
        uncovered = board.shown & free_parents(board.shown, heads)
        return bit & playable(board.found) & (uncovered | talon) != 0
    on_top = 0 if next_in_suit(bit) & board.found else board.found
    return bit & accepted_cards(board.shown, heads) & (heads | talon | on_top) != 0


@helper
def _draw_to(layout: Record, board: Board, card: int) -> tuple[int, int]:
    """The draws that bring a card to the top of the waste, and the redeals left then."""
    size = count(board.waiting & layout.talon)
    place = cursor_after(layout, board.waiting, card) + 1
    ahead = place - board.cursor
    if ahead >= 0 and (layout.draw == 1 or ahead % 3 == 0 or place == size):
        return turns(layout, ahead), board.redeals
    if board.redeals and (layout.draw == 1 or place % 3 == 0):
        draws = turns(layout, size - board.cursor) + turns(layout, place)
        return draws, after_redeal(board.redeals)
    return ILLEGAL, board.redeals


@helper
def load(place: Record) -> Board:
    return Board(
        place.waiting, place.shown, place.found, place.under_first, place.under_second,
        place.cursor, place.redeals, place.cost,
    )  # fmt: skip


@helper
def save(place: Record, board: Board) -> None:
    place.waiting, place.shown, place.found = board.waiting, board.shown, board.found
    place.under_first, place.under_second = board.under_first, board.under_second
    place.cursor, place.redeals, place.cost = board.cursor, board.redeals, board.cost
