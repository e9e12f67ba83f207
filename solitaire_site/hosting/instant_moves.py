"""A WSGI application for the moves that `request_class` finds instant, and for nothing else.

Such a move has no session and uses no database, and its address is known. The middleware, signals
and URL resolver that it does without would add over a third to its cost.
"""

from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import MiddlewareNotUsed
from django.core.handlers.exception import convert_exception_to_response
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpRequest, HttpResponse
from django.utils.module_loading import import_string

from solitaire_site.common.problems import Problem, problem
from solitaire_site.hosting.health import Responder
from solitaire_site.table.views import move

# Any other middleware is kept. A test holds the answers to be those of the whole site.
NEEDLESS_MIDDLEWARE = {
    "solitaire_site.hosting.health.answer_health_checks",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
}


class InstantMoves:
    def __init__(self) -> None:
        respond: Any = convert_exception_to_response(_guests_move)
        for path in reversed(settings.MIDDLEWARE):
            if path not in NEEDLESS_MIDDLEWARE:
                with suppress(MiddlewareNotUsed):
                    respond = convert_exception_to_response(import_string(path)(respond))
        self._respond: Responder = respond

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        response = self._respond(WSGIRequest(environ))
        start_response(f"{response.status_code} {response.reason_phrase}", list(response.items()))
        return [response.content]


def _guests_move(request: HttpRequest) -> HttpResponse:
    request.user = AnonymousUser()
    try:
        return move(request)
    except Problem as error:
        return problem(request, error.status, error.title, error.words)
