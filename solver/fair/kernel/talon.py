"""Which talon cards drawing can bring to the top of the waste.

A *place* counts the cards that are left from 1, the bottom of the waste, to the end of the stock.
Sets of places are masks.
"""

from typing import NamedTuple

from solver.fair.kernel.state import UNLIMITED, UNSEEN, Array, Record, State
from solver.jit import helper, routine
from solver.kernel.masks import lowest

_EVERY_THIRD = 0x9249249


class Reach(NamedTuple):
    size: int
    cards: int  # those that have been seen
    now: int  # the places that this pass reaches before it shows an unseen card
    later: int  # those that only the next pass reaches
    look: int  # the place at which drawing first shows an unseen card, or 0


@helper
def _stops(draw: int, start: int, size: int) -> int:
    """The places that are on top of the waste, from `start` to the end of a pass."""
    steps = -1 if draw == 1 else _EVERY_THIRD
    return (steps << start | 1 << size) & (2 << size) - 2


@routine
def survey(setting: Record, state: State, row: Array) -> Reach:
    """Also writes the card of each place to `row`."""
    size = cards = unseen = 0
    slots = state.talon
    while slots:
        card = int(setting.order[lowest(slots)])
        slots &= slots - 1
        size += 1
        row[size] = card
        cards |= 1 << card
        unseen |= (card == UNSEEN) << size
    cards &= ~(1 << UNSEEN)
    now = _stops(setting.draw, state.cursor, size)
    later = _stops(setting.draw, 0, size) if state.redeals else 0
    ahead = unseen & -2 << state.cursor
    blocked = 0
    if ahead:
        blocked, later = now & -(ahead & -ahead), 0
        now &= ~blocked
    elif unseen:
        blocked = later & -(unseen & -unseen)
        later &= ~blocked
    return Reach(size, cards, now & ~unseen, later & ~now, lowest(blocked) if blocked else 0)


@helper
def after_redeal(redeals: int) -> int:
    return redeals if redeals == UNLIMITED else redeals - 1


@helper
def draws_to(draw: int, state: State, reach: Reach, place: int) -> int:
    if reach.now >> place & 1:
        return (place - state.cursor + draw - 1) // draw
    return (reach.size - state.cursor + draw - 1) // draw + (place + draw - 1) // draw


@helper
def without_place(slots: int, place: int) -> int:
    rest = slots
    for _ in range(place - 1):
        rest &= rest - 1
    return slots ^ rest & -rest
