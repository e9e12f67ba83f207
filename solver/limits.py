"""The limits on one call, shared by all the searches that it runs."""

import math
from time import monotonic

DEFAULT_MEMORY_MB = 256


class Deadline:
    """A moment `seconds` from now. With None it never comes."""

    def __init__(self, seconds: float | None = None) -> None:
        self._at = math.inf if seconds is None else monotonic() + seconds

    @property
    def seconds_left(self) -> float | None:
        return None if self._at == math.inf else max(self._at - monotonic(), 0)

    @property
    def is_late(self) -> bool:
        return self.seconds_left == 0


class Limits(Deadline):
    def __init__(self, seconds: float | None = None, memory_mb: int = DEFAULT_MEMORY_MB) -> None:
        if memory_mb < 1:
            raise ValueError(f"A search needs at least 1 MB, not {memory_mb}.")
        super().__init__(seconds)
        self.memory = int(memory_mb * 2**20)
        self.nodes = 0  # positions visited so far
