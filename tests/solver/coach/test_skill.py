"""What summaries add up to. tests/js checks the scripts' copy."""

import random

import pytest

from solver.coach.habits import Habit
from solver.coach.skill import habits_of, skill_of
from solver.coach.yardsticks import yardstick
from solver.fair import Aim
from tests.js.skill_cases import made_up

DRAW_1 = yardstick(1, None, Aim.WIN)


def test_one_game_says_little_and_the_range_narrows_around_the_truth():
    dice = random.Random(1)
    games = [made_up(dice, 0.4) for _ in range(1000)]
    one, some, many = (skill_of(games[:count], DRAW_1) for count in (1, 30, 1000))
    assert one.high - one.low > 0.5 > some.high - some.low > 0.1 > many.high - many.low
    for size in (1, 10):
        ranges = [skill_of(games[at : at + size], DRAW_1) for at in range(0, 1000, size)]
        assert sum(found.low < 0.4 < found.high for found in ranges) > 0.9 * len(ranges)
    assert (one.trend, many.games) == (None, 1000)


def test_what_easy_deals_add_to_the_results_is_taken_out():
    dice = random.Random(2)
    easy = [game for _ in range(3000) if (game := made_up(dice, 0.4)).ease > 0.1 and game.tilt > 0]
    assert sum(game.adjusted for game in easy) / len(easy) > 0.48
    assert skill_of(easy, DRAW_1).skill == pytest.approx(0.4, abs=0.04)


@pytest.mark.parametrize(("later", "trend"), [(0.6, "rising"), (0.4, "steady"), (0.2, "falling")])
def test_the_trend_compares_later_games_with_earlier_ones(later, trend):
    dice = random.Random(3)
    games = [made_up(dice, level) for level in [0.4] * 40 + [later] * 40]
    assert skill_of(games, DRAW_1).trend == trend


def test_habits_go_by_cost_and_a_mended_one_fades_and_then_is_forgotten():
    dice, small = random.Random(4), [(0.05, Habit.KINGS), (0.05, Habit.KINGS), (0.5, None)]
    games = [made_up(dice, 0.4, small + [(0.4, Habit.TWINS)] * (n < 15)) for n in range(120)]
    assert [(h.habit, round(h.cost, 3), h.times, h.trend) for h in habits_of(games[:30])] == [
        (Habit.TWINS, 0.2, 15, "fading"),
        (Habit.KINGS, 0.1, 60, "steady"),
    ]
    assert [found.habit for found in habits_of(games)] == [Habit.KINGS]
