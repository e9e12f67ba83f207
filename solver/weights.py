"""How much each feature of a position counts in the beam search."""

from functools import cache

import numpy as np

from solver.kernel.beam import MOVE
from solver.kernel.features import FEATURE_COUNT
from solver.kernel.layout import Array


@cache
def by_hand(hidden: float, waste: float, last_passes: float = 0.4) -> Array:
    weights = np.zeros((52, FEATURE_COUNT))
    weights[:, [0, 1, 2, 8, 9, 16, 18, 19]] = hidden, 0.1, 1, 1, 0.5, waste, 2 * last_passes, last_passes
    return (weights * MOVE).astype(np.int16)


def fitted(draw: int, is_limited: bool) -> Array:
    return by_hand(0.5, 0.7 if draw == 1 else 0.4)
