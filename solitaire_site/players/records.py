"""The server's copy of a player's statistics. Its fields are in static/js/records/fields.js too."""

import re
from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Max

from game import Challenge, Rules, Scoring
from solitaire_site.common import limits
from solitaire_site.play.state import Kind
from solitaire_site.players.models import Player, SyncedRecord

Record = dict[str, Any]
Check = Callable[[Any], bool]

# From the least settled to the most, which breaks a tie of revisions.
_RESULTS = ("playing", "abandoned", "lost", "won")
_GOALS = ("no-undo", "quick", "under-par")


class BadRecords(ValueError):
    pass


class Changes(NamedTuple):
    records: list[Record]
    cursor: int
    more: bool


def _one_of(*choices: Any) -> Check:
    return lambda value: isinstance(value, str) and value in choices


def _whole(least: int, most: int) -> Check:
    return lambda value: type(value) is int and least <= value <= most


def _is_date(value: Any) -> bool:
    try:
        day = date.fromisoformat(value)
    except (TypeError, ValueError):
        return False
    return day.year >= 1970 and day.isoformat() == str(value)


_is_moment = _whole(0, 253_402_300_799_999)
_FIELDS: dict[str, Check] = {
    "id": lambda value: isinstance(value, str) and bool(re.fullmatch("[0-9a-f]{16}", value)),
    "revision": _whole(0, 2**31 - 1),
    "kind": _one_of(*Kind),
    "day": lambda value: value is None or _is_date(value),
    "draw": lambda value: type(value) is int and value in (1, 3),
    "rules": _one_of(*Rules),
    "scoring": _one_of(*Scoring),
    "challenge": _one_of(*Challenge),
    "result": _one_of(*_RESULTS),
    "moves": _whole(0, 1_000_000),
    "ms": _is_moment,
    "score": _whole(-1_000_000, 1_000_000),
    "par": lambda value: value is None or _whole(1, 1_000_000)(value),
    "goals": lambda value: (
        isinstance(value, list) and len(value) <= len(_GOALS) and all(g in _GOALS for g in value)
    ),
    "assisted": lambda value: isinstance(value, bool),
    "begunDay": _is_date,
    "begunAt": _is_moment,
    "updatedAt": _is_moment,
}
# Older records lack these.
_OPTIONAL_FIELDS: dict[str, Check] = {"best": _whole(1, 1_000_000), "zone": _whole(-1440, 1440)}


def checked(offered: Any) -> list[Record]:
    """The records with their known fields only. Raises BadRecords, naming the first fault."""
    if not isinstance(offered, list):
        raise BadRecords("“records” must be a list.")
    if len(offered) > limits.RECORDS_IN_A_SYNC:
        raise BadRecords(f"A request holds at most {limits.RECORDS_IN_A_SYNC} games.")
    for number, record in enumerate(offered, 1):
        for name, holds in _FIELDS.items():
            if not (isinstance(record, dict) and name in record and holds(record[name])):
                raise BadRecords(f"In game {number}, “{name}” is missing or impossible.")
        for name, holds in _OPTIONAL_FIELDS.items():
            if name in record and not holds(record[name]):
                raise BadRecords(f"In game {number}, “{name}” is impossible.")
    known = _FIELDS | _OPTIONAL_FIELDS
    return [{name: record[name] for name in known if name in record} for record in offered]


@transaction.atomic
def merge(player: Player, records: list[Record]) -> None:
    """Keep the newest version of each game: all of them, or none."""
    if Player.objects.locked(player.pk) is None:
        raise BadRecords("This account is deleted.")
    stored = player.records.filter(game_id__in=[record["id"] for record in records])
    known = dict(stored.values_list("game_id", "record"))
    newer: dict[str, Record] = {}
    for record in records:
        held = newer.get(record["id"]) or known.get(record["id"])
        if held is None or _age(record) > _age(held):
            newer[record["id"]] = record
    added = len(newer.keys() - known.keys())
    if added and player.records.count() + added > limits.RECORDS_IN_AN_ACCOUNT:
        raise BadRecords(
            f"An account keeps at most {limits.RECORDS_IN_AN_ACCOUNT:,} games. "
            "Later ones stay in this browser."
        )
    SyncedRecord.objects.bulk_create(
        [
            SyncedRecord(player=player, game_id=game_id, serial=serial, record=record)
            for serial, (game_id, record) in enumerate(newer.items(), latest_serial(player) + 1)
        ],
        update_conflicts=True,
        unique_fields=["player", "game_id"],
        update_fields=["serial", "record"],
    )


def latest_serial(player: Player) -> int:
    return player.records.aggregate(latest=Max("serial"))["latest"] or 0


def changes_since(player: Player, cursor: int) -> Changes:
    changed = player.records.filter(serial__gt=cursor).order_by("serial")
    rows = list(changed.values_list("serial", "record")[: limits.RECORDS_IN_A_SYNC])
    return Changes(
        [record for _, record in rows],
        rows[-1][0] if rows else cursor,
        more=len(rows) == limits.RECORDS_IN_A_SYNC,
    )


def _age(record: Record) -> tuple[int, int]:
    return record["revision"], _RESULTS.index(record["result"])
