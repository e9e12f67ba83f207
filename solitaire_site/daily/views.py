from datetime import date
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import timeuntil_filter
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game import Options
from game.messages import message
from solitaire_site.common import clock
from solitaire_site.common.problems import is_htmx, problem
from solitaire_site.daily import dates
from solitaire_site.daily.background_seeder import Progress, preparer
from solitaire_site.daily.models import DailyVariant
from solitaire_site.play.options import (
    daily_options,
    draw_query,
    fresh_deal_url,
    names_options,
    options_from,
    options_query,
    usual_options,
)
from solitaire_site.play.page import deal_page
from solitaire_site.play.state import GameState, Kind


@require_safe
@never_cache
def today(request: HttpRequest) -> HttpResponse:
    options = usual_options(request)
    if not names_options(request.GET):
        options = daily_options(options)
    latest_day = dates.latest_open_day(clock.now())
    return _deal_page(
        request,
        options,
        dates.today_for(request),
        first_day=dates.FIRST_DAY,
        latest_day=latest_day,
        today_query=options_query(options),
    )


@require_safe
@never_cache
def dated(request: HttpRequest, text: str) -> HttpResponse:
    options = options_from(request.GET)
    day = dates.parse_day(text)
    if day < dates.FIRST_DAY:
        words = message(
            "%(date)s is too early. The first daily deal is that of %(first)s.",
            date=dates.in_words(day),
            first=dates.in_words(dates.FIRST_DAY),
        )
        return problem(request, 404, message("Before the first deal"), words)
    if day > dates.latest_open_day(clock.now()):
        return _not_open(request, day)
    return _deal_page(request, options, day)


def _not_open(request: HttpRequest, day: date) -> HttpResponse:
    opening = dates.opens_at(day)
    is_near = (opening - clock.now()).total_seconds() < 60
    context = {
        "day": day,
        "opening": opening,
        "wait": "" if is_near else timeuntil_filter(opening, clock.now()),
    }
    return render(request, "daily/not_open.html", context, status=404)


def _deal_page(request: HttpRequest, options: Options, day: date, **context: Any) -> HttpResponse:
    if not options.variant.has_daily:
        return _other_variant(request, options)
    variant = DailyVariant.objects.find(day, options)
    if variant is None:
        return _preparing(request, day, context)
    if is_htmx(request):
        return HttpResponse(headers={"HX-Refresh": "true"})
    state = GameState.deal(variant.daily.deal, options, Kind.DAILY)._replace(
        day=day, par=variant.par, best=variant.best, grade=variant.grade
    )
    return deal_page(request, state, is_fair=bool(variant.fair_moves), **context)


def _other_variant(request: HttpRequest, options: Options) -> HttpResponse:
    nearest = daily_options(options)
    context = {
        "asked": options.variant.name,
        "nearest": nearest.variant.name,
        "nearest_url": request.path + draw_query(nearest),
        "winnable_url": fresh_deal_url(Kind.WINNABLE, options),
    }
    return render(request, "daily/other_variant.html", context, status=404)


def _preparing(request: HttpRequest, day: date, context: dict[str, Any]) -> HttpResponse:
    """A page that asks for its own address until the deal is there."""
    progress = preparer.ask_for(day, request)
    if is_htmx(request):
        failed = progress is Progress.FAILED
        return HttpResponse(headers={"HX-Refresh": "true"}) if failed else HttpResponse(status=204)
    if progress is Progress.FAILED:
        words = message(
            "The deal for %(date)s could not be verified, so it is not shown. "
            "Please try again in a minute.",
            date=dates.in_words(day),
        )
        return problem(request, 503, message("Not ready"), words)
    waiting = progress is not Progress.PREPARING
    context = context | {"day": day, "waiting": waiting}
    status = 503 if progress is Progress.QUEUE_FULL else 202
    response = render(request, "daily/preparing.html", context, status=status)
    response["Retry-After"] = "5" if waiting else "1"
    return response
