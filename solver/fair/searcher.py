"""The compiled searches of one position, with the memory that they work in."""

from statistics import fmean
from typing import NamedTuple

import numpy as np

from solver.fair.aim import Aim
from solver.fair.kernel.network import chance_of
from solver.fair.kernel.sampling import play_out
from solver.fair.kernel.search import MOST_NODES, NO_NODE, NODE, WORKSPACE, explore, successors
from solver.fair.kernel.state import UNLIMITED, Array, State
from solver.fair.search_input import Packed
from solver.fair.weights import aligned_zeros, correction_for, weights_for

_PLAY_OUT_BUDGET = 80  # states for each search
_COMPARED = 8  # cards, from which the luck of one that turns is judged
_COMPARED_WITH_FEW_PASSES, _SHORT_PLAY_OUT = 4, 5  # cards; searches


class Path(NamedTuple):
    moves: tuple[int, ...]
    state: State  # after them


class End(NamedTuple):
    path: Path
    chance: float  # by the network alone


def quick_margin(redeals: int) -> float:
    """With few passes it more often pays to play on before the next card shows."""
    return 0.1 if redeals == UNLIMITED else 0.3


def path_to(nodes: Array, node: int) -> Path:
    state = State._make(nodes["state"][node].tolist())
    parents, moves = nodes["parent"], nodes["move"]
    backwards = []
    while node:
        backwards.append(int(moves[node]))
        node = parents[node]
    return Path(tuple(reversed(backwards)), state)


def workspace_for(packed: Packed, aim: Aim) -> Array:
    works = aligned_zeros(1, WORKSPACE)
    works["unseen"], works["budget"] = packed.unseen, _PLAY_OUT_BUDGET
    works["margin"], works["keeps_odds"] = quick_margin(packed.state.redeals), True
    works["stretch"], works["lift"] = correction_for(packed.draw, packed.state.redeals, aim)
    setting = works["setting"]
    setting["draw"], setting["counts_cards"] = packed.draw, aim is Aim.CARDS
    setting["order"][0, : len(packed.order)] = np.frombuffer(packed.order, np.uint8)
    setting["face_down"].flat = np.frombuffer(packed.face_down, np.uint8)
    return works


class Searcher:
    def __init__(self, packed: Packed, seed: int, aim: Aim) -> None:
        self.packed, self.aim, self._seed = packed, aim, seed
        self._weights = weights_for(packed.draw, packed.state.redeals, aim)
        self._nodes = np.empty(MOST_NODES, NODE)
        self._works = workspace_for(packed, aim)

    def banked(self, state: State) -> float:
        """The chance that is left to a player who stops here, short of a win."""
        return self.aim.result(state.home.bit_count())

    def successors(self, state: State) -> list[tuple[int, State]]:
        found = self._nodes[: successors(self._works, self._nodes, np.array(state))]
        return list(
            zip(found["move"].tolist(), map(State._make, found["state"].tolist()), strict=True)
        )

    def best_ends(self, state: State, budget: int, margin: float, most: int) -> list[End]:
        """The ends that come within `margin` of the best one, best first."""
        best = explore(self._works, self._nodes, self._weights, np.array(state), budget, margin)
        if best == NO_NODE:
            return []
        nodes = self._nodes[: self._works["size"][0]]
        odds = nodes["odds"] - nodes["cost"]
        close = np.flatnonzero(nodes["is_end"] & (odds >= odds[best] - margin))
        ranked = close[np.argsort(-odds[close], kind="stable")][:most]
        return [End(path_to(nodes, node), chance_of(float(odds[node]))) for node in ranked.tolist()]

    def best_stop(self, state: State) -> Path:
        """The way to the most cards home that `best_ends` has just found from `state`."""
        richest = int(self._works["richest"][0])
        return path_to(self._nodes, richest) if self.aim is Aim.CARDS else Path((), state)

    def play_out(self, state: State, samples: range, depth: int) -> float:
        """The mean chance by `depth` more searches. Equal samples deal the same cards."""
        return fmean(self._samples(state, samples, depth, compared=0))

    def play_outs(self, state: State, samples: range, depth: int) -> list[float]:
        """Each of those samples, less its luck, which may take it below 0 or above 1.

        With few passes a search is so small that this pays only in a long play-out.
        """
        compared = _COMPARED_WITH_FEW_PASSES * (depth > _SHORT_PLAY_OUT)
        return self._samples(
            state, samples, depth, _COMPARED if state.redeals == UNLIMITED else compared
        )

    def _samples(self, state: State, samples: range, depth: int, compared: int) -> list[float]:
        self._works["seed"], chances = self._seed + samples.start, np.empty(len(samples))
        play_out(self._works, self._nodes, self._weights, np.array(state), depth, compared, chances)
        return list(chances.tolist())
