"""How much each feature of a position counts in the beam search, in 256ths of a move."""

import csv
from functools import cache
from pathlib import Path

import numpy as np

from solver.kernel.beam import MOVE
from solver.kernel.features import FEATURES
from solver.kernel.layout import UNLIMITED, Array

FILE = Path(__file__).with_name("weights.tsv")  # written by training/solver_fit.py
KNOTS = (8, 16, 24, 32, 40, 48)  # the numbers of waiting cards that the file has weights for


def fitted(layout: Array) -> Array:
    """The weights for short lines on this table."""
    if layout["draw"][0] == 1:
        return _read("draw 1")
    return _read("draw 3" if layout["redeals"][0] == UNLIMITED else "three passes")


@cache
def _read(name: str) -> Array:
    with FILE.open(encoding="utf-8", newline="") as file:
        rows = [row[2:] for row in csv.reader(file, delimiter="\t") if row[0] == name]
    return spread(np.array(rows).astype(np.int64))


def spread(knots: Array) -> Array:
    """Weights for every number of waiting cards, on straight lines between the knots."""
    # The knots are 8 apart, so these floats are exact and every machine gets the same weights.
    columns = [np.interp(range(52), KNOTS, row) for row in knots]
    return np.ascontiguousarray(np.array(columns).T.round(), np.int16)


@cache
def by_hand(hidden: float, waste: float) -> Array:
    """A player's view: so many moves are worth spending to turn a card, or to play a drawn one."""
    charges = {
        "column_cards": hidden,
        "heights_squared": 0.1,
        "column_over_suit": 1,
        "stock_draws": 1,
        "waste_cards": waste,
        "waste_over_suit": 0.5,
        "talon_in_last_pass": 0.8,
        "talon_in_last_but_one": 0.4,
    }
    weights = np.zeros((52, len(FEATURES)), np.int16)
    for feature, charge in charges.items():
        weights[:, FEATURES.index(feature)] = round(charge * MOVE)
    return weights
