"""The leaderboard that an address asks for, and the links to the others."""

from __future__ import annotations

from datetime import date, timedelta
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.urls import reverse

from game import Options, Rules
from solitaire_site.common import clock, limits
from solitaire_site.common.params import chosen, chosen_number, query_of
from solitaire_site.daily.dates import FIRST_DAY, chosen_day, latest_open_day, today_for
from solitaire_site.leaderboard.ranking import (
    Leaderboard,
    Period,
    daily_leaderboard,
    score_leaderboard,
    wins_leaderboard,
)

_KINDS = {"daily": "Daily deal", "scores": "Best scores", "wins": "Most wins"}
_PERIODS = {Period.TODAY: "Today", Period.WEEK: "This week", Period.ALL: "All time"}
_DAILY_VARIANTS = {
    Options(1): "Draw 1",
    Options(3): "Draw 3",
    Options(3, Rules.CLASSIC): "Classic draw 3",
}


class Link(NamedTuple):
    label: str
    url: str
    is_current: bool


class Selection(NamedTuple):
    kind: str
    options: Options
    day: date | None = None
    period: Period = Period.TODAY
    practice: bool = False
    page: int = 1

    @classmethod
    def asked_by(cls, request: HttpRequest, options: Options) -> Selection:
        query = request.GET
        return cls(
            chosen(query, "board", list(_KINDS)),
            Options(options.draw, options.rules),
            chosen_day(query) or today_for(request),
            Period(chosen(query, "period", list(Period))),
            chosen(query, "list", ["ranked", "practice"]) == "practice",
            chosen_number(query, "page", most=limits.LEADERBOARD_PAGES) or 1,
        )

    @property
    def leaderboard(self) -> Leaderboard:
        if self.kind == "daily":
            assert self.day
            return daily_leaderboard(self.day, self.options, practice=self.practice)
        if self.kind == "scores":
            return score_leaderboard(self.period, clock.now(), self.options)
        return wins_leaderboard(self.period, clock.now())

    def url(self, **changes: Any) -> str:
        other = self._replace(page=1)._replace(**changes)
        is_daily, has_draw = other.kind == "daily", other.kind != "wins"
        query = {
            "board": not is_daily and other.kind,
            "day": is_daily and other.day,
            "period": not is_daily and other.period,
            "draw": has_draw and other.options.draw,
            "rules": has_draw and other.options.rules is Rules.CLASSIC and Rules.CLASSIC,
            "list": is_daily and other.practice and "practice",
            "page": other.page > 1 and other.page,
        }
        return reverse("leaderboard") + query_of(**query)

    @property
    def tabs(self) -> list[Link]:
        return self._links("kind", _KINDS)

    @property
    def filters(self) -> dict[str, list[Link]]:
        draw, rules = self.options.draw, self.options.rules
        if self.kind == "daily":
            # In draw 1 both rule books play the same variant.
            variant = self._replace(options=Options(1)) if draw == 1 else self
            return {
                "Table": variant._links("options", _DAILY_VARIANTS),
                "List": self._links("practice", {False: "Ranked", True: "Practice"}),
            }
        filters = {"Period": self._links("period", _PERIODS)}
        if self.kind == "scores":
            draws = {Options(number, rules): f"Draw {number}" for number in (1, 3)}
            books = {Options(draw, book): book.capitalize() for book in Rules}
            filters["Draw"] = self._links("options", draws)
            filters["Rule book"] = self._links("options", books)
        return filters

    @property
    def earlier(self) -> str:
        assert self.day
        return self.url(day=self.day - timedelta(1)) if self.day > FIRST_DAY else ""

    @property
    def later(self) -> str:
        assert self.day
        is_last = self.day >= latest_open_day(clock.now())
        return "" if is_last else self.url(day=self.day + timedelta(1))

    def _links(self, field: str, labels: dict[Any, str]) -> list[Link]:
        return [
            Link(label, self.url(**{field: value}), getattr(self, field) == value)
            for value, label in labels.items()
        ]
