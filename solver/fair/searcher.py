"""The compiled searches of one position, with the memory that they work in."""

from typing import NamedTuple

import numpy as np

from solver.fair.kernel.sampling import play_out
from solver.fair.kernel.search import MOST_NODES, NO_NODE, NODE, WORKSPACE, explore, successors
from solver.fair.kernel.state import State
from solver.fair.packing import Packed
from solver.fair.weights import aligned, weights_for


class Path(NamedTuple):
    moves: tuple[int, ...]
    state: State  # after them


class End(NamedTuple):
    path: Path
    odds: float  # the network's log odds, less what the moves cost


class Searcher:
    def __init__(self, packed: Packed, seed: int) -> None:
        self.packed, self._seed = packed, seed
        self._weights = weights_for(packed.draw, packed.state.redeals)
        self._nodes = np.empty(MOST_NODES, NODE)
        self._works = aligned(np.zeros(1, WORKSPACE))
        setting = self._works["setting"]
        setting["draw"] = packed.draw
        setting["order"][0, : len(packed.order)] = np.frombuffer(packed.order, np.uint8)
        setting["face_down"].flat = np.frombuffer(packed.face_down, np.uint8)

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
        return [End(self._path_to(node), float(odds[node])) for node in ranked.tolist()]

    def play_out(
        self, state: State, samples: range, depth: int, budget: int, margin: float
    ) -> list[float]:
        """The chance after `depth` more searches, on each of these deals of the unseen cards."""
        chances = np.empty(len(samples))
        play_out(
            self._works, self._nodes, self._weights, np.array(state), self.packed.unseen,
            self._seed + samples.start, depth, budget, margin, chances,
        )  # fmt: skip
        listed: list[float] = chances.tolist()
        return listed

    def _path_to(self, node: int) -> Path:
        state = State._make(self._nodes["state"][node].tolist())
        parents, moves = self._nodes["parent"], self._nodes["move"]
        backwards = []
        while node:
            backwards.append(int(moves[node]))
            node = parents[node]
        return Path(tuple(reversed(backwards)), state)
