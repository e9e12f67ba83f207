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
# How far from 0 the slopes of scripted players lie.
_EASE_SLOPE_SPREAD, _TILT_SLOPE_SPREAD = 0.05, 2.0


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


def skill_of(
    games: Sequence[Summary], yardstick: Yardstick, latest: int = GAMES_FOR_SKILL
) -> Skill:
    """One imagined game, at half the coach's strength, keeps the first few from saying too much."""
    coach, count = yardstick.coach, len(games[-latest:]) + 1
    usual = coach * (1 - coach) / 3  # the variance of an adjusted result
    results, doubt = _on_average_deals(games[-latest:], usual)
    mean = (fsum(results) + coach / 2) / count
    squares = fsum((result - mean) ** 2 for result in results) + _GAMES_OF_USUAL_SPREAD * usual
    error = _ERRORS * sqrt(squares / (len(results) + _GAMES_OF_USUAL_SPREAD) * (1 / count + doubt))
    skill = _share(mean)
    trend = _trend(results[-GAMES_FOR_TREND:], "rising", "falling")
    return Skill(skill, _share(skill - error), _share(skill + error), coach, len(results), trend)


def _on_average_deals(games: Sequence[Summary], usual: float) -> tuple[list[float], float]:
    """The adjusted results, less what tilt and ease explain of them by a ridge regression.

    Both average 0 on random deals, so there this only takes out noise. On chosen deals it takes
    out the choice. The second value is the variance that it adds to a mean, over one game's.
    """
    if not games:
        return [], 0.0
    tilts, eases = [game.tilt for game in games], [game.ease for game in games]
    results = [game.adjusted for game in games]
    first = _products(tilts, tilts) + usual / _TILT_SLOPE_SPREAD**2
    second = _products(eases, eases) + usual / _EASE_SLOPE_SPREAD**2
    both = _products(tilts, eases)

    def solved(one: float, other: float) -> tuple[float, float]:
        size = first * second - both * both
        return (second * one - both * other) / size, (first * other - both * one) / size

    by_tilt, by_ease = solved(_products(tilts, results), _products(eases, results))
    tilt, ease = fmean(tilts), fmean(eases)
    of_tilt, of_ease = solved(tilt, ease)
    return [
        result - by_tilt * game.tilt - by_ease * game.ease
        for result, game in zip(results, games, strict=True)
    ], tilt * of_tilt + ease * of_ease


def habits_of(games: Sequence[Summary], latest: int = GAMES_FOR_HABITS) -> list[CostlyHabit]:
    """Those that were met, the costliest first."""
    games, found = games[-latest:], []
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
    return _products(values, values) / (len(values) - 1) / len(values)


def _products(first: Sequence[float], second: Sequence[float]) -> float:
    """Their sum, with each series taken about its mean."""
    first_mean, second_mean = fmean(first), fmean(second)
    return fsum((a - first_mean) * (b - second_mean) for a, b in zip(first, second, strict=True))


def _share(value: float) -> float:
    return min(max(value, 0.0), 1.0)
