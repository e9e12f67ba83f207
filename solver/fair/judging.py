"""How good a state is, and which way leads on from it."""

from math import fsum
from typing import NamedTuple

from solver.fair.kernel.state import NOTHING, State
from solver.fair.searcher import Path, Searcher


class Plan(NamedTuple):
    path: Path
    chance: float


def best_plan(searcher: Searcher, state: State, effort: float) -> Plan:
    ends = searcher.best_ends(state, int(100 + 300 * effort), 0.3, 2 + int(4 * effort))
    plans = [Plan(end.path, _expected(searcher, end.path.state)) for end in ends]
    return max(
        plans,
        key=lambda plan: plan.chance - 0.001 * len(plan.path.moves),
        default=Plan(Path((), state), 0.0),
    )


def outlook(searcher: Searcher, state: State, effort: float) -> float:
    if searcher.packed.hides_stock:
        samples = range(int(16 + 48 * effort))
        return _mean(searcher.play_out(state, samples, 0, 60, 0.1))
    if state.awaited == NOTHING:
        return best_plan(searcher, state, effort).chance
    return _expected(searcher, state)


def _expected(searcher: Searcher, state: State) -> float:
    samples = range(max(1, searcher.packed.unseen.bit_count()))
    return _mean(searcher.play_out(state, samples, 1, 60, 0.1))


def _mean(chances: list[float]) -> float:
    return fsum(chances) / len(chances)
