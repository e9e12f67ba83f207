"""The moves that the proof search tries. Each rule that leaves moves out has its reason here.

A loose card can go to its foundation and come straight back, so the search holds only *settled*
positions, with as many loose cards up as will go. A card comes back only when a move lacks a
parent, together with whatever that takes in turn. Nothing is lost by waiting so long: any table
that has the same waiting cards, lower foundations and a parent for every child can be reached from
the settled one, by bringing cards down from the highest rank to the lowest.
"""

from typing import NamedTuple

import numpy as np

from solver.jit import helper
from solver.kernel.layout import UNLIMITED, Array, Record, heads_and_hidden
from solver.kernel.masks import (
    ACES,
    ALL,
    KINGS,
    RANK,
    below,
    count,
    either,
    highest,
    lowest,
    next_in_suit,
    playable,
    suit_of,
)
from solver.kernel.parents import (
    accepted_cards,
    empty_columns,
    free_parents,
    missing_parents,
    safe_cards,
)
from solver.kernel.talon import after_redeal, cursor_after, is_reserve, within_reach

SUCCESSOR = np.dtype(
    [
        ("waiting", "i8"),
        ("found", "i8"),
        ("cursor", "i8"),
        ("redeals", "i8"),
        ("fetched", "i8"),  # the cards brought to the columns first, to be parents
        ("card", "i8"),
        ("goes_up", "i8"),
    ]
)
# Real positions have a few dozen successors. A search that would need more room says "unknown".
MOST_SUCCESSORS = 1024
MOST_FETCHES = 64  # each pending choice between twins has fetched one more of the 52 cards


class Table(NamedTuple):
    waiting: int
    found: int
    shown: int
    heads: int
    cursor: int
    redeals: int
    now: int  # talon cards within reach in this pass
    later: int  # and after a redeal


@helper
def table_of(layout: Record, waiting: int, found: int, cursor: int, redeals: int) -> Table:
    heads, hidden = heads_and_hidden(layout, waiting)
    talon = waiting & layout.talon
    now, later = talon, 0
    if not is_reserve(layout):
        now, later = within_reach(layout, waiting, cursor, redeals)
    shown = ALL & ~(found | hidden | talon)
    return Table(waiting, found, shown, heads, cursor, redeals, now, later)


@helper
def settle(found: int, shown: int, heads: int) -> int:
    """The foundations after sending up loose cards until no more will go."""
    while True:
        ready = playable(found) & shown & ~heads & free_parents(shown, heads)
        if not ready:
            return found
        found |= ready & -ready
        shown ^= ready & -ready


@helper
def list_successors(layout: Record, table: Table, fetches: Array, out: Array) -> int:
    """Write the successors of a settled position to `out`, and count them."""
    forced = _forced_up(layout, table)
    up, across = forced & -forced, 0
    if not forced:
        up, across = _worth_raising(layout, table), _worth_placing(layout, table)
    supply = table.found & ~safe_cards(table.found)
    if is_reserve(layout):
        supply |= table.now
    free = free_parents(table.shown, table.heads)
    up &= table.now | table.later | free | either(supply)
    across &= accepted_cards(table.shown, table.heads) | either(supply) >> RANK
    total = 0
    while up | across:
        goes_up = up != 0
        card = lowest(up if goes_up else across)
        if goes_up:
            up &= up - 1
            needed_pair = either(1 << card & table.shown)
        else:
            across &= across - 1
            needed_pair = either(1 << card << RANK)
        total = _add_each_way(
            layout, table, card, goes_up, needed_pair, supply, fetches, out, total
        )
    return total


