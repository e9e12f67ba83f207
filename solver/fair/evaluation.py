"""How good a state is, and which plan leads on from it.

More effort buys both more samples and deeper ones, so each grows with its square root.
"""

from collections.abc import Callable
from math import fsum, sqrt
from statistics import fmean
from typing import NamedTuple

from solver.fair.kernel.state import NOTHING, State
from solver.fair.searcher import End, Path, Searcher
from solver.fair.steps import cards_drawn
from solver.fair.thrift import ThriftySearcher

_MARGIN = 0.5  # in log odds: an end that the network puts so far behind is not looked into
# In chance. They settle near ties in favour of the shorter line.
_MOVE_COST = 0.0005
_DRAW_COST = 0.00002
# Where the chance is even, a plan that is so far behind gets no first look, and no deeper one.
_FAR_BEHIND, _BEHIND = 0.2, 0.03
_SETTLED = 0.04  # with so little doubt, a deeper look has nothing to gain
_LEAST_EFFORT_TO_GO_DEEP = 0.5
_DEEPEST = 14  # beyond which a sample gains more noise than knowledge
_SAMPLES = 28  # in a round, roughly
_MOST_SAMPLES = 24  # for each unit of effort, after which no round begins
_SAMPLE_COST = 0.0003  # in chance, at an effort of 1


class Plan(NamedTuple):
    path: Path  # up to the next unseen card; no moves if there is no way to one
    chance: float


def best_plan(searcher: Searcher, state: State, effort: float) -> Plan:
    """The best way on, unless a closer look shows that it pays better to stop."""
    scale = sqrt(effort)
    margin, most = max(_MARGIN, scale / 3), 2 + int(4 * min(effort, scale))
    ends = searcher.best_ends(state, round(60 + 540 * min(effort, scale)), margin, most)
    path = searcher.best_stop(state)
    stop = Plan(path, searcher.banked(path.state))
    plan = _best_among(searcher, state, ends, effort) if ends else stop
    return stop if stop.chance > plan.chance else plan


def _best_among(searcher: Searcher, state: State, ends: list[End], effort: float) -> Plan:
    """Try every card after each end, and race those that stay close."""
    scale = sqrt(effort)

    def worth(plan: Plan) -> float:
        if isinstance(searcher, ThriftySearcher):
            return searcher.worth(*plan)
        return plan.chance - _cost(state, plan.path) * (0.1 + _doubt(plan.chance))

    def close(plans: list[Plan], lead: float) -> list[Plan]:
        plans = sorted(plans, key=worth, reverse=True)
        bar = worth(plans[0]) - lead * _doubt(plans[0].chance)
        return [plan for plan in plans if worth(plan) >= bar]

    plans = [
        Plan(path, searcher.play_out(path.state, range(_whole_shuffles(searcher, 1)), depth=1))
        for path, _ in close([Plan(*end) for end in ends], _FAR_BEHIND)
    ]
    rivals = close(plans, _BEHIND * scale)[: 2 + round(scale)]
    is_settled = len(rivals) == 1 or _doubt(rivals[0].chance) < _SETTLED / scale
    if is_settled or _depth(searcher, effort) == 1:
        return rivals[0]
    return _race(searcher, [plan.path for plan in rivals], worth, effort)


def value_of(searcher: Searcher, state: State, effort: float) -> float:
    """The chance of a state that may be waiting for a card."""
    if state.awaited == NOTHING:
        return best_plan(searcher, state, effort).chance
    depth = _depth(searcher, effort)
    samples = _whole_shuffles(searcher, _SAMPLES * sqrt(effort) if depth > 1 else 1)
    return searcher.play_out(state, range(samples), depth)


def _race(
    searcher: Searcher, paths: list[Path], worth: Callable[[Plan], float], effort: float
) -> Plan:
    """Play on from each path with the same cards, for as long as it might overtake the leader."""
    chances: dict[Path, list[float]] = {path: [] for path in paths}
    done, most = 0, min(_MOST_SAMPLES * effort, searcher.packed.unseen.bit_count() ** 3)
    while True:
        samples = range(done, done + _whole_shuffles(searcher, max(_SAMPLES, done / 2)))
        for path, found in chances.items():
            found += searcher.play_outs(path.state, samples, _depth(searcher, effort))
        done = samples.stop
        plans = [Plan(path, fmean(found)) for path, found in chances.items()]
        leader, *rivals = sorted(plans, key=worth, reverse=True)
        for rival in rivals:
            error = _error_between(chances[leader.path], chances[rival.path])
            at_stake = error - (worth(leader) - worth(rival)) / 2
            if at_stake < _SAMPLE_COST * done / effort:
                del chances[rival.path]
        if len(chances) == 1 or done >= most:
            return Plan(leader.path, min(max(leader.chance, 0.0), 1.0))


def _error_between(first: list[float], second: list[float]) -> float:
    """The standard error of their mean difference."""
    gaps = [one - other for one, other in zip(first, second, strict=True)]
    mean = fmean(gaps)
    return sqrt(fsum([(gap - mean) * (gap - mean) for gap in gaps])) / len(gaps)


def _depth(searcher: Searcher, effort: float) -> int:
    """How many unseen cards, or draws of them, a sample looks ahead.

    With few passes, much of what a play is worth shows only when the stock has run out.
    """
    depth = 1 if effort < _LEAST_EFFORT_TO_GO_DEEP else 1 + round(2 * sqrt(effort))
    has_few_passes = 0 <= searcher.packed.state.redeals < searcher.packed.draw
    return max(depth, min(int(1.25 * effort), _DEEPEST)) if has_few_passes else depth


def _whole_shuffles(searcher: Searcher, samples: float) -> int:
    """About so many samples, in which each unseen card shows first equally often."""
    unseen = max(1, searcher.packed.unseen.bit_count())
    return unseen * max(1, min(round(samples / unseen), unseen - 1))


def _doubt(chance: float) -> float:
    """1 for an even chance, and 0 for a sure thing. Errors and real differences scale with it."""
    return 4 * chance * (1 - chance)


def _cost(state: State, path: Path) -> float:
    return _MOVE_COST * len(path.moves) + _DRAW_COST * cards_drawn(state, *path.moves)
