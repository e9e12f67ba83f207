"""How good a state is, and which plan leads on from it."""

from typing import NamedTuple

from solver.fair.kernel.state import NOTHING, State
from solver.fair.searcher import Path, Searcher
from solver.fair.steps import cards_drawn
from solver.fair.thrift import ThriftySearcher

_MARGIN = 0.5  # in log odds: an end that the network puts so far behind is not looked into
# In chance. They settle near ties in favour of the shorter line.
_MOVE_COST = 0.0005
_DRAW_COST = 0.00002
_SETTLED = 0.04  # with so little doubt, a deeper look has nothing to gain
_TYPICALLY_UNSEEN = 14  # with more cards unseen, each fans out less


class Plan(NamedTuple):
    path: Path  # up to the next unseen card; no moves if there is no way to one
    chance: float


class _Trial(NamedTuple):
    least_effort: float
    rivals: int  # the most ends that take part
    lead: float  # an end that is so far behind takes no part, where the chance is even
    depth: int
    fan: int  # for each unit of effort


_TRIALS = (
    _Trial(least_effort=0, rivals=99, lead=0.2, depth=1, fan=0),
    _Trial(least_effort=0.5, rivals=3, lead=0.03, depth=2, fan=5),
    _Trial(least_effort=3, rivals=3, lead=0.03, depth=4, fan=2),
)


def best_plan(searcher: Searcher, state: State, effort: float) -> Plan:
    """Search for the best ends, then play on from those that stay close, deeper each time."""
    ends = searcher.best_ends(state, round(60 + 540 * effort), _MARGIN, 2 + int(4 * effort))
    plans = [Plan(end.path, end.chance) for end in ends]
    if not plans:
        return Plan(Path((), state), searcher.banked(state))

    def worth(plan: Plan) -> float:
        if isinstance(searcher, ThriftySearcher):
            return searcher.worth(*plan)
        return plan.chance - _cost(state, plan.path) * (0.1 + _doubt(plan.chance))

    plans.sort(key=worth, reverse=True)
    for trial in _TRIALS:
        if trial.depth > 1 and _doubt(plans[0].chance) < _SETTLED:
            break
        bar = worth(plans[0]) - trial.lead * _doubt(plans[0].chance)
        rivals = [plan for plan in plans[: trial.rivals] if worth(plan) >= bar]
        if effort < trial.least_effort or (trial.depth > 1 and len(rivals) == 1):
            break
        plans = [Plan(path, _tried(searcher, path.state, trial, effort)) for path, _ in rivals]
        plans.sort(key=worth, reverse=True)
    return plans[0]


def value_of(searcher: Searcher, state: State, effort: float) -> float:
    """The chance of a state that may be waiting for a card."""
    if state.awaited == NOTHING:
        return best_plan(searcher, state, effort).chance
    deepest = [trial for trial in _TRIALS if effort >= trial.least_effort][-1]
    return _tried(searcher, state, deepest, effort)


def _tried(searcher: Searcher, state: State, trial: _Trial, effort: float) -> float:
    unseen = max(1, searcher.packed.unseen.bit_count())
    fan = max(1, round(trial.fan * effort * _TYPICALLY_UNSEEN / unseen))
    shuffles = max(1, fan // unseen) if trial.depth > 2 else 1
    return searcher.play_out(state, range(unseen * shuffles), trial.depth, fan)


def _doubt(chance: float) -> float:
    """1 for an even chance, and 0 for a sure thing. Errors and real differences scale with it."""
    return 4 * chance * (1 - chance)


def _cost(state: State, path: Path) -> float:
    return _MOVE_COST * len(path.moves) + _DRAW_COST * cards_drawn(state, *path.moves)
