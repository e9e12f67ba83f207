"""Every moment on a page is written in its reader's time zone."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from solitaire_site.daily.dates import zone_for
from solitaire_site.hosting.health import Responder


def use_visitors_zone(respond: Responder) -> Responder:
    def middleware(request: HttpRequest) -> HttpResponse:
        with timezone.override(zone_for(request)):
            return respond(request)

    return middleware
