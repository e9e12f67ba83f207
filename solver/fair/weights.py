"""The fitted weights of the networks: one for each draw, kind of limit and aim."""

from functools import cache
from pathlib import Path

import numpy as np

from solver.fair.aim import Aim
from solver.fair.kernel.state import UNLIMITED, Array

FILE = Path(__file__).with_name("weights.npz")  # written by solver/training/fair_fit.py
STEP = 1 / 256  # the file holds whole multiples of this
_CACHE_LINE = 64
# A network learns from a quick player's games, not the whole player's. So its log odds are
# stretched by a share and then lifted. `tests.benchmarks.fair` prints what is left to add.
CORRECTIONS = {
    "draw_1_win": (0.05, -0.08),
    "draw_3_win": (0.03, 0.13),
    "limited_3_win": (0.09, 0.09),
}


def weights_for(draw: int, redeals: int, aim: Aim) -> Array:
    return _stored(_network(draw, redeals, aim))


def correction_for(draw: int, redeals: int, aim: Aim) -> tuple[float, float]:
    return CORRECTIONS.get(_network(draw, redeals, aim), (0.0, 0.0))


def _network(draw: int, redeals: int, aim: Aim) -> str:
    table = "draw" if redeals == UNLIMITED else "limited"
    return f"{table}_{draw}_{aim.value}"


@cache
def _stored(network: str) -> Array:
    return read(FILE, network)


def read(path: Path, network: str) -> Array:
    with np.load(path) as file:
        return aligned((file[network] * STEP).astype(np.float32))


def aligned(array: Array) -> Array:
    """A copy that starts on a cache line, from which rows load twice as fast."""
    copy = aligned_zeros(array.size, array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


def aligned_zeros(size: int, dtype: np.dtype) -> Array:
    memory = np.zeros(size * dtype.itemsize + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start - _CACHE_LINE].view(dtype)
