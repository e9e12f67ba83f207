"""The solver as the coach uses it: every search of one answer shares one deadline."""

from __future__ import annotations

import solver
from game import Position
from solver import Answer, Verdict
from solver.limits import Deadline

# Budgets in positions. The solver visits about a million a second.
GLANCE = 20_000
THOROUGH = 2_000_000
MEMORY_MB = 96


class Search(Deadline):
    def share(self, part: float) -> Search:
        """A search with that part of the time that is left."""
        left = self.seconds_left
        return Search(left and left * part)

    def verdict(self, position: Position, budget: int = THOROUGH) -> Verdict:
        return solver.verdict_of(
            position, budget=budget, seconds=self.seconds_left, memory_mb=MEMORY_MB
        )

    def decide(self, position: Position, budget: int = THOROUGH) -> Answer:
        return solver.decide(
            position, budget=budget, seconds=self.seconds_left, memory_mb=MEMORY_MB
        )

    def shortest(self, position: Position, effort: int, budget: int = THOROUGH) -> Answer:
        return solver.shortest(
            position, effort=effort, budget=budget, seconds=self.seconds_left, memory_mb=MEMORY_MB
        )
