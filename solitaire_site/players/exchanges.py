"""What every exchange of JSON between a browser and its account has in common."""

import json
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_POST

from game.messages import message, plural
from solitaire_site.common import limits
from solitaire_site.common.rates import within_rate
from solitaire_site.common.words import spoken
from solitaire_site.players import bookmarks
from solitaire_site.players.models import Player

_VERSION = 1

Fields = dict[str, Any]


class Refused(Exception):
    def __init__(self, words: str, status: int = 400) -> None:
        super().__init__(words)
        self.words, self.status = words, status


def exchange(answer: Callable[[Player, Fields], Fields]) -> Callable[[HttpRequest], HttpResponse]:
    """A view from `answer`, which is given a request that has a sound `cursor`."""

    @csrf_protect
    def answered(request: HttpRequest, player: Player) -> HttpResponse:
        try:
            return JsonResponse({"version": _VERSION} | answer(player, _checked(request, player)))
        except Refused as error:
            return _refusal(error.words, error.status)

    # The token is checked only after the session, since it may have gone with that.
    @csrf_exempt
    @require_POST
    @wraps(answer)
    def view(request: HttpRequest) -> HttpResponse:
        if isinstance(request.user, Player):
            return answered(request, request.user)
        words = message("You are signed out. Sign in again to keep your games in your account.")
        return _refusal(words, 403, signedOut=True)

    return view


def sound_list(asked: Fields, field: str, most: int, is_sound: Callable[[Any], bool]) -> list[Any]:
    offered = asked.get(field)
    if isinstance(offered, list) and len(offered) <= most and all(map(is_sound, offered)):
        return offered
    raise Refused(
        plural(
            "“%(field)s” must be a list of at most %(count)s valid item.",
            "“%(field)s” must be a list of at most %(count)s valid items.",
            most,
            field=field,
        )
    )


def changes_since(
    player: Player, cursor: int, rows: QuerySet[Any, Any], order: str, name: str
) -> Fields:
    """An answer with one page of `rows` under `name`. Each row is its `order` and its content."""
    position = bookmarks.position_of(player, cursor)
    later = rows.filter(**{f"{order}__gt": position or 0}).order_by(order)
    page = list(later[: limits.RECORDS_IN_A_SYNC])
    if page or position is None:
        cursor = bookmarks.mark(player, page[-1][0] if page else 0)
    return {
        name: [content for _, content in page],
        "cursor": cursor,
        "more": len(page) == limits.RECORDS_IN_A_SYNC,
        "startOver": position is None,
    }


def _refusal(words: str, status: int, **more: bool) -> HttpResponse:
    return JsonResponse({"version": _VERSION, "error": spoken(words)} | more, status=status)


def _checked(request: HttpRequest, player: Player) -> Fields:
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
    return asked
