"""One exchange with a browser: its changed records in, the account's changed records out."""

import json
import re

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
    answer = {"version": _VERSION, "startOver": start_over, "gone": _gone(asked.get("others"))}
    return JsonResponse(answer | changes._asdict())


def _gone(others: object) -> list[str]:
    """Of the other accounts that a browser knows, those whose games it alone now holds."""
    listed = others[: limits.RECORDS_IN_A_SYNC] if isinstance(others, list) else []
    keys = {key for key in listed if isinstance(key, str) and re.fullmatch("[0-9a-f]{16}", key)}
    living = Player.objects.filter(browser_key__in=keys).values_list("browser_key", flat=True)
    return sorted(keys - set(living))


def _refusal(status: int, message: str) -> HttpResponse:
    return JsonResponse({"version": _VERSION, "error": message}, status=status)
