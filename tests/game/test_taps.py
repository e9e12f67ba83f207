import pytest

from game import IllegalMove, best_spot, parse_card
from tests.tables import face_up, game_at, position_at


@pytest.mark.parametrize(
    ("table", "one_tap", "double_tap"),
    [
        ("1: [9C] 5H \n 2: 6S \n foundations: 4H 4C 4S", "5H-F", "5H-F"),
        ("1: [9C] 2H \n 2: 3S \n foundations: AH", "2H-F", "2H-F"),
        ("1: [9C] 5H \n 2: 6S \n foundations: 4H 4C", "5H-2", "5H-F"),
        ("1: 5H \n 2: 6S \n foundations: 4H", "5H-2", "5H-F"),
        ("waste: 5H \n 2: 6S \n foundations: 4H", "5H-2", "5H-F"),
        ("1: 6C 5H \n 2: 6S \n foundations: 4H", "5H-F", "5H-F"),
        ("1: 6C 5H \n 2: 6S", "5H-2", "5H-2"),
        ("1: 6C 5H 4S \n 2: 6S \n foundations: 4H", "5H-2", "5H-2"),
        ("1: [9C] KH \n 2: 6S", "KH-3", "KH-3"),
        ("1: KH \n foundations: QH", "KH-F", "KH-F"),
    ],
)
def test_a_tap_sends_a_card_to_its_best_spot(table, one_tap, double_tap):
    position, card = position_at(table), parse_card(one_tap[:2])
    assert best_spot(position, card) == one_tap
    assert best_spot(position, card, foundation_first=True) == double_tap


@pytest.mark.parametrize(
    ("table", "card", "cause"),
    [
        ("1: KH QS", "KH", "nowhere"),
        ("1: 9H \n 2: 9S", "9H", "nowhere"),
        ("1: 6S \n foundations: 5H", "5H", "drag it"),
    ],
)
def test_some_cards_stay_where_they_are(table, card, cause):
    with pytest.raises(IllegalMove, match=cause):
        best_spot(position_at(table), parse_card(card))


TO_AMEND = "1: AC \n 2: 6S \n waste: 9D 5H \n foundations: 4H"


def test_a_second_tap_replaces_the_first_with_no_undo_and_no_extra_points():
    game = game_at(TO_AMEND, challenge="no-undo").play("AC-F")
    amended = game.play("5H-2").at(250).amend()
    assert amended.line == ("AC-F", "5H-F")
    assert (amended.moves, amended.moves_made, amended.undos_used) == (2, 2, 0)
    assert amended.score == game.play("5H-F").score == 30
    assert amended.column(2) == face_up("6S")


def test_only_the_move_just_made_can_be_replaced():
    game = game_at(TO_AMEND).play("5H-2")
    for late in (game.at(2001), game.undo().redo(), game.amend()):
        with pytest.raises(IllegalMove, match="too late"):
            late.amend()
