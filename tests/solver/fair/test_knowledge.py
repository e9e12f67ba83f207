import pytest

from game import DECK, DRAW, Position
from solver.fair import Knowledge, choices
from tests.solver.fair.positions import reshuffled, wander


def test_the_opening_shows_seven_cards():
    knowledge = Knowledge.of(Position.opening(DECK))
    assert knowledge.stock == (None,) * 24
    assert [column.hidden for column in knowledge.columns] == [(None,) * n for n in range(7)]
    assert len(knowledge.unseen) == 45


@pytest.mark.parametrize("draw", [1, 3])
def test_the_cards_of_the_last_draw_show_and_earlier_ones_must_be_remembered(draw):
    position = Position.opening(DECK, draw).play_line([DRAW, DRAW])
    assert Knowledge.of(position).waste == (None,) * draw + position.waste[draw:]
    assert Knowledge.of(position, set(position.waste)).waste == position.waste


def test_a_face_down_card_can_be_known():
    position = Position.opening(DECK)
    card = position.column(3).hidden[-1]
    assert Knowledge.of(position, {card}).columns[2].hidden == (None, card)


def test_positions_that_look_alike_give_equal_knowledge():
    position, seen = wander(2, (3, 3))
    other = reshuffled(position, seen, 1)
    assert other != position
    assert {Knowledge.of(position, seen)} == {Knowledge.of(other, seen)}


@pytest.mark.parametrize(
    "change",
    [
        {"stock": (None,) * 23},
        {"stock": (DECK[0],) + (None,) * 23},
        {"stock": (None,) * 23, "waste": (None,)},
        {"draw": 2},
        {"passes": 0},
    ],
)
def test_what_is_no_position_is_refused(change):
    with pytest.raises(ValueError):
        choices(Knowledge.of(Position.opening(DECK))._replace(**change))
