"""The cursors that browsers hold: each is the random name of a row that says how far one has got.

A database that is restored from a backup gives out its serial numbers again, so a number could not
tell what a browser has missed. A bookmark is stored after all that its browser sent and fetched,
so a database that has the bookmark has those too.
"""

import secrets
from typing import Any

from django.db import transaction

from solitaire_site.players.models import Bookmark, Player

# Above the serial numbers that the first release gave as cursors, and exact in JavaScript.
_CURSORS = range(2**52, 2**53)
# For each account. A browser whose bookmark is older starts over, which only takes longer.
_KEPT = 2000


def position_of(player: Player, cursor: int) -> int | None:
    """None if the browser must start over: send all that it has, and fetch all."""
    return player.bookmarks.filter(cursor=cursor).values_list("position", flat=True).first()


@transaction.atomic
def mark(player: Player, position: int) -> int:
    cursor = secrets.choice(_CURSORS)
    if Player.objects.locked(player.pk):
        player.bookmarks.create(cursor=cursor, position=position)
        oldest = player.bookmarks.order_by("-pk")[_KEPT:]
        Bookmark.objects.filter(pk__in=oldest.values("pk")).delete()
    return cursor


def intact(cursors: dict[str, Any]) -> list[str]:
    """Given a cursor for each account's key, those that still have all that was sent to them."""
    asked = {key: each for key, each in cursors.items() if type(each) is int and each in _CURSORS}
    found = Bookmark.objects.filter(player__browser_key__in=asked, cursor__in=asked.values())
    return sorted(set(found.values_list("player__browser_key", flat=True)))
