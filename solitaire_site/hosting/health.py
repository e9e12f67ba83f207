"""/healthz. It is middleware so that a monitor needs neither the site's name nor HTTPS."""

from collections.abc import Callable

from django.core.cache import cache
from django.db import Error
from django.http import HttpRequest, HttpResponse

from solitaire_site.common.outages import CACHE_DOWN
from solitaire_site.daily.models import DailyDeal

Responder = Callable[[HttpRequest], HttpResponse]


def answer_health_checks(respond: Responder) -> Responder:
    def middleware(request: HttpRequest) -> HttpResponse:
        return _health() if request.path_info == "/healthz" else respond(request)

    return middleware


def _health() -> HttpResponse:
    faults = []
    try:
        DailyDeal.objects.exists()
    except Error:
        faults.append("The database is not answering.")
    try:
        cache.get("health")
    except CACHE_DOWN:
        faults.append("The cache is not answering.")
    return HttpResponse(
        "\n".join(faults or ["ok"]) + "\n",
        status=503 if faults else 200,
        headers={"Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store"},
    )
