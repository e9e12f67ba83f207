"""What a player's summaries add up to. static/js/records/skill.js is a copy.

Each function takes games of one variant and aim, the oldest first.
"""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import fmean
from typing import NamedTuple

from solver.coach.habits import Habit
from solver.coach.summary import Summary
from solver.coach.yardsticks import Yardstick

# Only so many of the latest games count, so that an old weakness can be outgrown.
GAMES_FOR_SKILL, GAMES_FOR_TREND, GAMES_FOR_HABITS = 1000, 200, 100
LEAST_FOR_A_TREND = 20
_ERRORS = 1.96  # standard errors, for 95%
_GAMES_OF_USUAL_SPREAD = 4  # a few games cannot tell their own spread


class Skill(NamedTuple):
    """The mean result on random deals, with its 95% range."""

    skill: float
    low: float
    high: float
    coach: float
    games: int
    trend: str | None  # rising, falling or steady; None with too few games


class CostlyHabit(NamedTuple):
    habit: Habit
    cost: float  # in a game, on average
    times: int
    trend: str | None  # growing, fading or steady; None with too few games


def skill_of(games: Sequence[Summary], yardstick: Yardstick) -> Skill:
    """One imagined game, at half the coach's strength, keeps the first few from saying too much."""
    coach, results = yardstick.coach, [game.adjusted for game in games[-GAMES_FOR_SKILL:]]
    count = len(results) + 1
    mean = (fsum(results) + coach / 2) / count
    usual = coach * (1 - coach) / 3
    squares = fsum((result - mean) ** 2 for result in results) + _GAMES_OF_USUAL_SPREAD * usual
    error = _ERRORS * sqrt(squares / (len(results) + _GAMES_OF_USUAL_SPREAD) / count)
    skill = _share(mean)
    trend = _trend(results[-GAMES_FOR_TREND:], "rising", "falling")
    return Skill(skill, _share(skill - error), _share(skill + error), coach, len(results), trend)


def habits_of(games: Sequence[Summary]) -> list[CostlyHabit]:
    """Those that were met, the costliest first."""
    games, found = games[-GAMES_FOR_HABITS:], []
    for habit in Habit:
        costs = [[one.cost for one in game.mistakes if one.habit is habit] for game in games]
        if times := sum(map(len, costs)):
            totals = list(map(fsum, costs))
            trend = _trend(totals, "growing", "fading")
            found.append(CostlyHabit(habit, fmean(totals), times, trend))
    return sorted(found, key=lambda one: (-one.cost, one.habit))


def _trend(values: Sequence[float], up: str, down: str) -> str | None:
    """Whether the later half differs from the earlier by more than chance would explain."""
    if len(values) < LEAST_FOR_A_TREND:
        return None
    earlier, later = values[: len(values) // 2], values[len(values) // 2 :]
    change = fmean(later) - fmean(earlier)
    if abs(change) <= _ERRORS * sqrt(_variance_of_mean(earlier) + _variance_of_mean(later)):
        return "steady"
    return up if change > 0 else down


def _variance_of_mean(values: Sequence[float]) -> float:
    mean = fmean(values)
    return fsum((value - mean) ** 2 for value in values) / (len(values) - 1) / len(values)


def _share(value: float) -> float:
    return min(max(value, 0.0), 1.0)
