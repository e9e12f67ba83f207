from datetime import date, timedelta
from typing import Any

from django import template
from django.http import HttpRequest
from django.utils.formats import date_format

from game.messages import in_context
from solitaire_site.common import clock
from solitaire_site.common.words import spoken
from solitaire_site.daily.dates import FIRST_DAY, latest_open_day, number_of, today_for

register = template.Library()
register.filter("day_number", number_of)


@register.simple_tag
def days_around(request: HttpRequest, day: date) -> dict[str, Any]:
    """The dates beside a daily. A script corrects `today` if the zone's cookie was wrong."""
    return {
        "previous": day - timedelta(days=1) if day > FIRST_DAY else None,
        "next": day + timedelta(days=1),
        "today": today_for(request),
        "latest": latest_open_day(clock.now()),
    }


@register.filter
def day_and_month(day: date) -> str:
    """`9 Mar`. Django names no format that is so short."""
    # Translators: a format of Django's. j is the day, n the month's number, M or N its short name,
    # b that in lower case, and E its name as it stands after a day.
    return date_format(day, spoken(in_context("a short date", "j M")))


@register.filter
def week_of(day: date) -> list[date]:
    """From its Monday on."""
    return [day + timedelta(offset - day.weekday()) for offset in range(7)]
