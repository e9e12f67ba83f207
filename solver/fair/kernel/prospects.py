"""How soon each card could be played, if moves never got in each other's way.

Every round plays, all at once, whatever the round before made possible. No card turns. That is
too hopeful, but it tells the network of chains that are longer than it can follow by itself.
"""

from typing import NamedTuple

from solver.fair.kernel.moves import foundation_tops, lid_cards, uncovered, with_room
from solver.fair.kernel.state import UNLIMITED, Array, State
from solver.fair.kernel.talon import EVERY_THIRD, Reach, cards_at, places_of, stops
from solver.jit import helper, routine
from solver.kernel.masks import ACES, KINGS, RANK, either, highest, next_in_suit

_MOST_ROUNDS = 10


class Prospects(NamedTuple):
    """Each set only grows from round to round."""

    free: int  # face-up and placed cards that can be uncovered
    room: int  # cards that a column can take
    home: int
    due: int  # cards that a foundation can take, or has taken
    places: int  # of the talon, that can be reached
    drawn: int  # the cards in those places


class Outlook(NamedTuple):
    now: Prospects
    soon: Prospects  # after one round
    later: Prospects  # after two
    ever: Prospects


@routine
def look_ahead(draw: int, state: State, reach: Reach, row: Array) -> Outlook:
    places = stops(draw, state.cursor, reach.size)
    if state.redeals:
        places |= stops(draw, 0, reach.size)
    due = next_in_suit(state.home) | ACES
    now = Prospects(
        uncovered(state), with_room(state), state.home, due, places, cards_at(row, places)
    )
    soon = later = ever = now
    on_felt = state.bases & ~lid_cards(state)
    for number in range(_MOST_ROUNDS):
        after = _next_round(ever, state, on_felt, reach, row)
        if after == ever:
            break
        ever = after
        soon = after if number < 1 else soon
        later = after if number < 2 else later
    return Outlook(now, soon, later, ever)


@helper
def _next_round(
    before: Prospects, state: State, on_felt: int, reach: Reach, row: Array
) -> Prospects:
    free, room, home, due, places, drawn = _table_round(before, state, on_felt)
    if drawn != reach.cards:
        played = places & places_of(row, reach, before.due | before.room)
        # A play uncovers the card below it, and shifts every later packet in the next pass.
        places |= played >> 1
        if state.redeals:
            places |= EVERY_THIRD << 1 & above(played, 1) | EVERY_THIRD << 2 & above(played, 2)
        places &= (2 << reach.size) - 2
        drawn = cards_at(row, places)
    return Prospects(free, room, home, due, places, drawn)


@helper
def _table_round(before: Prospects, state: State, on_felt: int) -> Prospects:
    raised = before.due & (state.face_up & before.free | before.drawn)
    free = before.free | either((before.drawn | foundation_tops(state)) & before.room)
    free |= either(raised & state.face_up & ~state.bases) << RANK
    emptied = (raised | before.room & ~KINGS) & on_felt
    room = before.room | free >> RANK | (KINGS if emptied else 0)
    home = before.home | raised
    return Prospects(free, room, home, next_in_suit(home) | ACES, before.places, before.drawn)


@routine
def play_passes(
    draw: int, state: State, reach: Reach, row: Array, now: Prospects
) -> tuple[Prospects, Prospects, Prospects]:
    """The prospects after this pass and the next two, if every card that fits is played."""
    on_felt = state.bases & ~lid_cards(state)
    first = second = ahead = _settled(now, 0, 0, state, on_felt)
    for number in range(3 if state.redeals == UNLIMITED else min(state.redeals + 1, 3)):
        left = (2 << reach.size) - 2 & ~ahead.places
        waste = 0 if number else left & (2 << state.cursor) - 1
        stock = left & ~waste
        while True:
            top = highest(waste | 1)
            if waste and (ahead.room | ahead.due) & reach.cards & 1 << row[top]:
                waste ^= 1 << top
                places, drawn = ahead.places | 1 << top, ahead.drawn | 1 << row[top]
                ahead = _settled(ahead, places, drawn, state, on_felt)
            elif stock:
                for _ in range(draw):
                    waste, stock = waste | stock & -stock, stock & stock - 1
            else:
                break
        first = ahead if number < 1 else first
        second = ahead if number < 2 else second
    return first, second, ahead


@helper
def _settled(before: Prospects, places: int, drawn: int, state: State, on_felt: int) -> Prospects:
    before = Prospects(before.free, before.room, before.home, before.due, places, drawn)
    while True:
        after = _table_round(before, state, on_felt)
        if after.free == before.free and after.room == before.room and after.home == before.home:
            return after
        before = after


@helper
def above(places: int, number: int) -> int:
    """The places that have at least `number` of `places` below them."""
    for _ in range(number - 1):
        places &= places - 1
    return -(places & -places) << 1
