"""One exchange with a browser: its changed records in, the account's changed records out."""

import re
from typing import Any

from solitaire_site.common import limits
from solitaire_site.players import records
from solitaire_site.players.exchanges import Refused, exchange
from solitaire_site.players.models import Player


@exchange
def sync(player: Player, asked: dict[str, Any]) -> dict[str, Any]:
    cursor = asked["cursor"]
    # The browser has seen more than is here: the database was restored from a backup.
    start_over = cursor > records.latest_serial(player)
    try:
        if offered := records.checked(asked.get("records")):
            records.merge(player, offered)
    except records.BadRecords as error:
        raise Refused(error.words) from None
    changes = records.changes_since(player, 0 if start_over else cursor)
    return {"startOver": start_over, "gone": _gone(asked.get("others"))} | changes._asdict()


def _gone(others: object) -> list[str]:
    """Of the other accounts that a browser knows, those whose games it alone now holds."""
    listed = others[: limits.RECORDS_IN_A_SYNC] if isinstance(others, list) else []
    keys = {key for key in listed if isinstance(key, str) and re.fullmatch("[0-9a-f]{16}", key)}
    living = Player.objects.filter(browser_key__in=keys).values_list("browser_key", flat=True)
    return sorted(keys - set(living))
