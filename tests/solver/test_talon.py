"""The searches never draw: they work out where drawing leads. `game` shows that they are right."""

import itertools

import numba
import pytest

from game import DECK, DRAW, REDEAL, Column, Position
from solver.kernel.talon import can_draw_to, within_reach
from solver.kernel_input import CARD_AT, pack


@numba.njit
def reach_of(layouts):
    layout = layouts[0]
    return within_reach(layout, layout.waiting, layout.cursor, layout.redeals)


@numba.njit
def leads_to(layouts, others):
    start, end = layouts[0], others[0]
    return can_draw_to(
        start, start.talon_size, start.cursor, start.redeals, end.cursor, end.redeals
    )


def talons(size, draw):
    clubs = DECK[13 - size : 13]
    for cursor, passes in itertools.product(range(size + 1), (None, 1, 2, 3)):
        foundations = (13 - size, 13, 13, 13)
        yield Position((Column(),) * 7, foundations, clubs[cursor:], clubs[:cursor], draw, passes)


def drawn_on(position):
    """The position, and all that drawing alone leads to."""
    for _ in range(50):
        yield position
        if not (position.stock or position.can_redeal):
            return
        position = position.play(DRAW if position.stock else REDEAL)


def cards_of(mask):
    return {card for bit, card in enumerate(CARD_AT) if mask >> bit & 1}


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("size", range(9))
def test_the_cards_within_reach_are_those_that_drawing_shows(size, draw):
    for position in talons(size, draw):
        tops = [(after.waste[-1], after.pass_number) for after in drawn_on(position) if after.waste]
        now, later = map(cards_of, reach_of(pack(position)))
        assert now == {card for card, pass_number in tops if pass_number == 1}
        assert now | later == {card for card, _ in tops}


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("size", range(4, 9))
def test_one_place_in_the_talon_outdoes_another_only_if_drawing_leads_there(size, draw):
    for start, end in itertools.product(talons(size, draw), repeat=2):
        if (start.passes is None) == (end.passes is None):
            expected = any(
                after.waste == end.waste and (after.redeals_left or 0) >= (end.redeals_left or 0)
                for after in drawn_on(start)
            )
            assert leads_to(pack(start), pack(end)) == expected
