"""Running the beam search and tidying what it finds."""

from typing import NamedTuple

import numpy as np

from game import DECK
from solver.kernel import beam
from solver.kernel.board import ILLEGAL
from solver.kernel.features import SURVEY, make_survey
from solver.kernel.layout import Array
from solver.kernel.memo import BYTES_PER_POSITION, new_memo
from solver.kernel.tidy import tidy
from solver.limits import Limits

SLICE = 8192  # positions between two looks at the clock: about 10 ms
_LAYERS = 53
_PULL = 2
_LEAST_EFFORT_CHECKED = 16
_PATIENCE_PER_PLACE = 16  # positions to look for one win, for each place in a checked beam
_KNOWN_PER_PLACE = 4096
_MOST_USUAL_GAIN = 1.15  # of the later beams over the first
_MOST_USUAL_MOVES = 2.1  # for each card, besides one pass through the stock
_EFFORT_PER_RETRY = 64
_WORTH_WIDENING = 1.02
_INDEX_SLOTS = 8  # at most, for each place in the beam
_BYTES_PER_PLACE = 2 * beam.PLACE.itemsize + _LAYERS * beam.ORIGIN.itemsize + 8 + 4 * _INDEX_SLOTS


class Win(NamedTuple):
    steps: Array
    moves: int


NO_WIN = Win(np.empty(0, np.int64), ILLEGAL)
_NO_MEMO = new_memo(1, patience=0)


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
        self.memo = _NO_MEMO
        self._weights = weights
        self._heap = np.empty(width, np.int64)
        self._index = np.zeros(1 << (_INDEX_SLOTS * width).bit_length() - 1, np.int32)

    def advance(self, until: int) -> bool:
        return beam.sweep(
            self.layout, self.survey, self.state, self._weights, self.guide.steps,
            self.places, self.origins, self._heap, self._index, self.memo, until,
        )  # fmt: skip

    def run(self, limits: Limits) -> Win:
        """At the deadline, the guide."""
        is_done, visited = False, 0
        while not is_done and not limits.is_late:
            is_done = self.advance(visited + SLICE)
            visited = int(self.state["visited"][0] + self.memo.state["visited"][0])
        limits.nodes += visited
        return self.result() if is_done else self.guide

    def result(self) -> Win:
        steps = np.empty(len(self.guide.steps) + 256, np.int64)
        length = beam.trace(
            self.layout, self.state, self.guide.steps, self.places, self.origins, steps
        )
        if not length:
            return self.guide
        return tidied(self.layout, steps[:length])


def shorten(layout: Array, weights: Array, win: Win, effort: int, limits: Limits) -> Win:
    """Narrow beams mend the line in hand; then a wide one looks further."""
    narrow = min(max(effort // 16, 2), 64)
    mended = mend(layout, weights, win, narrow, limits)
    if effort < _LEAST_EFFORT_CHECKED:
        return search_beam(
            layout, weights, effort, limits, mend(layout, weights, mended, 4, limits)
        )
    best = _checked(layout, weights, mended, narrow, limits)
    best = search_beam(layout, weights, effort, limits, best)
    # These are the signs of a deal on which beams die out, and the wide one may have.
    is_hard = mended.moves > _MOST_USUAL_GAIN * best.moves or best.moves > _usual_moves(layout)
    retries = effort // _EFFORT_PER_RETRY
    for width in (effort // 8, effort // 2, 2 * effort):
        if not is_hard:
            break
        before, best = best, _checked(layout, weights, best, width, limits, retries)
        is_hard = before.moves > _WORTH_WIDENING * best.moves
    return best


def _usual_moves(layout: Array) -> float:
    cards = len(DECK) - int(layout["found"][0]).bit_count()
    return float(_MOST_USUAL_MOVES * cards + layout["talon_size"][0] / layout["draw"][0])


def _checked(
    layout: Array, weights: Array, guide: Win, width: int, limits: Limits, retries: int = 0
) -> Win:
    """A beam that admits only positions which can be won."""
    if limits.is_late:
        return guide
    sweep = Sweep(layout, weights, min(width, limits.memory // 4 // _BYTES_PER_PLACE), guide)
    room = min(
        width * _KNOWN_PER_PLACE * (2 if retries else 1), limits.memory // 2 // BYTES_PER_POSITION
    )
    sweep.memo = new_memo(room, min(width * _PATIENCE_PER_PLACE * (1 + retries), SLICE), retries)
    return sweep.run(limits)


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
    return sweep.run(limits)
