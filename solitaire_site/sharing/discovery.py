"""What search engines, chat programs and home screens ask for."""

from datetime import date

from django.contrib.sitemaps import Sitemap
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game.messages import message
from solitaire_site.common import clock, limits, rates
from solitaire_site.common.problems import problem
from solitaire_site.common.words import spoken
from solitaire_site.daily.dates import latest_open_day
from solitaire_site.daily.models import DailyDeal
from solitaire_site.sharing import pictures

_kept_for_a_week = cache_control(public=True, max_age=7 * 24 * 3600)
# By the name in /icons/NAME.png: the size, and whether the system cuts its own shape.
ICONS = {"192": (192, False), "512": (512, False), "maskable": (512, True), "apple": (180, True)}


def _open_dailies() -> QuerySet[DailyDeal]:
    return DailyDeal.objects.filter(date__lte=latest_open_day(clock.now()))


class Pages(Sitemap):  # type: ignore[type-arg]
    def items(self) -> list[str]:
        days = _open_dailies().order_by("-date").values_list("date", flat=True)
        return [
            *map(reverse, ("archive", "rules", "position", "puzzles", "lessons")),
            *(reverse("daily", args=[d]) for d in days),
        ]

    def location(self, item: str) -> str:
        return item


@require_safe
def daily_preview(request: HttpRequest, day: str) -> HttpResponse:
    try:
        daily = _open_dailies().filter(date=date.fromisoformat(day)).first()
    except ValueError:
        daily = None
    if daily is None:
        # One answer for all, so that it does not tell which later dates are stored.
        return problem(
            request, 404, message("No picture"), message("No deal has been opened for that date.")
        )
    if not rates.within_rate(limits.PREVIEW_RATE, rates.visitor_address(request)):
        return problem(
            request,
            429,
            message("Too many pictures"),
            message("Ask for this one again in a minute."),
        )
    return _daily_picture(request, daily)


@_kept_for_a_week
def _daily_picture(request: HttpRequest, daily: DailyDeal) -> HttpResponse:
    return HttpResponse(pictures.table_preview(daily.deal), content_type="image/png")


@require_safe
@_kept_for_a_week
def icon(request: HttpRequest, name: str) -> HttpResponse:
    size, square = ICONS[name]
    return HttpResponse(pictures.icon(size, square=square), content_type="image/png")


@require_safe
@_kept_for_a_week
def favicon(request: HttpRequest) -> HttpResponse:
    return HttpResponse(pictures.favicon(), content_type="image/x-icon")


@require_safe
@_kept_for_a_week
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": f"/icons/{name}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "maskable" if square else "any",
        }
        for name, (size, square) in ICONS.items()
    ]
    app = {
        "id": reverse("today"),
        # Translators: the name of the site and of the game, which some countries call Patience.
        "name": spoken(message("Solitaire")),
        "description": spoken(message("Klondike with a daily deal, a par to beat and a coach.")),
        "lang": get_language(),
        "start_url": reverse("today"),
        "scope": "/",
        "display": "standalone",
        "background_color": "#1f6f49",
        "theme_color": "#103a26",
        "icons": icons,
        "shortcuts": [
            # Translators: a noun: the calendar of past daily deals.
            {"name": spoken(message("Archive")), "url": reverse("archive")},
            {"name": spoken(message("Statistics")), "url": reverse("stats")},
        ],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    context = {"sitemap": request.build_absolute_uri(reverse("sitemap"))}
    return render(request, "sharing/robots.txt", context, content_type="text/plain")
