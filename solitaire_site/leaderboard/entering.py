"""Putting results on the boards and taking them off. Callers hold the player's row lock."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from django.db.models import F

from solitaire_site.leaderboard.boards import (
    Board,
    Measure,
    Period,
    daily_board,
    score_board,
    wins_board,
)
from solitaire_site.leaderboard.models import TIE_BITS, Entry, Level, Result
from solitaire_site.leaderboard.reasons import Unranked

_EPOCH = datetime(2026, 1, 1, tzinfo=UTC)


def enter(player_id: int, results: Iterable[Result]) -> None:
    """Count new results of one player, oldest first."""
    listings = [(board, result) for result in results for board in _boards_of(result)]
    standing = Entry.objects.filter(player=player_id)
    if len(listings) < 100:
        standing = standing.filter(board__in=[board.name for board, _ in listings])
    old = {entry.board: entry for entry in standing}
    new: dict[str, Entry] = {}
    for board, result in listings:
        held = new.get(board.name) or old.get(board.name)
        entry = _entry(board, result, held)
        if held is None or entry.key < held.key:
            new[board.name] = entry
    _replace([old[name] for name in new if name in old], list(new.values()))


def withdraw(player_id: int) -> None:
    _replace(list(Entry.objects.filter(player=player_id)), [])


def enter_afresh(player_id: int) -> None:
    withdraw(player_id)
    wins = Result.objects.filter(player=player_id, won=True).defer("log", "cards")
    enter(player_id, wins.order_by("id"))


def entry_key(level: int, tie_break: int) -> int:
    return (level << TIE_BITS) + min(max(tie_break, 0), (1 << TIE_BITS) - 1)


def _boards_of(result: Result) -> Iterator[Board]:
    if not result.won or result.unranked == Unranked.SUSPENDED:
        return
    if result.day:
        yield daily_board(result.day, result.options, practice=bool(result.unranked))
    if not result.unranked:
        for period in Period:
            yield score_board(period, result.finished, result.options)
            yield wins_board(period, result.finished)


def _entry(board: Board, result: Result, held: Entry | None) -> Entry:
    entry = Entry(board=board.name, player_id=result.player_id, result=result)
    reached = int((result.finished - _EPOCH).total_seconds())
    if board.measure is Measure.MOVES:
        entry.key = entry_key(result.moves_made, result.ms)
    elif board.measure is Measure.SCORE:
        entry.key = entry_key(-result.score, reached)
    else:
        entry.key, entry.result = entry_key((held.level if held else 0) - 1, reached), None
    return entry


def _replace(old: list[Entry], new: list[Entry]) -> None:
    changes = Counter((entry.board, entry.level) for entry in new)
    changes.subtract((entry.board, entry.level) for entry in old)
    Entry.objects.filter(pk__in=[entry.pk for entry in old]).delete()
    Entry.objects.bulk_create(new)
    # Always in the same order, so that two players' transactions cannot deadlock.
    for (board, level), change in sorted(changes.items()):
        row = Level.objects.filter(board=board, level=level)
        if change and not row.update(players=F("players") + change):
            Level.objects.bulk_create([Level(board=board, level=level)], ignore_conflicts=True)
            row.update(players=F("players") + change)
