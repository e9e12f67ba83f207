"""Putting results on the leaderboards, and taking them off when an account goes or is suspended.

Callers hold the player's row lock.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

from django.db import transaction
from django.db.models import F
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from solitaire_site.leaderboard.models import TIE_BITS, Entry, Level, Result, Unranked
from solitaire_site.leaderboard.ranking import (
    Leaderboard,
    Measure,
    Period,
    daily_leaderboard,
    score_leaderboard,
    wins_leaderboard,
)
from solitaire_site.players.models import Player

_EPOCH = datetime(2026, 1, 1, tzinfo=UTC)
# A time that cannot be true would break ties on the practice list too.
_UNLISTED = (Unranked.SUSPENDED, Unranked.TOO_FAST, Unranked.CLOCK)


def enter(player_id: int, results: Iterable[Result]) -> None:
    """Count new results of one player, oldest first."""
    listings = [
        (leaderboard, result) for result in results for leaderboard in _leaderboards_of(result)
    ]
    standing = Entry.objects.filter(player=player_id)
    if len(listings) < 100:
        standing = standing.filter(
            leaderboard__in=[leaderboard.name for leaderboard, _ in listings]
        )
    old = {entry.leaderboard: entry for entry in standing}
    new: dict[str, Entry] = {}
    for leaderboard, result in listings:
        held = new.get(leaderboard.name) or old.get(leaderboard.name)
        entry = _entry(leaderboard, result, held)
        if held is None or entry.key < held.key:
            new[leaderboard.name] = entry
    _replace([old[name] for name in new if name in old], list(new.values()))


def withdraw(player_id: int) -> None:
    _replace(list(Entry.objects.filter(player=player_id)), [])


def enter_afresh(player_id: int) -> None:
    withdraw(player_id)
    wins = Result.objects.filter(player=player_id, won=True).defer("log", "cards")
    enter(player_id, wins.order_by("id"))


def is_listed(result: Result) -> bool:
    """Whether it may go on a leaderboard, if only on a practice list."""
    return result.won and not result.passes and result.unranked not in _UNLISTED


def entry_key(level: int, tie_break: int) -> int:
    return (level << TIE_BITS) + min(max(tie_break, 0), (1 << TIE_BITS) - 1)


def _leaderboards_of(result: Result) -> Iterator[Leaderboard]:
    if not is_listed(result):
        return
    if result.day:
        yield daily_leaderboard(result.day, result.options, practice=bool(result.unranked))
    if not result.unranked:
        for period in Period:
            yield score_leaderboard(period, result.finished, result.options)
            yield wins_leaderboard(period, result.finished)


def _entry(leaderboard: Leaderboard, result: Result, held: Entry | None) -> Entry:
    entry = Entry(leaderboard=leaderboard.name, player_id=result.player_id, result=result)
    reached = int((result.finished - _EPOCH).total_seconds())
    if leaderboard.measure is Measure.MOVES:
        entry.key = entry_key(result.moves_made, result.ms)
    elif leaderboard.measure is Measure.SCORE:
        entry.key = entry_key(-result.score, reached)
    else:
        entry.key, entry.result = entry_key((held.level if held else 0) - 1, reached), None
    return entry


def _replace(old: list[Entry], new: list[Entry]) -> None:
    changes = Counter((entry.leaderboard, entry.level) for entry in new)
    changes.subtract((entry.leaderboard, entry.level) for entry in old)
    Entry.objects.filter(pk__in=[entry.pk for entry in old]).delete()
    Entry.objects.bulk_create(new)
    # Always in the same order, so that two players' transactions cannot deadlock.
    for (leaderboard, level), change in sorted(changes.items()):
        row = Level.objects.filter(leaderboard=leaderboard, level=level)
        if change and not row.update(players=F("players") + change):
            Level.objects.bulk_create(
                [Level(leaderboard=leaderboard, level=level)], ignore_conflicts=True
            )
            row.update(players=F("players") + change)


@receiver(pre_delete, sender=Player)
def _follow_deletion(instance: Player, **_: Any) -> None:
    Player.objects.locked(instance.pk)
    withdraw(instance.pk)


@receiver(post_save, sender=Player)
def _follow_suspension(
    instance: Player, created: bool, raw: bool, update_fields: frozenset[str] | None, **_: Any
) -> None:
    if created or raw or (update_fields and "is_suspended" not in update_fields):
        return
    with transaction.atomic():
        Player.objects.locked(instance.pk)
        if instance.is_suspended:
            withdraw(instance.pk)
        elif not Entry.objects.filter(player=instance).exists():
            enter_afresh(instance.pk)
