"""The value network: from a description of a state to the log odds of winning it.

Each card's rows are summed and rectified. The cards are then pooled by suit, which is how they go
home, and by *ladder*, the two sets of cards that can share a run. Two more layers join the pools.
"""

from math import sqrt

import numpy as np

from solver.fair.kernel.features import CARD_ROWS, FEATURES, TABLE_ROWS, TALON_ROWS
from solver.fair.kernel.lanes import (
    WIDTH,
    Lanes,
    add,
    load,
    multiply,
    repeat,
    store,
    total,
    where_positive,
)
from solver.fair.kernel.state import Array, Record
from solver.jit import helper, routine
from solver.kernel.masks import CLUBS, DIAMONDS, LOW_PAIRS, lowest

# The weights are one array: a row for each feature, three layers, and the output.
LAYER = WIDTH + 1  # rows; the last is the bias
SUIT_LAYER, LADDER_LAYER, LAST_LAYER, OUTPUT = range(FEATURES, FEATURES + 4 * LAYER, LAYER)
WEIGHT_ROWS = OUTPUT + 1

# The activations are another, which training reads. Its first 52 rows are the cards'.
SUITS, POOLS = 4, 6
POOLED, POOLS_OUT, JOINED, LAST = 52, 52 + POOLS, 52 + 2 * POOLS, 53 + 2 * POOLS
ACTIVATIONS = LAST + 1
MEMBERS = np.array([CLUBS, CLUBS << 1, DIAMONDS, DIAMONDS << 1, LOW_PAIRS, LOW_PAIRS << 2])


@helper
def _rectify(lanes: Lanes) -> Lanes:
    return where_positive(lanes, lanes)


@helper
def _layer(weights: Array, layer: int, activations: Array, source: int) -> Lanes:
    # Two sums, so that each addition need not wait for the one before.
    even, odd = load(weights, layer + WIDTH), repeat(0)
    for lane in range(0, WIDTH, 2):
        first, second = activations[source, lane], activations[source, lane + 1]
        even = add(even, multiply(repeat(first), load(weights, layer + lane)))
        odd = add(odd, multiply(repeat(second), load(weights, layer + lane + 1)))
    return _rectify(add(even, odd))


@routine
def log_odds(weights: Array, description: Record, activations: Array) -> float:
    low_ladder = high_ladder = repeat(0)
    for suit in range(SUITS):
        pooled, cards = repeat(0), description.cards & MEMBERS[suit]
        while cards:
            card = lowest(cards) & 63  # which spares a check for a negative index
            cards &= cards - 1
            lanes = load(weights, description.card_rows[0, card])
            for index in range(1, CARD_ROWS):
                lanes = add(lanes, load(weights, description.card_rows[index, card]))
            if description.ordered >> card & 1:
                place = description.places[card]
                for index in range(TALON_ROWS):
                    lanes = add(lanes, load(weights, description.talon_rows[index, place]))
            lanes = _rectify(lanes)
            store(activations, card, lanes)
            pooled = add(pooled, lanes)
            if card & 2:
                high_ladder = add(high_ladder, lanes)
            else:
                low_ladder = add(low_ladder, lanes)
        store(activations, POOLED + suit, pooled)
    store(activations, POOLED + SUITS, low_ladder)
    store(activations, POOLED + SUITS + 1, high_ladder)
    joined = repeat(0)
    for index in range(TABLE_ROWS):
        joined = add(joined, load(weights, description.table_rows[index]))
    for pool in range(POOLS):
        lanes = _layer(
            weights, SUIT_LAYER if pool < SUITS else LADDER_LAYER, activations, POOLED + pool
        )
        store(activations, POOLS_OUT + pool, lanes)
        joined = add(joined, lanes)
    store(activations, JOINED, joined)
    last = _layer(weights, LAST_LAYER, activations, JOINED)
    store(activations, LAST, last)
    return float(total(multiply(last, load(weights, OUTPUT))))


@helper
def chance_of(odds: float) -> float:
    """The logistic function. The exponential is by squaring, as libraries differ in theirs."""
    small = max(-30.0, min(30.0, odds)) / -1024
    against = 1 + small + small * small / 2
    for _ in range(10):
        against *= against
    return 1 / (1 + against)


@helper
def odds_of(chance: float) -> float:
    """The inverse of `chance_of`. The logarithm is by square roots, for the same reason."""
    root = sqrt(sqrt(sqrt(sqrt(chance / (1 - chance + 1e-12)))))
    small = (root - 1) / (root + 1)
    square = small * small
    return 32 * small * (1 + square * (1 / 3 + square / 5))
