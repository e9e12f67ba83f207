"""Fresh deals that can be won."""

from collections.abc import Callable

import solver
from game import Deal, Position, shuffled
from solver.coach.grades import Grade, grade, wins_of
from solver.coach.timed_search import GLANCE, Search

# A few games pass over most shuffles that are not of the wanted grade, at a fraction of the cost.
_TRIAL_GAMES = {Grade.EASY: 3, Grade.MEDIUM: 12}


def winnable_deal(
    below: Callable[[int], int],
    draw: int,
    passes: int | None,
    wanted: Grade | None = None,
    *,
    seconds: float | None = None,
) -> tuple[Deal, Grade] | None:
    """Shuffle, as `game.shuffled` does, until a deal is solved. None if time runs out first."""
    search = Search(seconds)
    while not search.is_late:
        deal = shuffled(below)
        if wanted in _TRIAL_GAMES and not wins_of(deal, draw, passes, _TRIAL_GAMES[wanted]):
            continue
        its_grade = grade(deal, draw, passes)
        opening = Position.opening(deal, draw, passes)
        if wanted in (None, its_grade) and solver.decide(opening, budget=GLANCE).line:
            return deal, its_grade
    return None
