"""The header by which scripts tell the site's answers from a proxy's or a Wi-Fi network's page."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

# static/js/lib/answers.js reads it.
HEADER = "Solitaire-Answer"

Responder = Callable[[HttpRequest], HttpResponse]


def sign_answers(respond: Responder) -> Responder:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        response[HEADER] = "1"
        return response

    return middleware
