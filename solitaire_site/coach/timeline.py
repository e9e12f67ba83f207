"""The chart of the chance of winning, in the units of templates/coach/transport.html."""

from itertools import groupby
from typing import NamedTuple

from solver.coach.findings import Findings
from solver.coach.judgements import Mark

WIDTH, HEIGHT = 1000, 100
_LEAST_DRAWN = 0.02


class Change(NamedTuple):
    """An upright stroke: what one move cost, or what one card gave or took."""

    kind: str
    x: float
    before: float
    after: float


class Timeline(NamedTuple):
    points: str
    end_x: float
    changes: list[Change]


def timeline(findings: Findings, last_step: int) -> Timeline:
    def x_of(step: float) -> float:
        return round(WIDTH * step / max(last_step, 1), 1)

    def y_of(chance: float) -> float:
        return round(HEIGHT * (1 - chance), 1)

    chances = findings.chances
    points, step = [], 0
    for chance, run in groupby(chances):
        # A change is drawn at the move that made it, which is the last step of the level before.
        first, step = max(step - 1, 0), step + len(list(run))
        points += [f"{x_of(first)},{y_of(chance)}", f"{x_of(step - 1)},{y_of(chance)}"]
    changes = [
        Change("luck", x_of(one.depth), y_of(after - one.change), y_of(after))
        for one in findings.luck
        if abs(one.change) >= _LEAST_DRAWN and (after := chances[one.depth + 1]) >= 0
    ]
    changes += [
        Change(one.mark, x_of(one.depths[-1]), y_of(one.other_chance), y_of(one.chance))
        for one in findings.decisions
        if one.mark in (Mark.FINE, Mark.MISTAKE)
    ]
    return Timeline(" ".join(points), x_of(len(chances) - 1), changes)
