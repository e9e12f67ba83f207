import pytest

from game.goals import goals
from game.score_sheet import score_sheet, score_without_combos
from tests.tables import game_at, played

SLOWLY = 6000
LAST_TWO = "1: KS \n 2: KH \n foundations: rest"
SPADES = "1: AS \n 2: 2S \n 3: 3S \n 4: 4S \n 5: 5S \n 6: 6S \n stock: 9D 9H"


def test_each_kind_of_move_has_its_price():
    game = game_at("1: [9C] AH \n 2: 8S \n 3: 2S \n waste: 7H")
    assert played(game, "7H-2").score == 5
    assert played(game, "AH-F").score == 15
    assert played(game, "7H-2 AH-F AH-3", SLOWLY).score == 5


@pytest.mark.parametrize(
    ("rules", "draw", "left"),
    [("standard", 1, 50), ("standard", 3, 130), ("classic", 1, 50), ("classic", 3, 150)],
)
def test_a_redeal_costs_what_its_rule_book_says(rules, draw, left):
    assert game_at("waste: 9H", points=150, rules=rules, draw=draw).play("redeal").score == left


def test_points_stop_at_zero_and_undo_brings_back_what_was_really_lost():
    game = game_at("waste: 9H", points=30).play("redeal")
    assert (game.score, game.undo().score) == (0, 30)


@pytest.mark.parametrize(("points", "after"), [(40, 35), (12, 10), (4, 4), (0, 0)])
def test_a_returning_card_earns_no_more_than_taking_it_back_cost(points, after):
    game = game_at("1: 6S \n foundations: 5H", points=points)
    assert played(game, "5H-1 5H-F").score == after
    assert played(game, "5H-1 5H-F undo 5H-F undo undo redo redo").score == after


def test_a_returning_card_neither_raises_nor_ends_a_combo():
    game = game_at("1: 6S \n 2: AC \n 3: 2C \n foundations: 5H", points=100)
    assert played(game, "AC-F 5H-1 5H-F 2C-F").score == 100 + 10 - 15 + 10 + 20


def test_a_combo_climbs_to_five():
    game = played(game_at(SPADES), "AS-F 2S-F 3S-F 4S-F 5S-F 6S-F", 1000)
    assert (game.score, game.combo) == (10 + 20 + 30 + 40 + 50 + 50, 5)


def test_a_combo_lasts_five_seconds_and_a_draw_does_not_prolong_it():
    game = game_at(SPADES).play("AS-F").at(3000).play("draw")
    assert game.at(5000).play("2S-F").score == 30
    assert game.at(5001).play("2S-F").score == 20


def test_undo_ends_a_combo_and_redo_restores_its_points_without_starting_one():
    game = played(game_at(SPADES), "AS-F 2S-F undo")
    assert game.play("2S-F").score == 20
    assert played(game, "redo").score == 30
    assert played(game, "redo 3S-F").score == 40


def test_classic_has_no_combos_and_charges_for_the_clock_which_undo_does_not_turn_back():
    game = played(game_at(SPADES, rules="classic"), "AS-F 2S-F 3S-F")
    assert [game.at(ms).score for ms in (9999, 10_000, 35_000, 900_000)] == [30, 28, 24, 0]
    assert game.at(35_000).undo().score == 14


@pytest.mark.parametrize(
    ("choices", "seconds", "score"),
    [
        ({}, 200, 20 + 2000 + 500),
        ({}, 600, 20 + 500),
        ({"challenge": "no-undo"}, 599, 20 + 5 + 1000),
        ({"rules": "classic"}, 300, 2333),
        ({"rules": "classic"}, 30, 14 + 23_333),
        ({"rules": "classic"}, 29, 16),
        ({"rules": "classic", "challenge": "no-undo"}, 300, 3333),
        ({"scoring": "vegas", "challenge": "no-undo"}, 100, 208),
    ],
)
def test_the_win_bonus(choices, seconds, score):
    game = game_at(LAST_TWO, **choices).play("KS-F").at(seconds * 1000 + 400).play("KH-F")
    assert game.score == score
    assert game.at(999_000).score == score


def test_one_undo_forfeits_the_bonus_even_if_it_is_redone():
    game = played(game_at(LAST_TWO), "KS-F undo redo").at(600_000).play("KH-F")
    assert game.score == 20


def test_vegas_pays_for_foundation_cards_alone():
    game = game_at("1: [9C] AH \n 2: 2S \n waste: 9H", scoring="vegas")
    scores = [played(game, line).score for line in ("", "redeal", "AH-F", "AH-F AH-2")]
    assert scores == [-52, -52, -47, -52]


def test_the_score_sheet_names_each_part():
    game = game_at("1: [9C] AH \n 2: 8S \n 3: 2S \n waste: 4D 7H", draw=3)
    game = played(game, "7H-2 AH-F AH-3 AH-F redeal")
    assert score_sheet(game) == [
        ("Cards to the foundations", 10),
        ("Cards turned", 5),
        ("Waste to column", 5),
        ("Combos", 15),
        ("Cards taken back", -5),
        ("Redeals", -20),
    ]


def test_a_score_without_combos_takes_its_bonus_from_the_given_clock():
    game = played(game_at(LAST_TWO), "KS-F KH-F")
    assert (game.score, score_without_combos(game, 590)) == (30 + 3000 + 500, 20 + 50 + 500)


@pytest.mark.parametrize(
    ("draw", "ms", "par", "met"),
    [
        (1, 239_999, 3, ["no-undo", "quick", "under-par"]),
        (1, 240_000, 2, ["no-undo"]),
        (3, 359_999, None, ["no-undo", "quick"]),
    ],
)
def test_goals_are_met_by_beating_their_mark_not_by_equalling_it(draw, ms, par, met):
    game = game_at(LAST_TWO, draw=draw).play("KS-F").at(ms)
    assert not any(goal.met for goal in goals(game, par))
    assert [goal.key for goal in goals(game.play("KH-F"), par) if goal.met] == met


def test_an_assisted_win_meets_every_goal_but_par():
    game = played(game_at(LAST_TWO), "KS-F KH-F")
    assert [goal.key for goal in goals(game, 3, assisted=True) if goal.met] == ["no-undo", "quick"]
