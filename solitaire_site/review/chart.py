"""The chart of a game, for templates/review/game.html. Places are percentages of its box."""

from typing import NamedTuple

from solitaire_site.coach.odds import worth
from solitaire_site.review.frames import GameFrames
from solver.coach import Aim
from solver.coach.findings import Findings
from solver.coach.judgements import Mark

# Each is the chances that get a line. Vegas takes the lowest that will do, and breaks even at 0.2.
_SCALES: dict[Aim, list[tuple[float, ...]]] = {
    Aim.WIN: [(0, 0.25, 0.5, 0.75, 1)],
    Aim.CARDS: [(0, 0.2, 0.4), (0, 0.2, 0.4, 0.6), (0, 0.2, 0.6, 1)],
}
_MOVES_APART = (1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000)
_MOST_MOVE_LABELS = 7


class Change(NamedTuple):
    """An upright stroke: what a mistake cost, or what a card gave or took."""

    kind: str
    x: float
    before: float
    after: float


class Chart(NamedTuple):
    points: str
    end_x: float
    changes: list[Change]
    levels: list[tuple[float, str]]
    moves: list[tuple[float, int]]


def chart(findings: Findings, frames: GameFrames) -> Chart:
    chances, aim = findings.chances, findings.aim
    scale = next(one for one in _SCALES[aim] if one[-1] >= min(max(chances.values()), 1))

    def x_of(step: int) -> float:
        return round(100 * step / max(frames.last_step, 1), 2)

    def y_of(chance: float) -> float:
        return round(100 - 100 * chance / scale[-1], 1)

    changes = [
        Change("luck", x_of(step), y_of(one.before), y_of(one.after))
        for step, one in frames.luck.items()
    ]
    changes += [
        Change(one.mark, x_of(one.depth), y_of(one.other_chance), y_of(one.chance))
        for one in findings.decisions
        if one.mark is Mark.MISTAKE
    ]
    points = []
    for (step, chance), judgement in zip(chances.items(), findings.review.judgements, strict=False):
        left = y_of(judgement.played)
        points += [(step, y_of(chance)), (step, left), (step + judgement.length, left)]
    points.append((frames.end, y_of(chances[frames.end])))

    total = findings.story.game.moves
    apart = next(one for one in _MOVES_APART if total <= one * _MOST_MOVE_LABELS)
    steps = {frames.span(step).first: step for step in range(frames.end)}
    return Chart(
        " ".join(f"{x_of(step)},{y}" for step, y in points),
        x_of(frames.end),
        changes,
        [(y_of(level), worth(level, aim)) for level in scale],
        [(x_of(steps[move]), move) for move in range(apart, total + 1, apart)],
    )
