"""Which of a date's shuffles are worth solving, and in what order: the rhythm of the week."""

import calendar
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice

import solver
from game import Deal, Position
from solver.coach import Grade, grade
from solver.coach.grades import wins_of

_MEDIUM_DAYS = (calendar.THURSDAY, calendar.FRIDAY)
# Saturday's deal is the hardest of so many that turns out to be fair and to have a par.
_COMPARED_ON_SATURDAY = 16
_BUDGET = 30_000


def suited_to(day: date, shuffles: Iterable[Deal]) -> Iterator[Deal]:
    """Easy in draw 1 from Sunday to Wednesday, medium on Thursday and Friday, hard on Saturday."""
    winnable = filter(_wins_in_three_passes, shuffles)
    if day.weekday() == calendar.SATURDAY:
        while compared := list(islice(winnable, _COMPARED_ON_SATURDAY)):
            yield from sorted(compared, key=lambda deal: wins_of(deal, 1, None))
    else:
        wanted = Grade.MEDIUM if day.weekday() in _MEDIUM_DAYS else Grade.EASY
        yield from (deal for deal in winnable if grade(deal, 1, None) is wanted)


def _wins_in_three_passes(deal: Deal) -> bool:
    opening = Position.opening(deal, 3, 3)
    return solver.verdict_of(opening, budget=_BUDGET) is solver.Verdict.WINNABLE
