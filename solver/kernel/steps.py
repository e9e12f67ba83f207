"""Lines as both searches write them: which card moves, and whether to its foundation.

Draws, the choice of column and moves from one twin to the other follow from that.
"""

from solver.jit import helper
from solver.kernel.layout import Array
from solver.kernel.masks import highest, lowest


@helper
def step_of(card: int, goes_up: int) -> int:
    return card << 1 | goes_up


@helper
def add_ups(steps: Array, length: int, cards: int) -> int:
    """Low cards first: a card's child and the card before it in its suit both rank lower."""
    while cards:
        steps[length] = lowest(cards) << 1 | 1
        cards &= cards - 1
        length += 1
    return length


@helper
def add_downs(steps: Array, length: int, cards: int) -> int:
    while cards:
        steps[length] = highest(cards) << 1
        cards ^= 1 << highest(cards)
        length += 1
    return length
