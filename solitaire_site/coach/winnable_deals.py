"""Winnable deals with a par."""

import secrets
from typing import NamedTuple

from game import Deal, Options, Position
from solitaire_site.play.state import GameState, Kind
from solver.coach import Grade, winnable_deal
from solver.limits import Deadline
from solver.par import quick_par


class WinnableDeal(NamedTuple):
    deal: Deal
    grade: Grade
    par: int
    best: int

    def dealt(self, options: Options) -> GameState:
        state = GameState.deal(self.deal, options, Kind.WINNABLE)
        return state._replace(grade=str(self.grade), par=self.par, best=self.best)


def find_winnable(
    draw: int, passes: int | None, wanted: Grade | None, seconds: float | None
) -> WinnableDeal | None:
    """None if time runs out first."""
    deadline = Deadline(seconds)
    while found := winnable_deal(
        secrets.randbelow, draw, passes, wanted, seconds=deadline.seconds_left
    ):
        deal, grade = found
        if lines := quick_par(Position.opening(deal, draw, passes)):
            return WinnableDeal(deal, grade, lines.par, lines.best)
    return None
