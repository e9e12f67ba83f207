"""Running the beam search and tidying what it finds."""

from typing import NamedTuple

import numpy as np

from solver.kernel import beam
from solver.kernel.board import ILLEGAL
from solver.kernel.features import SURVEY, make_survey
from solver.kernel.layout import Array
from solver.kernel.tidy import tidy
from solver.limits import Limits

SLICE = 8192  # positions between two looks at the clock: about 10 ms
_LAYERS = 53
_PULL = 2
_FEW_LAYERS = 3
_WIDEST_RESCUE = 256
_INDEX_SLOTS = 8  # at most, for each place in the beam
_BYTES_PER_PLACE = 2 * beam.PLACE.itemsize + _LAYERS * beam.ORIGIN.itemsize + 8 + 4 * _INDEX_SLOTS


class Win(NamedTuple):
    steps: Array
    moves: int
    borrowed: int = _LAYERS  # opening layers that are still as the proof search played them


NO_WIN = Win(np.empty(0, np.int64), ILLEGAL)


def tidied(layout: Array, steps: Array) -> Win:
    length, moves = tidy(layout, steps)
    return Win(steps[:length], moves)


class Sweep:
    """One run of the beam search, for a line shorter than `guide`."""

    def __init__(self, layout: Array, weights: Array, width: int, guide: Win = NO_WIN) -> None:
        self.layout, self.guide = layout, guide
        self.survey = np.zeros(1, SURVEY)
        make_survey(layout, self.survey)
        self.state = np.zeros(1, beam.BEAM)
        self.state["bound"] = guide.moves
        self.places = np.empty((2, width + 1), beam.PLACE)
        self.origins = np.empty((_LAYERS, width + 1), beam.ORIGIN)
        self._weights = weights
        self._heap = np.empty(width, np.int64)
        self._index = np.zeros(1 << (_INDEX_SLOTS * width).bit_length() - 1, np.int32)

    def advance(self, until: int) -> bool:
        return beam.sweep(
            self.layout, self.survey, self.state, self._weights, self.guide.steps,
            self.places, self.origins, self._heap, self._index, until,
        )  # fmt: skip

    def result(self) -> Win:
        steps = np.empty(len(self.guide.steps) + 256, np.int64)
        length = beam.trace(
            self.layout, self.state, self.guide.steps, self.places, self.origins, steps
        )
        if not length:
            return self.guide
        borrowed = min(int(self.state["borrowed"][0]), self.guide.borrowed)
        return tidied(self.layout, steps[:length])._replace(borrowed=borrowed)


def shorten(layout: Array, weights: Array, win: Win, effort: int, limits: Limits) -> Win:
    """Narrow beams that stay near the line in hand mend it; then a free one looks further."""
    width = min(max(effort // 16, 2), 64)
    win = mend(layout, weights, win, width, limits)
    width *= 2 if effort < 64 else 4
    win = mend(layout, weights, win, width, limits)
    # A line that still opens as the proof search did is usually far too long.
    while win.borrowed > _FEW_LAYERS and width < _WIDEST_RESCUE:
        width *= 2
        win = mend(layout, weights, win, width, limits)
    return search_beam(layout, weights, effort, limits, win)


def mend(layout: Array, weights: Array, win: Win, width: int, limits: Limits) -> Win:
    return search_beam(layout, weights, width, limits, win, _PULL)


def search_beam(
    layout: Array, weights: Array, width: int, limits: Limits, guide: Win = NO_WIN, pull: int = 0
) -> Win:
    """A win no longer than `guide`. `pull` keeps the beam near it: so many moves are charged
    for each card that the guide has moved by then and a position has not."""
    if limits.is_late:
        return guide
    sweep = Sweep(layout, weights, min(width, limits.memory * 7 // 8 // _BYTES_PER_PLACE), guide)
    sweep.state["pull"] = pull * beam.MOVE
    is_done, visited = False, 0
    while not is_done and not limits.is_late:
        is_done = sweep.advance(visited + SLICE)
        visited = int(sweep.state["visited"][0])
    limits.nodes += visited
    return sweep.result() if is_done else guide
