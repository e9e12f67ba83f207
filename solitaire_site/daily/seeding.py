"""Finding a date's deal, checking it and storing it. Only `store` touches the database."""

from collections.abc import Callable
from datetime import date
from itertools import islice
from typing import NamedTuple

from django.db import IntegrityError, transaction

import solver
import solver.coach
from game import Deal, IllegalMove, Line, Position, count_moves, format_deal, format_line
from game.variants import DAILY_VARIANTS, variant_of
from solitaire_site.daily.candidates import candidates
from solitaire_site.daily.models import DailyDeal, DailyVariant
from solitaire_site.daily.weekday_grades import suited_to

PAR_PERCENT_OF_BEST = (108, 125)
# Even the pickiest day takes far fewer, so this many failures mean a fault.
_MOST_CANDIDATES = 1500


class Unverified(Exception):
    """The solver's work does not prove what a daily deal promises."""


class Solved(NamedTuple):
    day: date
    deal: Deal
    variants: tuple[solver.ParLines, ...]
    grades: tuple[str, ...]
    fair_lines: dict[int, Line]  # the fair player's wins with unlimited passes, by draw


def solve_day(salt: bytes, day: date, before_each: Callable[[], object] = lambda: None) -> Solved:
    """The first candidate that qualifies. `before_each` candidate may raise, to stop the search."""
    for deal in suited_to(day, islice(candidates(salt, day), _MOST_CANDIDATES)):
        before_each()
        if (fair_lines := _fair_lines(deal)) and (variants := solver.qualify(deal)):
            grades = tuple(solver.coach.grade(deal, each.draw, each.passes) for each in variants)
            return Solved(day, deal, variants, grades, fair_lines)
    raise Unverified(f"None of {_MOST_CANDIDATES} shuffles qualified for {day}.")


def _fair_lines(deal: Deal) -> dict[int, Line]:
    """Empty unless the fair player wins each draw. The largest, which it loses most, goes first."""
    lines = {}
    for draw in sorted((each.draw for each in DAILY_VARIANTS if not each.passes), reverse=True):
        played = solver.coach.autoplay(deal, draw, None)
        if not played.won:
            return {}
        lines[draw] = played.line
    return lines


def store(solved: Solved) -> bool:
    """Store a deal with its variants, all or nothing. False if somebody else was first."""
    _verify(solved)
    try:
        with transaction.atomic():
            daily = DailyDeal.objects.create(date=solved.day, cards=format_deal(solved.deal))
            DailyVariant.objects.bulk_create(
                DailyVariant(
                    daily=daily,
                    draw=variant.draw,
                    passes=variant.passes,
                    par=variant.par,
                    best=variant.best,
                    par_line=format_line(variant.par_line),
                    best_line=format_line(variant.best_line),
                    grade=grade,
                    fair_moves=None
                    if variant.passes
                    else count_moves(solved.fair_lines[variant.draw]),
                )
                for variant, grade in zip(solved.variants, solved.grades, strict=True)
            )
    except IntegrityError:
        if not is_stored(solved.day):
            raise
        return False
    return True


def is_stored(day: date) -> bool:
    return DailyDeal.objects.filter(date=day).exists()


def _verify(solved: Solved) -> None:
    """A stored deal is for ever, so the solver's word is checked once more against the rules."""
    if tuple(variant_of(each.draw, each.passes) for each in solved.variants) != DAILY_VARIANTS:
        raise Unverified(f"{solved.day} is not solved for every variant of a daily.")
    least, most = PAR_PERCENT_OF_BEST
    for variant in solved.variants:
        opening = Position.opening(solved.deal, variant.draw, variant.passes)
        if not (_wins(opening, variant.par_line) and _wins(opening, variant.best_line)):
            raise Unverified(f"A line for {solved.day}, draw {variant.draw}, does not win.")
        if not (variant.passes or _wins(opening, solved.fair_lines.get(variant.draw, ()))):
            raise Unverified(f"The fair player does not win {solved.day} in draw {variant.draw}.")
        if not least * variant.best <= 100 * variant.par <= most * variant.best:
            raise Unverified(f"Par {variant.par} is out of range of the best line, {variant.best}.")


def _wins(position: Position, line: Line) -> bool:
    try:
        for move in line:
            position = position.play(move)
    except IllegalMove:
        return False
    return position.is_won
