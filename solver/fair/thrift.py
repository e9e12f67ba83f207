"""Play that pays for its moves, where passes are unlimited and so nothing else would hurry it."""

from collections.abc import Set
from functools import cache
from pathlib import Path as FilePath
from typing import NamedTuple

import numpy as np

from game import Card, Position
from solver.fair.aim import Aim
from solver.fair.kernel.state import UNLIMITED, Array, State, is_turning
from solver.fair.kernel.thrift import LEDGER, explore, mean_moves_left, moves_after_turn, worth_of
from solver.fair.search_input import NUMBER_OF, Packed, pack
from solver.fair.searcher import End, Path, Searcher, path_to

FILE = FilePath(__file__).with_name("moves_left.npz")  # written by solver/training/moves_fit.py
STEP = 1 / 4096  # the file holds whole multiples of this
_QUICK_MARGIN = 0.1
_STOCKS = 16  # samples, for the moves that are left while some of the stock is unseen


class Thrift(NamedTuple):
    price: float  # the share of its chance that the player gives up to save one move
    most: float = 1.0  # of a win, that it gives up at any one choice
    foresight: int = 0  # states for each search of the moves after the next card turns


OF_THE_PLAYER = Thrift(0.0005)
# Close to a sure win, plans differ in chance by little but the network's noise.
WHEN_SURE, SURE = Thrift(0.003, most=0.005, foresight=80), 0.95
# A hint is checked against the real cards, so it can afford more. These go by draw.
OF_HINTS = {1: Thrift(0.015, most=0.04, foresight=80), 3: Thrift(0.03, most=0.08, foresight=80)}


@cache
def _lengths(draw: int) -> Array:
    with np.load(FILE) as file:
        return (file[f"draw_{draw}"] * STEP).astype(np.float32)


def searcher_for(
    position: Position, unseen: Set[Card], seed: int, aim: Aim, thrift: Thrift
) -> Searcher:
    packed = pack(position, unseen)
    if aim is Aim.WIN and packed.state.redeals == UNLIMITED:
        return ThriftySearcher(position, packed, seed, thrift)
    return Searcher(packed, seed, aim)


def compile_searches(opening: Position) -> None:
    """Call each compiled function, since no one choice is sure to."""
    searcher = ThriftySearcher(opening, pack(opening, frozenset()), 0, OF_THE_PLAYER)
    start = np.array(searcher.packed.state)
    works, ledgers, _, lengths = searcher.arrays
    explore(*searcher.arrays, start, 1, _QUICK_MARGIN)
    moves_after_turn(*searcher.arrays, start, 1, _QUICK_MARGIN)
    mean_moves_left(works, ledgers, lengths, start, 1)


class ThriftySearcher(Searcher):
    def __init__(self, position: Position, packed: Packed, seed: int, thrift: Thrift) -> None:
        super().__init__(packed, seed, Aim.WIN)
        self.thrift, self._lengths = thrift, _lengths(packed.draw)
        # The moves of each path, and those expected after it. Moves home are not counted.
        self._spent: dict[Path, int] = {}
        self._left: dict[Path, float] = {}
        self._fewest = 0.0
        self._ledgers = np.empty(1, LEDGER)
        self._ledgers["price"] = thrift.price
        self.arrays = self._works, self._ledgers, self._weights, self._lengths
        covered = (card for column in position.columns for card in column.face_up[:-1])
        self._ledgers["covered"] = sum([1 << NUMBER_OF[card] for card in covered])

    def best_ends(self, state: State, budget: int, margin: float, most: int) -> list[End]:
        """The worthiest, of those whose chance is about the best."""
        ends: dict[Path, float] = {}
        # A high price could hide the best chance, so the player's own search comes first.
        for price in sorted({OF_THE_PLAYER.price, self.thrift.price}):
            self._ledgers["price"] = price
            ends |= self._ends(state, budget, margin, most)
        least = max(ends.values(), default=0) - self.thrift.most
        close = [End(path, chance) for path, chance in ends.items() if chance >= least]
        close = sorted(close, key=lambda end: -self.worth(*end))[:most]
        for path, _ in close if self.thrift.foresight and len(close) > 1 else ():
            if is_turning(path.state):
                self._left[path] = moves_after_turn(
                    *self.arrays, np.array(path.state), self.thrift.foresight, _QUICK_MARGIN
                )
        self._fewest = min((self._moves_by(end.path) for end in close), default=0)
        return sorted(close, key=lambda end: -self.worth(*end))

    def worth(self, path: Path, chance: float) -> float:
        """Of one of the best ends: its chance, less the price of its extra moves."""
        return worth_of(chance, self._moves_by(path) - self._fewest, self.thrift.price)

    def saving(self, step: Path, look: Path, chance: float) -> float:
        """What it is worth in chance to make a `step` that needs no draw before the `look`."""
        saved = self._moves_by(look) - self._moves_by(step)
        return min(self.thrift.most, chance * self.thrift.price * saved)

    def _moves_by(self, path: Path) -> float:
        """To the end of the game. A path that is no end must take no draw, or be a look."""
        if path not in self._left:
            self._works["seed"], start = self._seed, np.array(path.state)
            left = mean_moves_left(self._works, self._ledgers, self._lengths, start, _STOCKS)
            raised = path.state.home.bit_count() - self.packed.state.home.bit_count()
            self._spent[path], self._left[path] = len(path.moves) - raised, left
        return self._spent[path] + self._left[path]

    def _ends(self, state: State, budget: int, margin: float, most: int) -> dict[Path, float]:
        explore(*self.arrays, np.array(state), budget, margin)
        stops = self._ledgers["stops"][0, : self._ledgers["size"][0]]
        ends, found = np.flatnonzero(stops["is_end"]), {}
        for end in ends[np.argsort(-stops["worth"][ends], kind="stable")][:most].tolist():
            path, stop = path_to(stops, end), stops[end]
            self._spent[path], self._left[path] = int(stop["spent"]), float(stop["left"])
            found[path] = float(stop["chance"])
        return found
