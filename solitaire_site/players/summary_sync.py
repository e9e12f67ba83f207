"""An account's copy of the summaries of its games. A summary never changes, so the first stands."""

from typing import Any

from django.db import transaction

from solitaire_site.common import limits
from solitaire_site.players.exchanges import changes_since, exchange, sound_list
from solitaire_site.players.fields import MISTAKE_FIELDS, SUMMARY_FIELDS, Field, unsound_field
from solitaire_site.players.models import Player, SyncedSummary
from solitaire_site.players.records import IS_BLANK

Summary = dict[str, Any]


@exchange
def sync(player: Player, asked: dict[str, Any]) -> dict[str, Any]:
    kept = _keep(player, sound_list(asked, "summaries", limits.SUMMARIES_IN_A_SYNC, _is_summary))
    rows = player.summaries.values_list("pk", "summary")
    return changes_since(player, asked["cursor"], rows, "pk", "summaries") | {"kept": kept}


@transaction.atomic
def _keep(player: Player, offered: list[Summary]) -> list[str]:
    """The ids of those that the account now has. It takes none of a game that it lacks, so a reset
    holds, and its limit on games is a limit on summaries too."""
    if not offered or not Player.objects.locked(player.pk):
        return []
    games = player.records.filter(game_id__in=[each["id"] for each in offered]).exclude(IS_BLANK)
    ids = set(games.values_list("game_id", flat=True))
    SyncedSummary.objects.bulk_create(
        [
            SyncedSummary(player=player, game_id=each["id"], summary=_known_fields(each))
            for each in offered
            if each["id"] in ids
        ],
        ignore_conflicts=True,
    )
    return sorted(ids)


def _is_summary(offered: Any) -> bool:
    if unsound_field(offered, SUMMARY_FIELDS):
        return False
    mistakes = offered.get("mistakes")
    is_short = isinstance(mistakes, list) and len(mistakes) <= limits.MISTAKES_IN_A_SUMMARY
    return is_short and not any(unsound_field(each, MISTAKE_FIELDS) for each in mistakes)


def _known_fields(summary: Summary) -> Summary:
    def only(values: dict[str, Any], fields: dict[str, Field]) -> dict[str, Any]:
        return {name: values[name] for name in fields if name in values}

    mistakes = [only(each, MISTAKE_FIELDS) for each in summary["mistakes"]]
    return only(summary, SUMMARY_FIELDS) | {"mistakes": mistakes}
