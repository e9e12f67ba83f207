"""One exchange with a browser: its changed records in, the account's changed records out."""

import re
from typing import Any

from solitaire_site.common import limits
from solitaire_site.players import bookmarks, records, resets
from solitaire_site.players.exchanges import Refused, changes_since, exchange
from solitaire_site.players.models import Player


@exchange
def sync(player: Player, asked: dict[str, Any]) -> dict[str, Any]:
    times = resets.Times.told_in(asked)
    try:
        offered = records.checked(asked.get("records"))
        if offered or times.reset_at > player.reset_at:
            resets.merge_since_reset(player, offered, times)
    except records.BadRecords as error:
        raise Refused(error.words) from None
    rows = player.records.values_list("serial", "record")
    changes = changes_since(player, asked["cursor"], rows, "serial", "records")
    return changes | _others(asked) | {"now": times.now, "resetAt": player.reset_at}


@exchange
def reset(player: Player, asked: dict[str, Any]) -> dict[str, Any]:
    resets.reset(player, asked["cursor"])
    return {}


def _others(asked: dict[str, Any]) -> dict[str, list[str]]:
    """Of the other accounts that a browser knows, which are gone, and which have all its games."""
    others, cursors = asked.get("others"), asked.get("cursors")
    listed = others[: limits.RECORDS_IN_A_SYNC] if isinstance(others, list) else []
    keys = {key for key in listed if isinstance(key, str) and re.fullmatch("[0-9a-f]{16}", key)}
    living = Player.objects.filter(browser_key__in=keys).values_list("browser_key", flat=True)
    told = {key: cursors.get(key) for key in keys} if isinstance(cursors, dict) else {}
    return {"gone": sorted(keys - set(living)), "intact": bookmarks.intact(told)}
