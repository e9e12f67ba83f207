"""The server's copy of a player's statistics."""

from typing import Any

from django.db import transaction
from django.db.models import Max, Q

from game.messages import message, plural
from solitaire_site.common import limits
from solitaire_site.players.fields import (
    BLANK,
    CHOSEN_PASSES,
    RECORD_FIELDS,
    RESULTS,
    unsound_field,
)
from solitaire_site.players.models import Player, SyncedRecord

Record = dict[str, Any]

IS_BLANK = Q(record__kind=BLANK["kind"], record__updatedAt=BLANK["updatedAt"])


class BadRecords(ValueError):
    def __init__(self, words: str) -> None:
        super().__init__(words)
        self.words = words


def checked(offered: Any) -> list[Record]:
    """The records with their known fields only. Raises BadRecords, naming the first fault."""
    if not isinstance(offered, list):
        raise BadRecords(message("“%(field)s” must be a list.", field="records"))
    if len(offered) > limits.RECORDS_IN_A_SYNC:
        raise BadRecords(
            plural(
                "A request holds at most %(count)s game.",
                "A request holds at most %(count)s games.",
                limits.RECORDS_IN_A_SYNC,
            )
        )
    for number, record in enumerate(offered, 1):
        if field := _fault_in(record):
            raise BadRecords(
                message(
                    "In game %(game)s, “%(field)s” is missing or impossible.",
                    game=number,
                    field=field,
                )
            )
    return [{name: each[name] for name in RECORD_FIELDS if name in each} for each in offered]


def _fault_in(record: Any) -> str:
    if (field := unsound_field(record, RECORD_FIELDS)) or "passes" not in record:
        return field
    return "" if (record["draw"], record["rules"], record["passes"]) in CHOSEN_PASSES else "passes"


@transaction.atomic
def merge(player: Player, records: list[Record]) -> None:
    """Keep the newest version of each game: all of them, or none."""
    if Player.objects.locked(player.pk) is None:
        raise BadRecords(message("This account is deleted."))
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
            plural(
                "An account keeps at most %(count)s game. Later ones stay in this browser.",
                "An account keeps at most %(count)s games. Later ones stay in this browser.",
                limits.RECORDS_IN_AN_ACCOUNT,
            )
        )
    store(player, list(newer.values()))


def store(player: Player, records: list[Record]) -> None:
    """In place of any with their ids. The caller has locked the player."""
    SyncedRecord.objects.bulk_create(
        [
            SyncedRecord(player=player, game_id=record["id"], serial=serial, record=record)
            for serial, record in enumerate(records, latest_serial(player) + 1)
        ],
        batch_size=limits.RECORDS_IN_A_SYNC,
        update_conflicts=True,
        unique_fields=["player", "game_id"],
        update_fields=["serial", "record"],
    )
    if any(record.items() >= BLANK.items() for record in records):
        blanks = player.records.filter(IS_BLANK).values("game_id")
        player.summaries.filter(game_id__in=blanks).delete()


def latest_serial(player: Player) -> int:
    return player.records.aggregate(latest=Max("serial"))["latest"] or 0


def _age(record: Record) -> tuple[int, int]:
    return record["revision"], RESULTS.index(record["result"])
