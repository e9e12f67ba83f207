"""Which dates have a daily deal, and when. Calendar dates only: a day need not last 24 hours."""

import re
from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest
from django.utils.formats import date_format
from django.utils.timezone import localtime

from game.messages import Message, message
from solitaire_site.common import clock
from solitaire_site.common.problems import Problem

FIRST_DAY = date(2026, 1, 1)

# Django reads these from our catalogues first. Its own capitalise them in Portuguese.
_MONTHS = (
    message("January"), message("February"), message("March"), message("April"),
    message("May"), message("June"), message("July"), message("August"),
    message("September"), message("October"), message("November"), message("December"),
)  # fmt: skip

_FIRST_ZONE = timezone(timedelta(hours=14))
_LAST_ZONE = timezone(timedelta(hours=-12))


class ImpossibleDate(Problem):
    def __init__(self, words: str) -> None:
        super().__init__(404, message("No such date"), words)


def parse_day(text: str) -> date:
    """Read YYYY-MM-DD, and none of the other forms that Python would accept."""
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise _not_a_date(text)
    try:
        return date.fromisoformat(text)
    except ValueError:
        words = message("There is no such date as %(text)s in the calendar.", text=text)
        raise ImpossibleDate(words) from None


def number_of(day: date) -> int:
    """The first daily deal is number 1."""
    return (day - FIRST_DAY).days + 1


def in_words(day: date) -> str:
    """In the language of the request."""
    return date_format(day)


def latest_open_day(now: datetime) -> date:
    """The latest date that has begun anywhere on Earth."""
    return now.astimezone(_FIRST_ZONE).date()


def earliest_current_day(now: datetime) -> date:
    """The earliest date that is still today somewhere."""
    return now.astimezone(_LAST_ZONE).date()


def opens_at(day: date) -> datetime:
    return datetime.combine(day, time(), _FIRST_ZONE).astimezone(UTC)


def is_over_everywhere(day: date, now: datetime) -> bool:
    return day < earliest_current_day(now)


def when_over(day: date) -> Message:
    """The moment from which the date is over everywhere, in the reader's time zone."""
    moment = localtime(datetime.combine(day + timedelta(1), time(), _LAST_ZONE))
    # Translators: a moment, as in "It opens at 14:00 CEST on 11 June 2026."
    return message(
        "%(time)s on %(date)s", time=date_format(moment, "H:i T"), date=in_words(moment.date())
    )


def zone_for(request: HttpRequest) -> tzinfo:
    """The time zone that the early script left in a cookie; UTC if it is missing or unknown."""
    name = request.COOKIES.get("zone", "")
    return ZoneInfo(name) if name and name in _zone_names() else UTC


def today_for(request: HttpRequest) -> date:
    """The visitor's own calendar date."""
    return max(FIRST_DAY, clock.now().astimezone(zone_for(request)).date())


def chosen_day(query: Mapping[str, Any]) -> date | None:
    """The open date that a query names as its `day`, if it names any."""
    text = str(query.get("day") or "")
    if not text:
        return None
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise _not_a_date(text) from None
    if day < FIRST_DAY:
        words = message("The daily deals begin on %(date)s.", date=in_words(FIRST_DAY))
        raise Problem(404, message("Before the first deal"), words)
    if day > latest_open_day(clock.now()):
        words = message("%(date)s has not begun anywhere yet.", date=in_words(day))
        raise Problem(404, message("Not open yet"), words)
    return day


def _not_a_date(text: str) -> ImpossibleDate:
    return ImpossibleDate(
        message(
            "“%(text)s” is not a date. Write it like %(example)s.",
            text=text[:30],
            example=str(FIRST_DAY),
        )
    )


@cache
def _zone_names() -> frozenset[str]:
    return frozenset(available_timezones())
