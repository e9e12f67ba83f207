"""The fitted weights of the three networks."""

from functools import cache
from pathlib import Path

import numpy as np

from solver.fair.aim import Aim
from solver.fair.kernel.state import UNLIMITED, Array

FILE = Path(__file__).with_name("weights.npz")  # written by solver/training/fair_fit.py
NETWORKS = DRAW_1, DRAW_3, LIMITED = "draw_1", "draw_3", "limited"
STEP = 1 / 256  # the file holds whole multiples of this
_CACHE_LINE = 64


def weights_for(draw: int, redeals: int, aim: Aim) -> Array:
    if aim is Aim.CARDS:
        return fitted("limited_1_cards")
    if redeals != UNLIMITED:
        return fitted(LIMITED)
    return fitted(DRAW_1 if draw == 1 else DRAW_3)


@cache
def fitted(network: str) -> Array:
    with np.load(FILE) as file:
        return aligned((file[network] * STEP).astype(np.float32))


def aligned(array: Array) -> Array:
    """A copy that starts on a cache line, from which rows load twice as fast."""
    memory = np.zeros(array.nbytes + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    copy = memory[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy
