"""The limits on one call, shared by all the searches that it runs."""

import math
from time import monotonic

DEFAULT_MEMORY_MB = 256


class Limits:
    def __init__(self, seconds: float | None = None, memory_mb: int = DEFAULT_MEMORY_MB) -> None:
        if memory_mb < 1:
            raise ValueError(f"A search needs at least 1 MB, not {memory_mb}.")
        self.memory = int(memory_mb * 2**20)
        self.nodes = 0  # positions visited so far
        self._deadline = math.inf if seconds is None else monotonic() + seconds

    @property
    def is_late(self) -> bool:
        return monotonic() >= self._deadline
