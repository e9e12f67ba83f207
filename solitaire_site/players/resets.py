"""Resetting an account's statistics, so that no browser brings them back.

A reset replaces each finished game by a blank whose revision no play can reach. Blanks travel as
any record does, so scripts of every release obey them, and browsers bring them back to a restored
database. Only a game whose end the server had not heard of is judged by the clock.
records/reset.js does the same for a guest, and undoes it for an import.
"""

from dataclasses import dataclass
from typing import Any

from django.db import transaction

from game import Challenge, Options
from game.messages import message
from solitaire_site.common import clock
from solitaire_site.players import bookmarks, records
from solitaire_site.players.exchanges import Refused
from solitaire_site.players.fields import BLANK, LAST_REVISION, REVISIONS_IN_AN_ERA, Whole
from solitaire_site.players.models import Player
from solitaire_site.players.records import Record

_MOMENT = Whole(0, 2**53)


@dataclass(frozen=True)
class Times:
    """What a browser says of time, in milliseconds. Scripts from before resets say nothing."""

    now: int  # by the server's clock, like the next two
    synced_at: int  # when the browser last had nothing left to send
    reset_at: int  # the last reset that it knows of
    slow_by: int | None

    @classmethod
    def told_in(cls, asked: dict[str, Any]) -> "Times":
        for name in ("now", "syncedAt", "resetAt"):
            if not _MOMENT.holds(asked.get(name, 0)):
                raise Refused(message("“%(field)s” must be a whole number.", field=name))
        now = clock.now_ms()
        slow_by = now - asked["now"] if "now" in asked else None
        return cls(now, asked.get("syncedAt", 0), min(asked.get("resetAt", 0), now), slow_by)


@transaction.atomic
def reset(player: Player, cursor: int) -> None:
    """Clear every finished game, provided that the browser with this cursor has them all."""
    _lock(player)
    if bookmarks.position_of(player, cursor) != records.latest_serial(player):
        words = message("Another device has just sent games. Look at them, and try again.")
        raise Refused(words, 409)
    now = clock.now_ms()
    held = player.records.values_list("record", flat=True).iterator()
    # Blanks are renewed too, in case a browser has imported their games and not yet said so.
    ended = [each for each in held if each["result"] != "playing" or _end_of(each) < now]
    records.store(player, [_blank_for(each) for each in ended])
    Player.objects.filter(pk=player.pk).update(reset_at=now)


@transaction.atomic
def merge_since_reset(player: Player, offered: list[Record], times: Times) -> None:
    """Like `records.merge`, but a game that ended before the last reset is stored as a blank."""
    player.reset_at = _lock(player).reset_at
    if times.reset_at > player.reset_at:
        # The database was restored from before that reset.
        player.reset_at = times.reset_at
        player.save(update_fields=["reset_at"])
    # An unsent game cannot have ended before its browser's last sync. If it says so, its clock was
    # wrong, or the player has added it on purpose, as with any game that an import has restored.
    missed = range(max(times.synced_at, times.reset_at), player.reset_at)
    old = {
        each["id"]: each
        for each in offered
        if _end_of(each) + (times.slow_by or 0) in missed
        and each["revision"] < REVISIONS_IN_AN_ERA - 1
    }
    stored = player.records.filter(game_id__in=old).values_list("record", flat=True)
    for held in stored:
        # The account knows better: the game is a blank, was added since, or is under way again.
        if held["result"] != "playing" or held["revision"] > old[held["id"]]["revision"]:
            del old[held["id"]]
    if old and times.slow_by is None:
        raise Refused(message("Your statistics have been reset. Reload this page."), 409)
    records.merge(player, [_blank_for(each) if each["id"] in old else each for each in offered])


def _lock(player: Player) -> Player:
    if (locked := Player.objects.locked(player.pk)) is None:
        raise Refused(message("This account is deleted."))
    return locked


def _end_of(record: Record) -> int:
    """By its browser's clock. A game under way ends only if it has a time limit."""
    if record["result"] != "playing":
        return int(record["updatedAt"])
    limit = Options(record["draw"], challenge=Challenge(record["challenge"])).time_limit_ms
    return int(record["begunAt"] + limit) if limit else 2**63


def _blank_for(record: Record) -> Record:
    era = (record["revision"] + 1) // REVISIONS_IN_AN_ERA
    revision = min((era + 1) * REVISIONS_IN_AN_ERA - 1, LAST_REVISION)
    return {"id": record["id"], "revision": revision} | BLANK
