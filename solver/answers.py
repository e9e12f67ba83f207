"""What the solver says."""

from dataclasses import dataclass
from enum import StrEnum

from game import Line, count_moves


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"  # the search ran out of positions, time or memory


@dataclass(frozen=True, slots=True)
class Answer:
    verdict: Verdict
    line: Line = ()  # empty unless winnable; it has been replayed through `game`
    nodes: int = 0  # positions visited


@dataclass(frozen=True, slots=True)
class MinimalAnswer(Answer):
    is_minimal: bool = False  # it is proved that no line is shorter
    saved: int = 0  # moves fewer than the line of `shortest`


@dataclass(frozen=True, slots=True)
class ParLines:
    draw: int
    passes: int | None
    par_line: Line
    best_line: Line

    @property
    def par(self) -> int:
        return count_moves(self.par_line)

    @property
    def best(self) -> int:
        return count_moves(self.best_line)
