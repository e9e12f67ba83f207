"""Choosing a language, and the scripts in each."""

import gzip
from functools import cache

import brotli
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils import translation
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from solitaire_site.common import assets, script_words
from solitaire_site.common.params import chosen
from solitaire_site.languages.choice import is_offered, keep_choice
from solitaire_site.players.models import Player

_YEAR_SECONDS = 365 * 24 * 3600


# Every page has this form, and a token would give every guest a cookie.
@csrf_exempt
@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    if request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin":
        raise PermissionDenied
    language = chosen(request.POST, "language", [code for code, _ in settings.LANGUAGES])
    if request.user.is_authenticated:
        Player.objects.filter(pk=request.user.pk).update(language=language)
    if "game" in request.POST:
        # Without a script, the form holds the only copy of the game, so it is sent on.
        response = HttpResponseRedirect(reverse("move"), status=307)
    else:
        back = request.headers.get("Referer", "")
        is_ours = url_has_allowed_host_and_scheme(back, request.get_host())
        response = HttpResponseRedirect(back if is_ours else reverse("today"))
    keep_choice(response, language)
    return response


@require_safe
@cache_control(public=True, max_age=_YEAR_SECONDS, immutable=True)
def translated_bundle(request: HttpRequest, release: str, language: str, name: str) -> HttpResponse:
    if release != assets.release() or not is_offered(language):
        raise Http404
    with translation.override(language):
        if not script_words.is_translated(name):
            raise Http404
        accepted = {part.strip() for part in request.headers.get("Accept-Encoding", "").split(",")}
        encoding = next((each for each in ("br", "gzip") if each in accepted), "")
        script = _encoded(language, name, encoding)
    headers = {"Vary": "Accept-Encoding", "Content-Language": language}
    if encoding:
        headers["Content-Encoding"] = encoding
    return HttpResponse(script, content_type="text/javascript; charset=utf-8", headers=headers)


@cache
def _encoded(language: str, name: str, encoding: str) -> bytes:
    """As tightly as a static file, which is too slow to do for each request."""
    script = script_words.translated(name).encode()
    compress = {"br": brotli.compress, "gzip": gzip.compress}.get(encoding, bytes)
    return bytes(compress(script))
