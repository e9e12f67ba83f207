"""Compiling the searches, or loading them from the cache, before anybody waits for them."""

import random
from contextlib import suppress

from game import Position, shuffled
from solver.jit import cache_folder
from solver.kernel import proof
from solver.solving import shortest

_MARKER = "complete"


def warm_up() -> None:
    """Compile or load everything. Calling it again costs a few milliseconds."""
    import numpy as np
    shortest(Position.opening(shuffled(random.Random(1).randrange)), effort=1)
    proof.reindex(np.zeros(1, proof.SEARCH), np.zeros(1, proof.NODE), np.zeros(1, np.int32), 0)
    if folder := cache_folder():
        with suppress(OSError):
            (folder / _MARKER).touch()


def is_compiled() -> bool:
    """Whether `warm_up` will be quick."""
    folder = cache_folder()
    return folder is not None and (folder / _MARKER).exists()
