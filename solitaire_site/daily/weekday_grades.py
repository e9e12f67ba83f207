"""Which of a date's shuffles are worth solving, and in what order: the rhythm of the week."""

import calendar
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice

import solver
from game import Deal, Options, Position
from game.variants import DAILY_VARIANTS
from solver.coach import Grade, grade
from solver.coach.grades import wins_of

_MEDIUM_DAYS = (calendar.THURSDAY, calendar.FRIDAY)
# Saturday's deal is the hardest of so many that turns out to be fair and to have a par.
_COMPARED_ON_SATURDAY = 16
_BUDGET = 30_000
_GRADED = Options().variant


def suited_to(day: date, shuffles: Iterable[Deal]) -> Iterator[Deal]:
    """Easy in draw 1 from Sunday to Wednesday, medium on Thursday and Friday, hard on Saturday."""
    winnable = filter(_wins_with_limited_passes, shuffles)
    if day.weekday() == calendar.SATURDAY:
        while compared := list(islice(winnable, _COMPARED_ON_SATURDAY)):
            yield from sorted(
                compared, key=lambda deal: wins_of(deal, _GRADED.draw, _GRADED.passes)
            )
    else:
        wanted = Grade.MEDIUM if day.weekday() in _MEDIUM_DAYS else Grade.EASY
        yield from (
            deal for deal in winnable if grade(deal, _GRADED.draw, _GRADED.passes) is wanted
        )


def _wins_with_limited_passes(deal: Deal) -> bool:
    return all(
        solver.verdict_of(Position.opening(deal, each.draw, each.passes), budget=_BUDGET)
        is solver.Verdict.WINNABLE
        for each in DAILY_VARIANTS
        if each.passes
    )
