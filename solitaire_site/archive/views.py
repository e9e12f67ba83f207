"""The calendar of dailies and the statistics. Scripts fill both from the browser's records."""

import re
from calendar import Calendar
from datetime import date, timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.formats import date_format
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game import Options
from game.messages import message
from game.variants import DAILY_VARIANTS
from solitaire_site.common import clock, limits
from solitaire_site.common.outages import DATABASE_DOWN
from solitaire_site.common.params import query_of
from solitaire_site.common.problems import problem
from solitaire_site.daily.dates import FIRST_DAY, latest_open_day, today_for
from solitaire_site.daily.models import DailyVariant
from solitaire_site.play.grades import GRADE_NAMES
from solitaire_site.play.options import (
    changed_options,
    daily_options,
    in_draw,
    options_from,
    options_query,
)


@require_safe
@cache_control(private=True, no_cache=True)
def month_page(request: HttpRequest) -> HttpResponse:
    options = daily_options(options_from(request.GET))
    today, latest_day = today_for(request), latest_open_day(clock.now())
    this_month = f"{today:%Y-%m}"
    text = request.GET.get("month", this_month)
    if not re.fullmatch(r"[1-9]\d{3}-(0[1-9]|1[0-2])", text, re.ASCII):
        said = message(
            "“%(text)s” is not a month. Write it like %(example)s.",
            text=text[:30],
            example=this_month,
        )
        return problem(request, 404, message("No such month"), said)
    month = date.fromisoformat(f"{text}-01")
    if month < FIRST_DAY.replace(day=1):
        said = message("The first daily deal is that of %(date)s.", date=date_format(FIRST_DAY))
        return problem(request, 404, message("Before the archive"), said)
    if month > max(today, latest_day):
        name = date_format(month, "YEAR_MONTH_FORMAT")
        # Translators: `month` is such as "March 2027", in the nominative.
        said = message("%(month)s has not begun yet.", month=name)
        return problem(request, 404, message("Not open yet"), said)
    earlier = (month - timedelta(days=1)).replace(day=1)
    later = (month + timedelta(days=31)).replace(day=1)
    weeks = Calendar().monthdatescalendar(month.year, month.month)
    grades = _grades(month, min(later - timedelta(1), today), options)
    context = {
        "month": month,
        "weeks": [
            [(day, grades.get(day), GRADE_NAMES.get(grades.get(day, ""), "")) for day in week]
            for week in weeks
        ],
        "grades": GRADE_NAMES if any(grades.values()) else {},
        "today": today,
        "first_day": FIRST_DAY,
        "latest_day": latest_day,
        "earlier": _month_url(earlier, options) if month > FIRST_DAY else "",
        "later": _month_url(later, options) if later <= latest_day else "",
        "options": options,
        "options_query": options_query(options),
        "draws": [
            (each, _month_url(month, daily_options(in_draw(options, each.draw))))
            for each in DAILY_VARIANTS
            if not each.passes
        ],
    }
    return render(request, "archive/month.html", context)


@require_safe
def statistics_page(request: HttpRequest) -> HttpResponse:
    return render(request, "archive/statistics.html", {"limits": limits, "first_day": FIRST_DAY})


def _month_url(month: date, options: Options) -> str:
    return reverse("archive") + query_of(month=f"{month:%Y-%m}", **changed_options(options))


def _grades(first: date, last: date, options: Options) -> dict[date, str]:
    """Of the dates that are stored. The calendar does without them while the database is down."""
    stored = DailyVariant.objects.filter(draw=options.draw, passes=options.passes)
    try:
        grades = stored.filter(daily__date__range=(first, last)).values_list("daily", "grade")
        return dict(grades)
    except DATABASE_DOWN:
        return {}
