"""Pages for requests that no view answered: too large, malformed, forbidden, lost or failed."""

import logging
import sys
from contextlib import suppress

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import DisallowedHost, TooManyFieldsSent, ValidationError
from django.db import DataError
from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponsePermanentRedirect,
    UnreadablePostError,
)
from django.shortcuts import redirect
from django.urls import is_valid_path, reverse
from django.utils import translation

from game.messages import message, sentences
from solitaire_site.common import limits
from solitaire_site.common.outages import one_line, what_is_down
from solitaire_site.common.params import whole_number
from solitaire_site.common.problems import Problem, problem
from solitaire_site.common.words import spoken
from solitaire_site.hosting.health import Responder
from solitaire_site.languages.choice import browsers_language

logger = logging.getLogger(__name__)

# The gateway puts one of the two refusals under this key of a request that it turns away.
TURNED_AWAY = "solitaire.turned_away"
TOO_SLOW = (
    408,
    message("Too slow"),
    message("The request did not arrive whole. Nothing was changed."),
)
TOO_MUCH_WORK = (
    429,
    message("Too much at once"),
    message(
        "Your network address has asked a great deal of the site. Nothing was changed. "
        "Try again in a few seconds."
    ),
)

MOST_BYTES_DISCARDED = 64 * 1024 * 1024
_PIECE_BYTES = 256 * 1024
_OUTAGES = {
    "database": (
        message("The database is down"),
        message("The site’s database is not answering, and this page needs it."),
    ),
    "cache": (
        message("The cache is down"),
        message("The site’s cache is not answering, and this page needs it."),
    ),
}
_GAME_IS_SAFE = message("Your game is saved in your browser.")
# Django's admin hands parts of its address to the database as they come.
_UNCHECKED_BY_THE_ADMIN = (ValidationError, DataError)


class Refusals:
    """Middleware that turns away what no view could use, and explains a Problem or an outage."""

    def __init__(self, respond: Responder) -> None:
        self._respond = respond

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if refusal := request.META.get(TURNED_AWAY):
            response = _plain_problem(request, *refusal)
            response["Retry-After"] = str(limits.WORK_WAIT_SECONDS)
            return response
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and whole_number(length, most=limits.REQUEST_BYTES) is None:
            _discard_body(request, length)
            words = message(
                "A request may hold %(size)s KB, and this held more. Nothing was changed.",
                size=limits.REQUEST_BYTES // 1024,
            )
            return _plain_problem(request, 413, message("Too large"), words)
        # A session's key goes to the database, and PostgreSQL refuses this character.
        request.COOKIES = {name: text for name, text in request.COOKIES.items() if "\0" not in text}
        # Some charsets decode to lone surrogates, which no database or page can hold.
        if request.encoding:
            request.encoding = "utf-8"
        return self._respond(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Problem):
            return problem(request, error.status, error.title, error.words)
        if service := what_is_down(error):
            logger.error("The %s is not answering: %s", service, one_line(error))
            return _outage(request, service)
        if request.path_info.startswith("/admin/") and isinstance(error, _UNCHECKED_BY_THE_ADMIN):
            return bad_request(request, error)
        return None


def _discard_body(request: HttpRequest, length: str) -> None:
    """A client that is cut off while it is still sending never reads the answer."""
    if whole_number(length, most=MOST_BYTES_DISCARDED):
        with suppress(UnreadablePostError):
            while request.read(_PIECE_BYTES):
                pass


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        # Bare text: the site's pages spell out their own address, which is what was refused.
        words = message(
            "This site does not answer to that name. Its owner can add it to %(setting)s.",
            setting="SOLITAIRE_HOSTS",
        )
        with _visitors_language(request):
            return _bare(400, words)
    if isinstance(exception, TooManyFieldsSent):
        words = message("The request had too many fields. Nothing was changed.")
    else:
        words = message("The request could not be read. Nothing was changed.")
    return _plain_problem(request, 400, message("Unreadable request"), words)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    words = message("You do not have permission to do that.")
    return problem(request, 403, message("Not allowed"), words)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    # The second half of a double click: the first has signed in, which changes the token.
    is_way_in = request.path in (reverse("account_signup"), reverse("account_login"))
    if is_way_in and request.user.is_authenticated:
        return redirect("account")
    words = message(
        "The form was too old, came from another site, or cookies are blocked. "
        "Nothing was changed. Reload its page and send it again."
    )
    return problem(request, 403, message("The form was not accepted"), words)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    # People type a last slash, and programs add one.
    if request.path.endswith("/") and is_valid_path(request.path_info.rstrip("/")):
        path, mark, query = request.get_full_path().partition("?")
        return HttpResponsePermanentRedirect(path.rstrip("/") + mark + query)
    words = message("There is nothing at this address.")
    return problem(request, 404, message("No such page"), words)


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if service := error and what_is_down(error):
        return _outage(request, service)
    words = sentences(
        message("The fault is ours, and it has been logged."),
        _GAME_IS_SAFE,
        message("Please try again."),
    )
    return _plain_problem(request, 500, message("Something went wrong"), words)


def _outage(request: HttpRequest, service: str) -> HttpResponse:
    title, cause = _OUTAGES[service]
    advice = message("A table that is already open plays on. Please try again in a minute.")
    response = _plain_problem(request, 503, title, sentences(cause, _GAME_IS_SAFE, advice))
    response["Retry-After"] = "30"
    return response


def _plain_problem(request: HttpRequest, status: int, title: str, words: str) -> HttpResponse:
    """A page that needs neither database nor session, or failing that its sentence."""
    request.user = AnonymousUser()
    with _visitors_language(request):
        try:
            return problem(request, status, title, words)
        except Exception:
            return _bare(status, words)


def _visitors_language(request: HttpRequest) -> translation.override:
    """Until the language middleware has run, a thread still has its last visitor's language."""
    return translation.override(browsers_language(request))


def _bare(status: int, words: str) -> HttpResponse:
    return HttpResponse(spoken(words), status=status, content_type="text/plain; charset=utf-8")
