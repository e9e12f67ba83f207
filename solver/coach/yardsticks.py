"""What a player is measured against, in each variant and for each aim."""

import random
from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game import Deal, Position, shuffled
from solver.coach.grades import GAMES, wins_of
from solver.coach.outlook import Outlook
from solver.fair import Aim

_DEALS = 3000  # for a limit on passes that is not in the table


class Yardstick(NamedTuple):
    """Means over random deals."""

    coach: float  # of the fair player's results
    openings: tuple[float, ...]  # of `Outlook`'s chances at the opening table
    grading: float  # of the grading player's wins


# By draw, passes and aim. Luck averages 0 only while the openings are right, so after a change to
# the networks, run `python -m tests.benchmarks.skill yardsticks`. The coach's results are
# from `tests.benchmarks.fair`, less luck.
YARDSTICKS: dict[tuple[int, int | None, Aim], Yardstick] = {
    (1, None, Aim.WIN): Yardstick(0.765, (0.306, 0.344, 0.511, 0.768), 0.462),
    (3, None, Aim.WIN): Yardstick(0.586, (0.076, 0.087, 0.16, 0.611), 0.127),
    (3, 3, Aim.WIN): Yardstick(0.198, (0.034, 0.036, 0.066, 0.195), 0.0367),
    (1, 1, Aim.WIN): Yardstick(0.054, (0.02, 0.018, 0.031, 0.085), 0.0300),
    (1, 3, Aim.WIN): Yardstick(0.65, (0.288, 0.321, 0.471, 0.64), 0.4387),
    (1, None, Aim.CARDS): Yardstick(0.83, (0.454, 0.487, 0.606, 0.779), 0.4920),
    (3, None, Aim.CARDS): Yardstick(0.65, (0.203, 0.217, 0.266, 0.5874), 0.1307),
    (3, 3, Aim.CARDS): Yardstick(0.316, (0.153, 0.158, 0.177, 0.299), 0.0367),
    (1, 1, Aim.CARDS): Yardstick(0.21, (0.167, 0.169, 0.177, 0.188), 0.0300),
    (1, 3, Aim.CARDS): Yardstick(0.71, (0.438, 0.469, 0.57, 0.663), 0.4387),
}


@cache
def yardstick(draw: int, passes: int | None, aim: Aim) -> Yardstick:
    return YARDSTICKS.get((draw, passes, aim)) or measured(draw, passes, aim, _DEALS)


def measured(draw: int, passes: int | None, aim: Aim, deals: int, seed: int = 0) -> Yardstick:
    """It plays no game with the fair player, but takes its estimate for its results."""
    dice, chances, wins = random.Random(seed), [], []
    for _ in range(deals):
        deal = shuffled(dice.randrange)
        opening = Position.opening(deal, draw, passes)
        chances.append(Outlook.at_first(opening, aim, deals=3).chances(opening))
        wins.append(wins_of(deal, draw, passes, games=4) / 4)
    openings = tuple(np.mean(chances, 0).tolist())
    return Yardstick(openings[-1], openings, fmean(wins))


def ease_of(deal: Deal, draw: int, passes: int | None) -> float:
    """How much more often than the average deal the grading player wins this one."""
    return wins_of(deal, draw, passes) / GAMES - yardstick(draw, passes, Aim.WIN).grading
