"""The shapes of a review's timeline, in the units of templates/coach/transport.html."""

from typing import NamedTuple

from solitaire_site.coach.report import STANDINGS, Report
from solver import Verdict

WIDTH, BARS_HEIGHT = 1000, 27
_TALLEST_COST = 6
_THINNEST_BAR, _THICKEST_BAR = 4, 8


class Band(NamedTuple):
    kind: Verdict
    start: float
    end: float

    @property
    def name(self) -> str:
        return STANDINGS[self.kind]


class Bar(NamedTuple):
    x: float
    y: int
    width: float
    height: int


class Timeline(NamedTuple):
    bands: list[Band]
    bars: list[Bar]
    losing_x: float | None


def timeline(report: Report) -> Timeline:
    def x_of(step: int) -> float:
        return round(WIDTH * max(step, 0) / max(report.last_step, 1), 1)

    won, lost = report.point
    winnable_to = WIDTH if won == report.last_step else x_of(won)
    lost_from = WIDTH if lost > report.last_step else x_of(lost)
    if report.point.is_exact:
        lost_from = winnable_to
    bands = [
        Band(Verdict.WINNABLE, 0, winnable_to),
        Band(Verdict.UNKNOWN, winnable_to, lost_from),
        Band(Verdict.UNWINNABLE, lost_from, WIDTH),
    ]
    width = min(max(round(0.7 * x_of(1)), _THINNEST_BAR), _THICKEST_BAR)
    bars = []
    for step, cost in report.costs.items():
        height = BARS_HEIGHT * (min(cost, _TALLEST_COST) + 1) // (_TALLEST_COST + 1)
        bars.append(Bar(round(x_of(step) - width / 2, 1), BARS_HEIGHT - height, width, height))
    losing_x = None if report.losing_step is None else winnable_to
    return Timeline([band for band in bands if band.end > band.start], bars, losing_x)
