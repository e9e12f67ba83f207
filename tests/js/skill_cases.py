"""What solver/coach/skill.py makes of made-up histories, for its copy in the scripts."""

import random
from itertools import cycle

from solver.coach.habits import Habit
from solver.coach.skill import habits_of, skill_of
from solver.coach.summary import Mistake, Summary
from solver.coach.yardsticks import YARDSTICKS

_LENGTHS = (0, 1, 2, 7, 19, 20, 21, 60, 101, 201, 250, 1001)
_CHANGES = (0, 0.6, -0.9, 0.1, -0.6, 0.9, -0.1)  # from the first game to the last


def made_up(dice, level, slips=()):
    """A summary with about this adjusted result. `slips` are pairs of a cost and a habit."""
    result = float(dice.random() < level)
    mistakes = tuple(Mistake(1, 0, cost, habit, None, frozenset(), (), ()) for cost, habit in slips)
    tilt, ease = dice.gauss(0.01, 0.06), dice.uniform(-0.2, 0.4)
    luck = result - dice.gauss(level + tilt + ease / 10, 0.2)
    return Summary(bool(result), result, 50, luck, tilt, ease, mistakes)


def skill_cases():
    dice = random.Random(0)
    tables, changes = cycle(YARDSTICKS.items()), cycle(_CHANGES)
    return [_case(dice, length, next(changes), *next(tables)) for length in _LENGTHS * 2]


def _case(dice, length, change, table, yardstick):
    games, start = [], dice.uniform(-0.1, 1.1)
    for number in range(length):
        drift = change * (number / length - 0.5)
        habits = dice.choices([None, *Habit], k=2) + [Habit.TWINS] * (dice.random() < 0.5 - drift)
        games.append(made_up(dice, start + drift, [(dice.random() / 3, one) for one in habits]))
    return {
        "table": {"draw": table[0], "passes": table[1], "aim": table[2].value},
        "games": [
            {
                "adjusted": game.adjusted,
                "tilt": game.tilt,
                "ease": game.ease,
                "mistakes": [{"cost": one.cost, "habit": one.habit or ""} for one in game.mistakes],
            }
            for game in games
        ],
        "skill": skill_of(games, yardstick)._asdict(),
        "habits": [habit._asdict() for habit in habits_of(games)],
    }
