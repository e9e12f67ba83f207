"""What every exchange of JSON between a browser and its account checks first."""

import json
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from game.messages import message
from solitaire_site.common import limits
from solitaire_site.common.rates import within_rate
from solitaire_site.common.words import spoken
from solitaire_site.players.models import Player

_VERSION = 1

Fields = dict[str, Any]


class Refused(Exception):
    def __init__(self, words: str, status: int = 400) -> None:
        super().__init__(words)
        self.words, self.status = words, status


def exchange(answer: Callable[[Player, Fields], Fields]) -> Callable[[HttpRequest], HttpResponse]:
    """A view from `answer`, which is given a request that has a sound `cursor`."""

    @require_POST
    @wraps(answer)
    def view(request: HttpRequest) -> HttpResponse:
        try:
            return JsonResponse({"version": _VERSION} | answer(*_checked(request)))
        except Refused as error:
            refusal = {"version": _VERSION, "error": spoken(error.words)}
            return JsonResponse(refusal, status=error.status)

    return view


def _checked(request: HttpRequest) -> tuple[Player, Fields]:
    player = request.user
    if not isinstance(player, Player):
        raise Refused(message("Sign in again to keep your games in your account."), 403)
    if not within_rate(limits.SYNC_RATE, str(player.pk)):
        raise Refused(message("Too many requests. Your games will be sent in a few minutes."), 429)
    try:
        asked = json.loads(request.body)
    except (ValueError, RecursionError):
        raise Refused(message("The request is not JSON.")) from None
    if not isinstance(asked, dict) or asked.get("version") != _VERSION:
        raise Refused(message("“%(field)s” must be %(value)s.", field="version", value=_VERSION))
    # A tab that was opened under one account may outlive it in a shared browser.
    if asked.get("account") != player.browser_key:
        raise Refused(message("Another account has signed in since this page was opened."), 409)
    if type(asked.get("cursor")) is not int or asked["cursor"] < 0:
        raise Refused(message("“%(field)s” must be a whole number.", field="cursor"))
    return player, asked
