"""An account's copy of its notes of puzzles. Their fields are in records/puzzle-notes.js too."""

import re
from typing import Any

from django.db import transaction

from solitaire_site.common import limits
from solitaire_site.players.exchanges import Refused, exchange
from solitaire_site.players.models import Player
from solitaire_site.puzzles.models import SyncedTry

_LATEST_MS = 253_402_300_799_999
_TEXTS = {"code": "[0-9a-z]{13}", "theme": "[a-z-]{0,16}", "cards": r"[\w\s:?()-]{0,500}"}
_NUMBERS = {"level": 9999, "at": _LATEST_MS, "due": _LATEST_MS}

Note = dict[str, Any]


@exchange
def sync(player: Player, asked: dict[str, Any]) -> dict[str, Any]:
    notes, cursor = asked.get("notes"), asked["cursor"]
    is_short = isinstance(notes, list) and len(notes) <= limits.RECORDS_IN_A_SYNC
    if not (is_short and all(map(_is_note, asked["notes"]))):
        raise Refused(f"“notes” must be a list of at most {limits.RECORDS_IN_A_SYNC} notes.")
    # The browser has seen more than is here: the database was restored from a backup.
    start_over = bool(cursor) and not player.puzzle_tries.filter(pk__gte=cursor).exists()
    _merge(player, asked["notes"])
    later = player.puzzle_tries.filter(pk__gt=0 if start_over else cursor).order_by("pk")
    rows = list(later.values_list("pk", "note")[: limits.RECORDS_IN_A_SYNC])
    return {
        "notes": [note for _, note in rows],
        "cursor": rows[-1][0] if rows else 0 if start_over else cursor,
        "more": len(rows) == limits.RECORDS_IN_A_SYNC,
        "startOver": start_over,
    }


@transaction.atomic
def _merge(player: Player, notes: list[Note]) -> None:
    if not notes or not Player.objects.locked(player.pk):
        return
    offered = {note["code"]: note for note in notes}
    tries = player.puzzle_tries
    stored = dict(tries.filter(code__in=offered).values_list("code", "note"))
    room = max(limits.RECORDS_IN_AN_ACCOUNT - tries.count(), 0)
    changed = [code for code, old in stored.items() if _replaces(offered[code], old)]
    new = [code for code in offered if code not in stored][:room]
    tries.filter(code__in=changed).delete()
    SyncedTry.objects.bulk_create(
        SyncedTry(player=player, code=code, note=offered[code]) for code in changed + new
    )


def _replaces(note: Note, old: Note) -> bool:
    """Of a site's puzzle the first try counts, and of a kept mistake the last."""
    return bool(note["at"] > old["at"] if note["cards"] else note["at"] < old["at"])


def _is_note(note: Any) -> bool:
    return (
        isinstance(note, dict)
        and note.keys() == {*_TEXTS, *_NUMBERS, "right"}
        and isinstance(note["right"], bool)
        and all(_is_number(note[name], most) for name, most in _NUMBERS.items())
        and all(
            isinstance(note[name], str) and re.fullmatch(form, note[name], re.ASCII)
            for name, form in _TEXTS.items()
        )
    )


def _is_number(value: Any, most: int) -> bool:
    return type(value) is int and 0 <= value <= most
