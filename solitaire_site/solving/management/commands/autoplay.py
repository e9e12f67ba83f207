"""`autoplay`: the fair player plays each deal of a file once."""

import time
from typing import Any, TypedDict

from game import count_moves, format_deal, format_line
from solitaire_site.deal_formats.source import Reading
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


def play(reading: Reading) -> Result:
    deal, position = reading.deal, reading.position
    assert deal and position
    start = time.perf_counter()
    played = autoplay(deal, position.draw, position.passes)
    return Result(
        deal=format_deal(deal),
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
        self.answer_each(play, options, is_quick=False)

    def refusal_of(self, reading: Reading) -> str:
        return "" if reading.deal else "This is no whole deal. For a game under way, use solve."

    def outcome_of(self, result: Result) -> str:
        return result["result"]

    def summary_of(self, result: Result) -> str:
        return f"{result['result']} after {result['moves']} moves ({result['ms']:.0f} ms)"
