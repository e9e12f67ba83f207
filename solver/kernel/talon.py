"""The stock and the waste as one row of cards, with a cursor after the top of the waste.

Drawing commutes with every move on the table, so the searches draw only to play a card.
"""

from solver.jit import helper
from solver.kernel.layout import UNLIMITED, Record
from solver.kernel.masks import count


@helper
def is_reserve(layout: Record) -> bool:
    """Whether every talon card can be had at any time."""
    return bool((layout.draw == 1) & (layout.redeals == UNLIMITED))


@helper
def within_reach(layout: Record, waiting: int, cursor: int, redeals: int) -> tuple[int, int]:
    """The cards that drawing brings to the top in this pass, and those that take a redeal."""
    now = later = last = place = 0
    next_now, next_later = cursor if cursor else layout.draw, layout.draw
    for index in range(layout.talon_size):
        bit = (1 << layout.order[index]) & waiting
        if bit:
            place += 1
            last = bit
            if place == next_now:
                now |= bit
                next_now += layout.draw
            if place == next_later:
                later |= bit
                next_later += layout.draw
    now |= last
    return now, later & ~now if redeals else 0


@helper
def cursor_after(layout: Record, waiting: int, card: int) -> int:
    before: int = count(layout.beneath[card] & waiting)
    return before


@helper
def after_redeal(redeals: int) -> int:
    return redeals if redeals == UNLIMITED else redeals - 1


@helper
def turns(layout: Record, cards: int) -> int:
    """The draws that it takes to turn so many cards."""
    return cards if layout.draw == 1 else (cards + 2) // 3


@helper
def can_draw_to(
    layout: Record, size: int, cursor: int, redeals: int, to_cursor: int, to_redeals: int
) -> bool:
    """Whether drawing alone leads from one place in a talon of `size` cards to another."""
    if redeals < to_redeals:
        return False
    if to_cursor == size:
        return True
    if (redeals > to_redeals or redeals == UNLIMITED) and (layout.draw == 1 or to_cursor % 3 == 0):
        return True
    return cursor <= to_cursor and (layout.draw == 1 or (to_cursor - cursor) % 3 == 0)
