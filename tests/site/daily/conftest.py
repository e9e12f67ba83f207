import pytest

import solver
from game.variants import DAILY_VARIANTS
from solitaire_site.daily import seeding
from tests import dailies


def solved(day):
    """What the solver would find, without the wait."""
    tables = tuple(
        solver.ParLines(*table, dailies.par_line(*table), dailies.best_line(*table))
        for table in ((variant.draw, variant.passes) for variant in DAILY_VARIANTS)
    )
    return seeding.Solved(
        day,
        dailies.DEAL,
        tables,
        ("easy", "medium", "hard"),
        {1: dailies.par_line(1), 3: dailies.par_line(3)},
    )


@pytest.fixture
def solved_days(monkeypatch):
    """Replace the search, and list the dates that it was asked for."""
    days = []

    def solve_day(salt, day, before_each):
        days.append(day)
        return solved(day)

    monkeypatch.setattr(seeding, "solve_day", solve_day)
    return days
