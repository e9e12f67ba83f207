"""Gradient descent on the fair player's network, for `fair_fit`."""

import numba
import numpy as np

from solver.fair.kernel.features import CARD_ROWS, TABLE_ROWS, TALON_ROWS, describe
from solver.fair.kernel.lanes import (
    WIDTH,
    Lanes,
    add,
    load,
    multiply,
    repeat,
    store,
    where_positive,
)
from solver.fair.kernel.network import (
    JOINED,
    LADDER_LAYER,
    LAST,
    LAST_LAYER,
    OUTPUT,
    POOLED,
    POOLS,
    POOLS_OUT,
    SUIT_LAYER,
    SUITS,
    chance_of,
    log_odds,
)
from solver.fair.kernel.state import Array, Record, banked, read
from solver.jit import helper, routine


@helper
def _accumulate(gradient: Array, row: int, lanes: Lanes) -> None:
    store(gradient, row, add(load(gradient, row), lanes))


@routine
def _through_layer(
    transposed: Array,
    gradient: Array,
    layer: int,
    activations: Array,
    source: int,
    output: int,
    error: Lanes,
) -> None:
    """From the error of a layer's output to that of its input."""
    error = where_positive(error, load(activations, output))
    _accumulate(gradient, layer + WIDTH, error)
    store(activations, output, error)
    before = repeat(0)
    for lane in range(WIDTH):
        _accumulate(gradient, layer + lane, multiply(repeat(activations[source, lane]), error))
        share = multiply(repeat(activations[output, lane]), load(transposed, layer + lane))
        before = add(before, share)
    store(activations, source, before)


@routine
def _miss(work: Record, weights: Array, lesson: Record) -> float:
    state = read(lesson.state)
    describe(work.description, lesson, state)
    sure, odds = banked(lesson, state), log_odds(weights, work.description, work.activations)
    return float(sure + (1 - sure) * chance_of(odds) - lesson.target)


@routine
def _learn(work: Record, weights: Array, transposed: Array, gradient: Array, miss: float) -> None:
    """After `_miss`. Errors take the place of the activations as these are used up."""
    activations, description = work.activations, work.description
    _accumulate(gradient, OUTPUT, multiply(repeat(miss), load(activations, LAST)))
    error = multiply(repeat(miss), load(weights, OUTPUT))
    _through_layer(transposed, gradient, LAST_LAYER, activations, JOINED, LAST, error)
    error = load(activations, JOINED)
    for row in range(TABLE_ROWS):
        _accumulate(gradient, description.table_rows[row], error)
    for pool in range(POOLS):
        layer = SUIT_LAYER if pool < SUITS else LADDER_LAYER
        source, output = POOLED + pool, POOLS_OUT + pool
        _through_layer(transposed, gradient, layer, activations, source, output, error)
    for card in range(52):
        if description.cards >> card & 1:
            suit, ladder = (card ^ card >> 1 & 2) & 3, SUITS + (card >> 1 & 1)
            error = add(load(activations, POOLED + suit), load(activations, POOLED + ladder))
            error = where_positive(error, load(activations, card))
            for row in range(CARD_ROWS):
                _accumulate(gradient, description.card_rows[row, card], error)
            for row in range(TALON_ROWS * (description.ordered >> card & 1)):
                _accumulate(gradient, description.talon_rows[row, description.places[card]], error)


@numba.njit(error_model="numpy")
def add_gradient(
    works: Array, weights: Array, transposed: Array, gradient: Array, lessons: Array,
    sets: Array, stress: float, real_share: float,
) -> tuple[float, float]:  # fmt: skip
    """Of the cross entropy on the lessons, and `stress` times the differences within `sets`.

    Gives the squared error of each kind. Each rival of a set needs one of the `works`.
    """
    for layer in (SUIT_LAYER, LADDER_LAYER, LAST_LAYER):
        for row in range(WIDTH):
            for lane in range(WIDTH):
                transposed[layer + row, lane] = weights[layer + lane, row]
    squares = gaps = 0.0
    for index in range(len(lessons)):
        miss = _miss(works[0], weights, lessons[index])
        _learn(works[0], weights, transposed, gradient, miss)
        squares += miss * miss
    misses = np.zeros(len(works))
    for rivals in sets:
        for index in range(rivals.size):
            lesson = rivals.lessons[index]
            chance = _miss(works[index], weights, lesson) + lesson.target
            misses[index] = real_share * chance - lesson.target
        shared = misses[: rivals.size].mean()
        for index in range(rivals.size):
            gap = misses[index] - shared
            _learn(works[index], weights, transposed, gradient, stress * gap)
            gaps += gap * gap / max(rivals.size - 1, 1)
    return squares, gaps


@numba.njit(error_model="numpy")
def adam_step(
    weights: Array, gradient: Array, momentum: Array, variance: Array, rate: float, decay: float
) -> None:
    """On flat arrays. It clears the gradient."""
    pace, keep = np.float32(rate), np.float32(1 - rate * decay)
    for index in range(len(weights)):
        # The tiny constant keeps unused weights clear of denormal numbers, which are slow.
        slope = gradient[index] + np.float32(1e-12)
        momentum[index] += np.float32(0.1) * (slope - momentum[index])
        variance[index] += np.float32(0.002) * (slope * slope - variance[index])
        step = momentum[index] / (np.sqrt(variance[index]) + np.float32(1e-3))
        weights[index] = weights[index] * keep - pace * step
        gradient[index] = 0
