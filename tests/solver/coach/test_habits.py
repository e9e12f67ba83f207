"""Each habit, in a position that has nothing else to it."""

import pytest

from game import parse_line
from game.seen import seen_in
from solitaire_site.puzzles.themes import THEMES
from solver.coach.habits import Habit, habit_of
from solver.coach.skill import habits_of
from solver.coach.summary import summary
from tests.solver.coach.scripted import PLANTED, game_of
from tests.tables import position_at, seeded_deal

_COLUMNS = "1: [2C 3C] 8S\n2: [4C] 7H\n3: [5C 6C 9C] 7D\n"


@pytest.mark.parametrize(
    ("habit", "picture", "rules", "played", "better"),
    [
        ("digging", _COLUMNS, {}, "7H-1", "7D-1"),
        ("digging", "1: [7D] 8S\n2: [4C] 7H\nstock: 2D", {}, "7H-1", "draw"),
        ("twins", "1: [2C] 8S\n2: [4C] 7H\nwaste: 7D", {}, "7D-1", "7H-1"),
        ("kings", "2: [4C] KH\nwaste: KS", {}, "KS-1", "KH-1"),
        ("kings", "waste: KS\nstock: 2D", {}, "KS-1", "draw"),
        ("raising", "1: 8S\n2: [4C] 7H\nfoundations: 7S", {}, "8S-F", "7H-1"),
        ("raising", "1: [2C] 8S\nwaste: 7H\nfoundations: 7S", {}, "7H-1", "8S-F"),
        ("building", "1: [2C] 8S\nwaste: 7H\nstock: 2D", {}, "7H-1", "draw"),
        ("draws", "waste: 5D 6D AH\nstock: 9D TD JD 2S 3S", {"draw": 3}, "AH-F", "draw"),
        ("draws", "1: 8S\nwaste: 7H\nstock: 9D TD JD", {"draw": 3}, "draw", "7H-1"),
        ("passing", "1: 8S\nwaste: 7H\nstock: 9D", {"passes": 1}, "draw", "7H-1"),
        ("taking-back", "1: 9H\n2: [4C] 7H\nfoundations: 8S", {}, "", "8S-1 7H-1"),
        ("giving-up", "1: 9H\n2: [4C] 7H\nstock: AD\nfoundations: 8S", {}, "", "8S-1 7H-1"),
        ("giving-up", _COLUMNS, {}, "", "7D-1"),
        # In the last pass a card from the waste shifts nothing.
        ("building", "1: 8S\nwaste: 7H\nstock: 9D TD JD", {"draw": 3, "passes": 1}, "7H-1", "draw"),
        # Nothing can be said against an Ace that goes home from a column.
        (None, "1: [2C] AS\nstock: 9D", {}, "AS-F", "draw"),
    ],
)
def test_a_play_is_named_by_the_harm_that_it_does(habit, picture, rules, played, better):
    position = position_at(picture, **rules)
    assert habit_of(position, seen_in(position), parse_line(played), parse_line(better)) == habit


def test_every_habit_has_advice_and_a_player_who_shows_it():
    assert set(THEMES) == set(PLANTED) == set(Habit)


# The other habits may cost nothing in twenty games. The benchmark tries them all.
_COMMON = (Habit.TWINS, Habit.KINGS, Habit.BUILDING, Habit.PASSING)


@pytest.mark.parametrize(
    "habit", [Habit.GIVING_UP, *(pytest.param(one, marks=pytest.mark.slow) for one in _COMMON)]
)
def test_a_planted_habit_is_named_first_within_twenty_games(habit):
    player, draw, passes = PLANTED[habit]
    games = [game_of(player, seeded_deal(seed), draw, passes, seed) for seed in range(20)]
    assert habits_of(list(map(summary, games)))[0].habit is habit
