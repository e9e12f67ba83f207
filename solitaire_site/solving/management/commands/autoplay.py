"""`autoplay`: the fair player plays each deal of a file once."""

import time
from functools import partial
from typing import Any, TypedDict

from game import count_moves, format_line, parse_deal
from solitaire_site.solving.deals_command import DealsCommand
from solver.coach import autoplay


class Result(TypedDict):
    """A line of `--json`."""

    deal: str
    result: str
    line: str
    moves: int
    ms: float
    chances: list[float]


def play(draw: int, passes: int | None, deal: str) -> Result:
    start = time.perf_counter()
    played = autoplay(parse_deal(deal), draw, passes)
    return Result(
        deal=deal,
        result="won" if played.won else "lost",
        line=format_line(played.line),
        moves=count_moves(played.line),
        ms=round((time.perf_counter() - start) * 1000, 3),
        chances=[round(chance, 4) for chance in played.chances],
    )


class Command(DealsCommand):
    help = "Play each deal once, without undo, seeing only what a person would see."
    outcomes = ("won", "lost")

    def handle(self, *args: Any, **options: Any) -> None:
        self.answer_each(partial(play, options["draw"], options["passes"]), options, is_quick=False)

    def outcome_of(self, result: Result) -> str:
        return result["result"]

    def summary_of(self, result: Result) -> str:
        return f"{result['result']} after {result['moves']} moves ({result['ms']:.0f} ms)"
