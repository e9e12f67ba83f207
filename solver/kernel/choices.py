"""The moves that the beam search tries. Each takes one waiting card from its place.

Loose cards go up at once only when that is safe. The others stay as parents until a move needs
them gone, so that lines which differ only in such timing do not crowd the beam.
"""

from solver.jit import helper
from solver.kernel.board import Board, play
from solver.kernel.layout import Array, Record
from solver.kernel.masks import (
    FIRST_TWINS,
    KINGS,
    RANK,
    either,
    lowest,
    next_in_suit,
    other_colour,
    playable,
)
from solver.kernel.parents import accepted_cards, free_parents, safe_cards
from solver.kernel.talon import cursor_after, within_reach

MOST_CHOICES = 256
STEP_BITS = 7  # a choice is a step, and above it the cards that change sides first


@helper
def list_choices(layout: Record, board: Board, needs: Array, choices: Array) -> int:
    heads = board.shown & board.waiting
    ready, safe = playable(board.found), safe_cards(board.found)
    now, later = within_reach(layout, board.waiting, board.cursor, board.redeals)
    forced = ready & safe & heads
    if layout.draw == 1 and ready & safe & now:
        card = lowest(ready & safe & now)
        forced |= 1 << card if cursor_after(layout, board.waiting, card) < board.cursor else 0
    if forced:
        choices[0] = lowest(forced) << 1 | 1
        return 1
    movable, total = heads | now | later, 0
    raisable = _plan_raising(board, movable, needs)
    cards = raisable & movable
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        choices[total] = (needs[card] ^ 1 << card) << STEP_BITS | card << 1 | 1
        total += 1
    fits = accepted_cards(board.shown, heads)
    movable &= ~(ready & safe)
    may_come_back = board.found & ~safe & fits & ~(other_colour(board.found) >> RANK)
    loose = raisable & ~board.waiting
    cards = movable & (fits | either(loose) | either(may_come_back) >> RANK)
    cards |= movable & KINGS if loose & KINGS else 0
    while cards:
        card = lowest(cards)
        bit = 1 << card
        cards ^= bit
        if bit & fits:
            choices[total] = card << 1
            total += 1
            continue
        # No parent is free: the twin (or any King) makes room, or a parent comes back.
        ways = (KINGS if bit & KINGS else either(bit)) & loose
        ways |= either(bit) << RANK & may_come_back
        while ways:
            first = needs[lowest(ways)] if ways & -ways & loose else ways & -ways
            ways &= ways - 1
            choices[total] = first << STEP_BITS | card << 1
            total += 1
    return total


@helper
def _plan_raising(board: Board, movable: int, needs: Array) -> int:
    """The cards that can go up after loose cards only. `needs` gets all that go up with each."""
    loose = board.shown & ~board.waiting
    free = free_parents(board.shown, board.shown & board.waiting)
    raisable = 0
    cards = playable(board.found) & (loose | movable)
    while cards:
        card = lowest(cards)
        bit = 1 << card
        cards ^= bit
        before = other_colour(bit) >> RANK & raisable
        needs[card] = bit | (needs[lowest(before)] if before else 0)
        if bit & board.shown:
            children = either(bit) >> RANK & raisable & loose
            cover = FIRST_TWINS if bit & board.under_first else 0
            cover |= ~FIRST_TWINS if bit & board.under_second else 0
            if children & cover:
                needs[card] |= needs[lowest(children & cover)]
            elif not bit & free:
                if not children:
                    continue
                needs[card] |= needs[lowest(children)]
        raisable |= bit
        cards |= next_in_suit(bit & loose) & (loose | movable)
    return raisable


@helper
def follow(
    layout: Record, board: Board, choice: int, steps: Array, length: int
) -> tuple[Board, int]:
    """Play a choice and the safe moves after it, and add them to `steps`."""
    first, main = choice >> STEP_BITS, choice & (1 << STEP_BITS) - 1
    is_pending = choice >= 0
    first = max(first, 0)
    while True:
        if first:
            step = lowest(first) << 1 | (first & -first & board.found == 0)
            first &= first - 1
        elif is_pending:
            step, is_pending = main, False
        else:
            safe = playable(board.found) & safe_cards(board.found) & board.shown & ~board.waiting
            if not safe:
                return board, length
            step = lowest(safe) << 1 | 1
        board = play(layout, board, step)
        steps[length] = step
        length += 1
