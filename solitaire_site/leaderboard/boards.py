"""Which boards there are. Their names are stored."""

from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from game import Options


class Measure(StrEnum):
    MOVES = "moves"
    SCORE = "score"
    WINS = "wins"


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    ALL = "all"

    def name_at(self, moment: datetime) -> str:
        """`moment` is in UTC. A week is named by its Monday."""
        day = moment.date()
        if self is Period.ALL:
            return "all"
        return f"d{day}" if self is Period.TODAY else f"w{day - timedelta(day.weekday())}"


class Board(NamedTuple):
    measure: Measure
    name: str


def daily_board(day: date, options: Options, *, practice: bool = False) -> Board:
    prefix = "practice" if practice else "daily"
    return Board(Measure.MOVES, f"{prefix}:{day}:{options.draw}:{options.passes or 0}")


def score_board(period: Period, moment: datetime, options: Options) -> Board:
    return Board(Measure.SCORE, f"score:{period.name_at(moment)}:{options.draw}:{options.rules}")


def wins_board(period: Period, moment: datetime) -> Board:
    return Board(Measure.WINS, f"wins:{period.name_at(moment)}")
