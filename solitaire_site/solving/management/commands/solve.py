"""`solve`: verdicts and winning lines for a file of deals."""

import math
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError
from dataclasses import dataclass
from typing import Any, TypedDict

import solver
from game import Position, count_moves, format_line, parse_deal
from solitaire_site.common.params import number_argument
from solitaire_site.solving.deals_command import DealsCommand


class Result(TypedDict):
    """A line of `--json`."""

    deal: str
    verdict: str
    line: str | None
    moves: int | None
    ms: float
    nodes: int


@dataclass(frozen=True)
class Task:
    draw: int
    passes: int | None
    shortest: bool
    seconds: float | None
    memory_mb: int

    def solve(self, deal: str) -> Result:
        position = Position.opening(parse_deal(deal), self.draw, self.passes)
        search = solver.shortest if self.shortest else solver.decide
        start = time.perf_counter()
        answer = search(
            position, budget=sys.maxsize, seconds=self.seconds, memory_mb=self.memory_mb
        )
        ms = round((time.perf_counter() - start) * 1000, 3)
        return Result(
            deal=deal,
            verdict=answer.verdict.value,
            line=format_line(answer.line) if answer.line else None,
            moves=count_moves(answer.line) if answer.line else None,
            ms=ms,
            nodes=answer.nodes,
        )


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise ArgumentTypeError(f"needs a number above 0, like 0.5, not “{text}”")
    return seconds


class Command(DealsCommand):
    help = "Say which deals can be won, and how. Reads a deal a line; # starts a comment."
    outcomes = tuple(solver.Verdict)

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        add, count = parser.add_argument, number_argument()
        add("--shortest", action="store_true", help="search on for a short line")
        add("--seconds", type=_seconds, metavar="S", help="a deadline for each deal")
        add("--memory", type=count, default=256, metavar="MB", help="a job (default: 256)")

    def handle(self, *args: Any, **options: Any) -> None:
        task = Task(
            *(options[name] for name in ("draw", "passes", "shortest", "seconds", "memory"))
        )
        self.answer_each(task.solve, options, is_quick=not task.shortest)

    def outcome_of(self, result: Result) -> str:
        return result["verdict"]

    def summary_of(self, result: Result) -> str:
        outcome = {
            "winnable": f"winnable in {result['moves']} moves",
            "unwinnable": "unwinnable",
            "unknown": "unknown: the search ran out of time or memory",
        }[result["verdict"]]
        return f"{outcome} ({result['ms']:.1f} ms, {result['nodes']:,} positions)"
