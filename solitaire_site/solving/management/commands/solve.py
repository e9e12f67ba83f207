"""`solve`: verdicts and winning lines for a file of deals and positions."""

import math
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NotRequired, TypedDict

import solver
from game import Position, count_moves, format_deal, format_line, format_position
from solitaire_site.common.params import number_argument
from solitaire_site.deal_formats.source import Reading
from solitaire_site.solving.deals_command import DealsCommand
from solver.coach.choices import odds_with_unseen
from solver.exact import minimal_line


class Choice(TypedDict):
    line: str
    chance: float
    words: str


class Result(TypedDict):
    """A line of `--json`."""

    deal: str | None
    verdict: str
    line: str | None
    moves: int | None
    ms: float
    nodes: int
    position: NotRequired[str]
    choices: NotRequired[list[Choice]]
    minimal: NotRequired[bool]
    saved: NotRequired[int]


@dataclass(frozen=True)
class Task:
    shortest: bool
    minimal: bool
    seconds: float | None
    memory_mb: int

    def solve(self, reading: Reading) -> Result:
        position, deal, start = reading.position, reading.deal, time.perf_counter()
        assert position
        answer = solver.Answer(solver.Verdict.UNKNOWN) if reading.unseen else self._search(position)
        is_winnable = answer.verdict is solver.Verdict.WINNABLE
        result = Result(
            deal=format_deal(deal) if deal else None,
            verdict=answer.verdict.value,
            line=format_line(answer.line) if is_winnable else None,
            moves=count_moves(answer.line) if is_winnable else None,
            ms=0,
            nodes=answer.nodes,
        )
        if not deal:
            result["position"] = format_position(position, reading.unseen)
        if reading.unseen:
            result["choices"] = [
                Choice(
                    line=format_line(line), chance=round(chance, 4), words=f"{words} {why}".strip()
                )
                for line, chance, words, why in odds_with_unseen(position, reading.unseen)
            ]
        elif isinstance(answer, solver.MinimalAnswer):
            result["minimal"], result["saved"] = answer.is_minimal, answer.saved
        result["ms"] = round((time.perf_counter() - start) * 1000, 3)
        return result

    def _search(self, position: Position) -> solver.Answer:
        quick = solver.shortest if self.shortest else solver.decide
        search = solver.minimal if self.minimal else quick
        return search(position, budget=sys.maxsize, seconds=self.seconds, memory_mb=self.memory_mb)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise ArgumentTypeError(f"needs a number above 0, like 0.5, not “{text}”")
    return seconds


class Command(DealsCommand):
    help = "Say which deals and positions can be won, and how. # starts a comment."
    outcomes = tuple(solver.Verdict)

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        add, count = parser.add_argument, number_argument()
        add("--shortest", action="store_true", help="search on for a short line")
        add("--minimal", action="store_true", help="prove that line the shortest, or beat it")
        add("--seconds", type=_seconds, metavar="S", help="a deadline for each deal")
        add("--memory", type=count, default=256, metavar="MB", help="a job (default: 256)")

    def handle(self, *args: Any, **options: Any) -> None:
        task = Task(*(options[name] for name in ("shortest", "minimal", "seconds", "memory")))
        self.answer_each(task.solve, options, is_quick=not (task.shortest or task.minimal))

    def warm_ups(self) -> list[Callable[[], None]]:
        return [minimal_line.warm_up] if self._options["minimal"] else []

    def outcome_of(self, result: Result) -> str:
        return result["verdict"]

    def summary_of(self, result: Result) -> str:
        if "choices" in result:
            best = result["choices"][:1]
            outcome = f"{best[0]['chance']:.0%} to win" if best else "no useful move is left"
            return f"{outcome}, by the cards that were seen ({result['ms']:.1f} ms)"
        outcome = {
            "winnable": f"winnable in {result['moves']} moves{_proof(result)}",
            "unwinnable": "unwinnable",
            "unknown": "unknown: the search ran out of time or memory",
        }[result["verdict"]]
        return f"{outcome} ({result['ms']:.1f} ms, {result['nodes']:,} positions)"


def _proof(result: Result) -> str:
    if "minimal" not in result:
        return ""
    beaten = f", {result['saved']} fewer than the short line" if result["saved"] else ""
    if result["minimal"]:
        return f"{beaten}, proved the fewest possible"
    return f"{beaten}, not proved the fewest: the search ran out of time or memory"
