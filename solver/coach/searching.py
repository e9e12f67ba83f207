"""The solver as the coach uses it: every search of one answer shares one deadline."""

import math
import time

import solver
from game import Position
from solver import Answer, Verdict

# Budgets in positions. The solver visits about a million a second.
GLANCE = 20_000
THOROUGH = 2_000_000
MEMORY_MB = 96


class Search:
    def __init__(self, seconds: float | None = None) -> None:
        self._deadline = math.inf if seconds is None else time.monotonic() + seconds

    @property
    def seconds_left(self) -> float | None:
        return None if self._deadline == math.inf else max(self._deadline - time.monotonic(), 0)

    @property
    def is_late(self) -> bool:
        return self.seconds_left == 0

    def verdict(self, position: Position, budget: int = THOROUGH) -> Verdict:
        return solver.verdict_of(
            position, budget=budget, seconds=self.seconds_left, memory_mb=MEMORY_MB
        )

    def shortest(self, position: Position, effort: int, budget: int = THOROUGH) -> Answer:
        return solver.shortest(
            position, effort=effort, budget=budget, seconds=self.seconds_left, memory_mb=MEMORY_MB
        )
