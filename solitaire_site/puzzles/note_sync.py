"""An account's copy of its notes of puzzles."""

from typing import Any

from django.db import transaction

from solitaire_site.common import limits
from solitaire_site.players.exchanges import changes_since, exchange, sound_list
from solitaire_site.players.fields import NOTE_FIELDS, unsound_field
from solitaire_site.players.models import Player
from solitaire_site.puzzles.models import SyncedTry

Note = dict[str, Any]


@exchange
def sync(player: Player, asked: dict[str, Any]) -> dict[str, Any]:
    _merge(player, sound_list(asked, "notes", limits.RECORDS_IN_A_SYNC, _is_note))
    rows = player.puzzle_tries.values_list("pk", "note")
    return changes_since(player, asked["cursor"], rows, "pk", "notes")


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
    return not unsound_field(note, NOTE_FIELDS) and note.keys() <= NOTE_FIELDS.keys()
