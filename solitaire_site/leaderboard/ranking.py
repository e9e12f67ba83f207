"""Reading a board. No query here walks past more than one level's entries."""

from typing import NamedTuple

from django.db.models import QuerySet, Sum

from solitaire_site.leaderboard.boards import Board, Measure
from solitaire_site.leaderboard.models import TIE_BITS, Entry, Level

PAGE_SIZE = 25


class Row(NamedTuple):
    rank: int
    entry: Entry

    @property
    def figure(self) -> int:
        """Moves, score or wins."""
        return abs(self.entry.level)


class Standing(NamedTuple):
    mine: Row
    rows: list[Row]  # with the neighbours above and below


def size(board: Board) -> int:
    return _levels(board).aggregate(total=Sum("players"))["total"] or 0


def players_by_level(board: Board) -> dict[int, int]:
    return dict(_levels(board).filter(players__gt=0).values_list("level", "players"))


def top(board: Board, count: int = PAGE_SIZE, skip: int = 0) -> list[Row]:
    # Skipping reads the index alone. Only the rows shown are joined to their players.
    shown = Entry.objects.filter(board=board.name).order_by("key", "id")[skip : skip + count]
    run = _with_names(Entry.objects.filter(pk__in=shown.values("id"))).order_by("key", "id")
    return _ranked(board, list(run), skip)


def standing(board: Board, player_id: int | None) -> Standing | None:
    entries = _with_names(Entry.objects.filter(board=board.name))
    mine = entries.filter(player=player_id).first() if player_id else None
    if mine is None:
        return None
    ahead = entries.filter(key__lte=mine.key).exclude(key=mine.key, id__gte=mine.pk)
    behind = entries.filter(key__gte=mine.key).exclude(key=mine.key, id__lte=mine.pk)
    above = list(ahead.order_by("-key", "-id")[:1])
    below = list(behind.order_by("key", "id")[:1])
    skipped = 0
    if board.measure is Measure.MOVES:
        quicker = ahead.filter(key__gte=mine.level << TIE_BITS).count()
        skipped = _players_before(board, mine.level) + quicker - len(above)
    rows = _ranked(board, [*above, mine, *below], skipped)
    return Standing(rows[len(above)], rows)


def _ranked(board: Board, run: list[Entry], skipped: int) -> list[Row]:
    """Number consecutive entries. Time splits equal moves; equal scores or wins share a rank."""
    if board.measure is Measure.MOVES or not run:
        return [Row(skipped + place, entry) for place, entry in enumerate(run, 1)]
    ranks, rank = {}, _players_before(board, run[0].level) + 1
    spanned = _levels(board).filter(level__in={entry.level for entry in run})
    for level, players in spanned.order_by("level").values_list("level", "players"):
        ranks[level], rank = rank, rank + players
    return [Row(ranks.get(entry.level, rank), entry) for entry in run]


def _players_before(board: Board, level: int) -> int:
    return _levels(board).filter(level__lt=level).aggregate(total=Sum("players"))["total"] or 0


def _levels(board: Board) -> QuerySet[Level]:
    return Level.objects.filter(board=board.name)


def _with_names(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    shown = ("key", "player__username", "result__game_id", "result__ms")
    return entries.select_related("player", "result").only(*shown)