@helper
def _forced_up(layout: Record, table: Table) -> int:
    """Cards that can go up at no loss, so that no other move need be tried."""
    ready, safe = playable(table.found), safe_cards(table.found)
    # A safe head is of no use where it lies. With no parent free, its child goes up first.
    forced = ready & safe & table.heads & free_parents(table.shown, table.heads)
    if is_reserve(layout):
        # On its foundation a card is as handy as in the talon. It only holds down the card
        # below it, and a safe one never has to come back.
        return forced | (ready & table.now & (next_in_suit(safe) | ACES))
    talon = table.waiting & layout.talon
    if forced or not ready & safe & table.now:
        return forced
    card = lowest(ready & safe & table.now)
    place = cursor_after(layout, table.waiting, card) + 1
    if layout.draw == 1:
        # Taking the top of the waste passes over nothing, and shifts no other card out of reach.
        return 1 << card if place == table.cursor else 0
    # Taking the very last card shifts no other, but it ends the pass. That costs nothing if the
    # pass is over anyway, or if redeals are free and the next pass offers the same cards.
    can_start_over = table.redeals == UNLIMITED and table.cursor % 3 == 0
    is_free = place == count(talon) and (table.cursor == place or can_start_over)
    return 1 << card if is_free else 0


@helper
def _worth_raising(layout: Record, table: Table) -> int:
    ready = playable(table.found)
    if not is_reserve(layout):
        return ready & (table.shown | table.now | table.later)
    # A reserve card can wait until a card of the columns needs it on the foundation.
    while ready & table.now:
        ready = (ready & ~table.now) | next_in_suit(ready & table.now)
    return ready & table.shown


@helper
def _worth_placing(layout: Record, table: Table) -> int:
    reach = table.now | table.later
    # A reserve card can wait until it is needed as a parent, and is fetched then.
    cards = table.heads if is_reserve(layout) else table.heads | reach
    # A card that can go up gets to a column just as well by coming back from there.
    cards &= ~(playable(table.found) & (reach | free_parents(table.shown, table.heads)))
    # Clearing a column turns no card, so it can wait until Kings outnumber the empty columns.
    kings = KINGS & (table.heads | reach | table.found)
    if count(kings) <= empty_columns(table.shown, table.heads):
        cards &= ~layout.on_felt
    return cards


@helper
def _add_each_way(
    layout: Record,
    table: Table,
    card: int,
    goes_up: bool,
    needed_pair: int,
    supply: int,
    fetches: Array,
    out: Array,
    total: int,
) -> int:
    """Add the move once for each least set of fetched cards that frees `needed_pair`."""
    fetches[0] = 0
    pending = 1
    while pending and total < MOST_SUCCESSORS:
        pending -= 1
        fetched = fetches[pending]
        shown = table.shown | fetched
        if empty_columns(shown, table.heads) < 0:
            continue
        lacking = missing_parents(shown, table.heads) | (
            needed_pair & ~free_parents(shown, table.heads)
        )
        if not lacking:
            _make_move(layout, table, card, goes_up, fetched, out[total])
            total += 1
        choices = either(lacking & -lacking) & supply & ~fetched
        while choices:
            parent = highest(choices)
            choices ^= 1 << parent
            on_top = table.found & suit_of(parent) & ~below(parent)
            fetches[pending] = fetched | on_top | 1 << parent
            pending += 1
    return total


@helper
def _make_move(
    layout: Record, table: Table, card: int, goes_up: bool, fetched: int, after: Record
) -> None:
    bit = 1 << card
    found, shown = table.found & ~fetched, table.shown | fetched | bit
    if goes_up:
        found |= bit | below(card)
        shown ^= bit
    if bit & table.heads:
        shown |= layout.next_down[card]
    after.cursor, after.redeals = table.cursor, table.redeals
    if bit & (table.now | table.later):
        after.cursor = cursor_after(layout, table.waiting, card)
        after.redeals = after_redeal(table.redeals) if bit & table.later else table.redeals
    after.waiting = table.waiting & ~(bit | fetched | found)
    after.found = settle(found, shown, shown & after.waiting)
    after.fetched, after.card, after.goes_up = fetched, card, goes_up
