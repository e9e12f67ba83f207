"""Where along a line of play the win slipped away.

A position that leads to a winnable one is winnable, and all that follow a lost one are lost. So a
line is winnable up to some point and lost from there on, and halving finds the point.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game import Position
from solver import Verdict
from solver.coach.timed_search import GLANCE, THOROUGH, Search


class TurningPoint(NamedTuple):
    """Positions are numbered by depth: how many moves and redeals led to them."""

    last_winnable: int  # -1 if none is known to be
    first_lost: int  # one past the last position if none is proved lost

    @property
    def is_exact(self) -> bool:
        return self.first_lost == self.last_winnable + 1

    def verdict_at(self, depth: int) -> Verdict:
        if depth <= self.last_winnable:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if depth >= self.first_lost else Verdict.UNKNOWN


def turning_point(positions: Sequence[Position], *, seconds: float | None = None) -> TurningPoint:
    search = Search(seconds)
    # Glances first, whatever the time, so that one hard position cannot starve the easy ones.
    point = _narrowed(positions, TurningPoint(-1, len(positions)), Search(), GLANCE)
    for budget in (10 * GLANCE, THOROUGH):
        point = _narrowed(positions, point, search, budget)
    return point


def _narrowed(
    positions: Sequence[Position], point: TurningPoint, search: Search, budget: int
) -> TurningPoint:
    winnable, lost = point
    open_from = lost  # this round found no win from here on
    while winnable + 1 < open_from and not search.is_late:
        # The long search goes straight to the one position that can settle the matter.
        depth = winnable + 1 if budget == THOROUGH else (winnable + open_from + 1) // 2
        verdict = search.verdict(positions[depth], budget)
        if verdict is Verdict.WINNABLE:
            winnable = depth
        else:
            open_from = depth
            lost = depth if verdict is Verdict.UNWINNABLE else lost
    return TurningPoint(winnable, lost)
