"""One exchange with a browser: its changed records in, the account's changed records out."""

import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from solitaire_site.common import limits
from solitaire_site.common.rates import within_rate
from solitaire_site.players import records
from solitaire_site.players.models import Player

_VERSION = 1


@require_POST
def sync(request: HttpRequest) -> HttpResponse:
    player = request.user
    if not isinstance(player, Player):
        return _refusal(403, "Sign in again to keep your games in your account.")
    if not within_rate(limits.SYNC_RATE, str(player.pk)):
        return _refusal(429, "Too many requests. Your games will be sent in a few minutes.")
    try:
        asked = json.loads(request.body)
    except (ValueError, RecursionError):
        return _refusal(400, "The request is not JSON.")
    if not isinstance(asked, dict) or asked.get("version") != _VERSION:
        return _refusal(400, f"“version” must be {_VERSION}.")
    # A tab that was opened under one account may outlive it in a shared browser.
    if asked.get("account") != player.browser_key:
        return _refusal(409, "Another account has signed in since this page was opened.")
    cursor = asked.get("cursor")
    if type(cursor) is not int or cursor < 0:
        return _refusal(400, "“cursor” must be a whole number.")
    # The browser has seen more than is here: the database was restored from a backup.
    start_over = cursor > records.latest_serial(player)
    try:
        if offered := records.checked(asked.get("records")):
            records.merge(player, offered)
    except records.BadRecords as error:
        return _refusal(400, str(error))
    changes = records.changes_since(player, 0 if start_over else cursor)
    return JsonResponse({"version": _VERSION, "startOver": start_over, **changes._asdict()})


def _refusal(status: int, message: str) -> HttpResponse:
    return JsonResponse({"version": _VERSION, "error": message}, status=status)
