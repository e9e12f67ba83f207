"""Days, weeks, champions and records, all worked out from the members' histories."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np

from solitaire_site.groups.marks import ABSENT, HISTORY_TYPE, OUTCOME_SHIFT, Mark, Outcome

POINTS = {Outcome.WON: 3, Outcome.ASSISTED: 2, Outcome.LOST: 1, Outcome.UNFINISHED: 1}
POINTS_FOR_THE_BEST_WIN = 1
DAYS_COUNTED = 5

_POINTS = np.array([POINTS.get(outcome, 0) for outcome in Outcome], np.int8)


class History(NamedTuple):
    member: int
    nickname: str
    joined: date
    marks: bytes


class DayRow(NamedTuple):
    member: int
    nickname: str
    mark: Mark
    place: int  # 0 while the game goes on


class WeekRow(NamedTuple):
    member: int
    nickname: str
    days: list[int]  # the points of each, from Monday
    points: int
    place: int


class Champions(NamedTuple):
    monday: date
    nicknames: list[str]
    points: int


class Record(NamedTuple):
    """Of the days that two members both finished: how often one was ahead, behind and level."""

    member: int
    nickname: str
    ahead: int
    behind: int
    level: int


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def day_rows(marks: Iterable[tuple[int, str, int]]) -> list[DayRow]:
    """From each member's number, nickname and mark."""
    played = sorted((mark, member, nickname) for member, nickname, mark in marks if mark != ABSENT)
    places = _places([mark for mark, _, _ in played])
    return [
        DayRow(member, nickname, Mark(mark), 0 if Mark(mark).is_unfinished else place)
        for (mark, member, nickname), place in zip(played, places, strict=True)
    ]


def _places(figures: Sequence[int]) -> list[int]:
    """Of figures in order. Equal ones share a place."""
    first: dict[int, int] = {}
    return [first.setdefault(figure, place) for place, figure in enumerate(figures, 1)]


class Standings:
    """A row for each member, and a column for each date of whole weeks."""

    def __init__(self, histories: Sequence[History], earliest_current: date, latest: date) -> None:
        self._members = histories
        self.first_day = min(latest, *(history.joined for history in histories))
        self._start = monday_of(self.first_day)
        self._days_over = max(0, (earliest_current - self._start).days)
        weeks = (latest - self._start).days // 7 + 1
        marks = np.full((len(histories), 7 * weeks), ABSENT, np.int64)
        for row, history in zip(marks, histories, strict=True):
            rest = row[(history.joined - self._start).days :]
            own = np.frombuffer(history.marks, HISTORY_TYPE)[: len(rest)]
            rest[: len(own)] = own
        outcomes = marks >> OUTCOME_SHIFT
        # A game that was left unfinished is lost once its date is over everywhere.
        is_left = outcomes == Outcome.UNFINISHED
        is_left[:, self._days_over :] = False
        marks[is_left] -= (Outcome.UNFINISHED - Outcome.LOST) << OUTCOME_SHIFT
        is_best_win = (marks == marks.min(axis=0)) & (outcomes <= Outcome.ASSISTED)
        points = _POINTS[outcomes] + is_best_win * np.int8(POINTS_FOR_THE_BEST_WIN)
        self._marks, self._points = marks, points.reshape(len(histories), weeks, 7)
        self._totals = np.sort(self._points)[:, :, -DAYS_COUNTED:].sum(axis=2)

    def day(self, day: date) -> list[DayRow]:
        if day < self._start:
            return []
        marks = self._marks[:, (day - self._start).days].tolist()
        return day_rows(
            (one.member, one.nickname, mark) for one, mark in zip(self._members, marks, strict=True)
        )

    def week(self, day: date) -> list[WeekRow]:
        if day < self._start:
            return []
        week = (day - self._start).days // 7
        totals, days = self._totals[:, week].tolist(), self._points[:, week].tolist()
        order = sorted((i for i, total in enumerate(totals) if total), key=lambda i: -totals[i])
        return [
            WeekRow(self._members[i].member, self._members[i].nickname, days[i], totals[i], place)
            for i, place in zip(order, _places([totals[i] for i in order]), strict=True)
        ]

    def champions(self) -> list[Champions]:
        """Of each week that is over everywhere, the latest first."""
        totals = self._totals[:, : self._days_over // 7]
        most = totals.max(axis=0)
        nicknames: dict[int, list[str]] = {}
        for week, row in np.argwhere(((totals == most) & (totals > 0)).T).tolist():
            nicknames.setdefault(week, []).append(self._members[row].nickname)
        return [
            Champions(self._start + timedelta(weeks=week), names, int(most[week]))
            for week, names in reversed(nicknames.items())
        ]

    def most_regular(self) -> int:
        return self._members[int(self._totals.sum(axis=1).argmax())].member

    def records(self, member: int) -> list[Record]:
        """One member's, against each of the others. The most often met come first."""
        own = self._marks[[one.member for one in self._members].index(member)]
        unfinished = Outcome.UNFINISHED << OUTCOME_SHIFT
        have_met = (self._marks < unfinished) & (own < unfinished)
        ahead, behind, met = (
            days.sum(axis=1, dtype=np.int32).tolist()
            for days in (have_met & (own < self._marks), have_met & (own > self._marks), have_met)
        )
        return [
            Record(other.member, other.nickname, ahead[i], behind[i], met[i] - ahead[i] - behind[i])
            for i, other in sorted(enumerate(self._members), key=lambda pair: -met[pair[0]])
            if other.member != member
        ]
