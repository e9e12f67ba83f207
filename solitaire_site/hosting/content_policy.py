"""The Content-Security-Policy header."""

from csp.constants import HEADER
from csp.utils import build_policy
from django.conf import settings
from django.http import HttpRequest, HttpResponse

from solitaire_site.hosting.health import Responder


def send_content_policy(respond: Responder) -> Responder:
    """django-csp's middleware would build it for each answer, at a tenth of a move's cost."""
    policy = build_policy()

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        # Django's debug pages have their styles and scripts inline.
        if not (settings.DEBUG and response.status_code in (404, 500)):
            response[HEADER] = policy
        return response

    return middleware
