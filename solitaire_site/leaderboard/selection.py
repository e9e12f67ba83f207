"""The leaderboard that an address asks for, and the links to the others."""

from __future__ import annotations

from datetime import date, timedelta
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.urls import reverse

from game import Options, Rules
from game.messages import Message, in_context, message
from game.variants import DAILY_VARIANTS, DRAWS, Variant, variant_of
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

_KINDS = {
    "daily": message("Daily deal"),
    "scores": message("Best scores"),
    "wins": message("Most wins"),
}
_PERIODS = {
    Period.TODAY: message("Today"),
    Period.WEEK: message("This week"),
    Period.ALL: message("All time"),
}
_RULE_BOOKS = {Rules.STANDARD: message("Standard"), Rules.CLASSIC: message("Classic")}
# Keyed by `Selection.practice`.
_LISTS = {
    False: in_context("list of wins", "Ranked"),
    True: in_context("list of wins", "Practice"),
}


def _ranked_options(variant: Variant) -> Options | None:
    """The plainest options that play a variant with no chosen passes, if a rule book sets it."""
    plain = (Options(variant.draw, rules) for rules in Rules)
    return next((options for options in plain if options.variant == variant), None)


def _name_of(options: Options) -> Message:
    if options.rules is Rules.CLASSIC:
        return message("Classic draw %(draw)s", draw=options.draw)
    return options.variant.name


class Link(NamedTuple):
    label: Message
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
    def filters(self) -> list[tuple[Message, list[Link]]]:
        """Each row of links, with its name."""
        draw, rules = self.options.draw, self.options.rules
        if self.kind == "daily":
            ranked = filter(None, map(_ranked_options, DAILY_VARIANTS))
            # Both rule books may play the same variant.
            variants = [
                Link(_name_of(each), self.url(options=each), each.variant == self.options.variant)
                for each in ranked
            ]
            return [
                # Translators: a label for the choice of draw and passes.
                (message("Variant"), variants),
                (in_context("list of wins", "List"), self._links("practice", _LISTS)),
            ]
        filters = [(message("Period"), self._links("period", _PERIODS))]
        if self.kind == "scores":
            draws = {Options(each, rules): variant_of(each).name for each in DRAWS}
            books = {Options(draw, book): name for book, name in _RULE_BOOKS.items()}
            filters += [
                (in_context("cards turned at a time", "Draw"), self._links("options", draws)),
                # Translators: a label for the choice between Standard and Classic.
                (message("Rule book"), self._links("options", books)),
            ]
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

    def _links(self, field: str, labels: dict[Any, Message]) -> list[Link]:
        return [
            Link(label, self.url(**{field: value}), getattr(self, field) == value)
            for value, label in labels.items()
        ]
