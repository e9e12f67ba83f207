"""Which language a request is answered in. See docs/words.md."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

from solitaire_site.common.outages import CACHE_DOWN, DATABASE_DOWN
from solitaire_site.players.models import Player

# lib/answers.js sends it, so that an open page stays in one language whatever another tab chooses.
_PAGE_LANGUAGE = "HTTP_PAGE_LANGUAGE"


def is_offered(language: str | None) -> bool:
    return any(language == code for code, _ in settings.LANGUAGES)


def browsers_language(request: HttpRequest) -> str:
    """That of the page which asks, or the one chosen here, or the first that the browser wants."""
    if request.path_info.startswith("/admin/"):
        return settings.LANGUAGE_CODE
    of_page: str = request.META.get(_PAGE_LANGUAGE, "")
    return of_page if is_offered(of_page) else translation.get_language_from_request(request)


def keep_choice(response: HttpResponse, language: str) -> None:
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        language,
        max_age=settings.LANGUAGE_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


class VisitorsLanguage:
    def __init__(self, respond: Callable[[HttpRequest], HttpResponse]) -> None:
        self._respond = respond

    def __call__(self, request: HttpRequest) -> HttpResponse:
        translation.activate(browsers_language(request))
        response = self._respond(request)
        kind = response.get("Content-Type", "")
        # A picture has no words, and a translated script has its language in its address.
        if kind.startswith("image/") or response.has_header("Content-Language"):
            return response
        response["Content-Language"] = language = translation.get_language()
        if request.method != "POST":
            patch_vary_headers(response, ["Accept-Language", "Cookie", "Page-Language"])
        if hasattr(request, "takes_accounts_language") and kind.startswith("text/html"):
            keep_choice(response, language)
        return response

    def process_view(self, request: HttpRequest, *_: Any) -> None:
        """An account's choice reaches each of its browsers with the next page."""
        if request.method != "GET" or settings.SESSION_COOKIE_NAME not in request.COOKIES:
            return
        is_part = request.headers.get("Sec-Fetch-Dest") in ("image", "script")
        if is_part or _PAGE_LANGUAGE in request.META or request.path_info.startswith("/admin/"):
            return
        with suppress(*DATABASE_DOWN, *CACHE_DOWN):
            language = getattr(request.user, "language", "")
            if is_offered(language) and language != _chosen_here(request):
                translation.activate(language)
                request.takes_accounts_language = True  # type: ignore[attr-defined]


@receiver(user_logged_in)
def _give_account_the_choice(request: HttpRequest, user: Player, **_: Any) -> None:
    if not user.language and is_offered(language := _chosen_here(request)):
        user.language = language
        user.save(update_fields=["language"])


def _chosen_here(request: HttpRequest) -> str:
    return request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
