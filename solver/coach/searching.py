"""The solver as the coach uses it: every search of one answer shares one deadline."""

import solver
from game import Position
from solver import Answer, Verdict
from solver.limits import Deadline

# Budgets in positions. The solver visits about a million a second.
GLANCE = 20_000
THOROUGH = 2_000_000
MEMORY_MB = 96


class Search(Deadline):
    def verdict(self, position: Position, budget: int = THOROUGH) -> Verdict:
        return solver.verdict_of(
            position, budget=budget, seconds=self.seconds_left, memory_mb=MEMORY_MB
        )

    def shortest(self, position: Position, effort: int, budget: int = THOROUGH) -> Answer:
        return solver.shortest(
            position, effort=effort, budget=budget, seconds=self.seconds_left, memory_mb=MEMORY_MB
        )
