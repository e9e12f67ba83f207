"""`autoplay`: the fair player plays each deal of a file once."""

import time
from argparse import ArgumentParser
from functools import partial
from typing import Any, NotRequired, TypedDict

from game import count_moves, format_deal, format_line
from game.options import Scoring
from game.scoring import vegas_dollars
from solitaire_site.deal_formats.source import Reading
from solitaire_site.solving.deals_command import DealsCommand
from solver.fair import Aim, autoplay


class Result(TypedDict):
    """A line of `--json`."""

    deal: str
    result: str
    line: str
    moves: int
    ms: float
    chances: list[float]
    cards: NotRequired[int]  # home at the end; this and the next are only for Vegas
    dollars: NotRequired[int]  # gained, after the stake


def play(reading: Reading, aim: Aim) -> Result:
    deal, position = reading.deal, reading.position
    assert deal and position
    start = time.perf_counter()
    played = autoplay(deal, position.draw, position.passes, aim=aim)
    result = Result(
        deal=format_deal(deal),
        result="won" if played.won else "lost",
        line=format_line(played.line),
        moves=count_moves(played.line),
        ms=round((time.perf_counter() - start) * 1000, 3),
        chances=[round(chance, 4) for chance in played.chances],
    )
    if aim is Aim.CARDS:
        result["cards"], result["dollars"] = played.cards_home, vegas_dollars(played.cards_home)
    return result


class Command(DealsCommand):
    help = "Play each deal once, without undo, seeing only what a person would see."
    outcomes = ("won", "lost")

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--scoring",
            choices=[scoring.value for scoring in Scoring],
            default=Scoring.POINTS.value,
            help="vegas plays for the most cards home (default: points, which plays to win)",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        aim = Aim.CARDS if Scoring(options["scoring"]) is Scoring.VEGAS else Aim.WIN
        self.answer_each(partial(play, aim=aim), options, is_quick=False)

    def refusal_of(self, reading: Reading) -> str:
        return "" if reading.deal else "This is no whole deal. For a game under way, use solve."

    def outcome_of(self, result: Result) -> str:
        return result["result"]

    def summary_of(self, result: Result) -> str:
        money = (
            f", {result['cards']} home, {_signed(result['dollars'])}" if "cards" in result else ""
        )
        return f"{result['result']} after {result['moves']} moves{money} ({result['ms']:.0f} ms)"


def _signed(dollars: int) -> str:
    return f"{'-' if dollars < 0 else '+'}${abs(dollars)}"
