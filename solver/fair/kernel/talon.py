"""Which talon cards drawing can bring to the top of the waste.

A *place* counts the cards that are left from 1, the bottom of the waste, to the end of the stock.
Sets of places are masks.
"""

from typing import NamedTuple

from solver.fair.kernel.state import UNLIMITED, UNSEEN, Array, Record, State
from solver.jit import helper, routine
from solver.kernel.masks import ALL, lowest

EVERY_THIRD = 0x9249249
PLACES = 32  # the length of a row


class Reach(NamedTuple):
    size: int
    cards: int  # those that have been seen
    now: int  # the places that this pass reaches before it shows an unseen card
    later: int  # those that only the next pass reaches
    look: int  # the place at which drawing first shows an unseen card, or 0


@helper
def stops(draw: int, start: int, size: int) -> int:
    """The places that are on top of the waste, from `start` to the end of a pass."""
    steps = -1 if draw == 1 else EVERY_THIRD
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
    now = stops(setting.draw, state.cursor, size)
    later = stops(setting.draw, 0, size) if state.redeals else 0
    ahead = unseen & -2 << state.cursor
    blocked = 0
    if ahead:
        blocked, later = now & -(ahead & -ahead), 0
        now &= ~blocked
    elif unseen:
        blocked = later & -(unseen & -unseen)
        later &= ~blocked
    return Reach(size, cards & ALL, now & ~unseen, later & ~now, lowest(blocked) if blocked else 0)


@helper
def after_redeal(redeals: int) -> int:
    return redeals if redeals == UNLIMITED else redeals - 1


@helper
def cards_at(row: Array, places: int) -> int:
    """The seen cards in these places."""
    cards = 0
    for place in range(PLACES):  # a fixed length, which the compiler turns into vector code
        cards |= (places >> place & 1) << row[place]
    return cards & ALL


@helper
def places_of(row: Array, reach: Reach, cards: int) -> int:
    places, cards = 0, cards & ALL
    for place in range(PLACES):
        places |= (cards >> row[place] & 1) << place
    return places & (2 << reach.size) - 2


@helper
def without_place(slots: int, place: int) -> int:
    rest = slots
    for _ in range(place - 1):
        rest &= rest - 1
    return slots ^ rest & -rest
