"""Which leaderboards there are, and reading one. No query walks past more than one level."""

from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from django.db.models import QuerySet, Sum

from game import Options
from solitaire_site.leaderboard.models import TIE_BITS, Entry, Level

PAGE_SIZE = 25


class Measure(StrEnum):
    MOVES = "moves"
    SCORE = "score"
    WINS = "wins"


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    ALL = "all"

    def name_at(self, moment: datetime) -> str:
        """`moment` is in UTC. A week is named by its Monday."""
        day = moment.date()
        if self is Period.ALL:
            return "all"
        return f"d{day}" if self is Period.TODAY else f"w{day - timedelta(day.weekday())}"


class Leaderboard(NamedTuple):
    measure: Measure
    name: str  # stored with each entry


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


def daily_leaderboard(day: date, options: Options, *, practice: bool = False) -> Leaderboard:
    prefix = "practice" if practice else "daily"
    return Leaderboard(Measure.MOVES, f"{prefix}:{day}:{options.draw}:{options.passes or 0}")


def score_leaderboard(period: Period, moment: datetime, options: Options) -> Leaderboard:
    return Leaderboard(
        Measure.SCORE, f"score:{period.name_at(moment)}:{options.draw}:{options.rules}"
    )


def wins_leaderboard(period: Period, moment: datetime) -> Leaderboard:
    return Leaderboard(Measure.WINS, f"wins:{period.name_at(moment)}")


def size(leaderboard: Leaderboard) -> int:
    return _levels(leaderboard).aggregate(total=Sum("players"))["total"] or 0


def players_by_level(leaderboard: Leaderboard) -> dict[int, int]:
    return dict(_levels(leaderboard).filter(players__gt=0).values_list("level", "players"))


def top(leaderboard: Leaderboard, count: int = PAGE_SIZE, skip: int = 0) -> list[Row]:
    # Skipping reads the index alone. Only the rows shown are joined to their players.
    shown = Entry.objects.filter(leaderboard=leaderboard.name).order_by("key", "id")[
        skip : skip + count
    ]
    run = _with_names(Entry.objects.filter(pk__in=shown.values("id"))).order_by("key", "id")
    return _ranked(leaderboard, list(run), skip)


def standing(leaderboard: Leaderboard, player_id: int | None) -> Standing | None:
    entries = _with_names(Entry.objects.filter(leaderboard=leaderboard.name))
    mine = entries.filter(player=player_id).first() if player_id else None
    if mine is None:
        return None
    ahead = entries.filter(key__lte=mine.key).exclude(key=mine.key, id__gte=mine.pk)
    behind = entries.filter(key__gte=mine.key).exclude(key=mine.key, id__lte=mine.pk)
    above = list(ahead.order_by("-key", "-id")[:1])
    below = list(behind.order_by("key", "id")[:1])
    skipped = 0
    if leaderboard.measure is Measure.MOVES:
        quicker = ahead.filter(key__gte=mine.level << TIE_BITS).count()
        skipped = _players_before(leaderboard, mine.level) + quicker - len(above)
    rows = _ranked(leaderboard, [*above, mine, *below], skipped)
    return Standing(rows[len(above)], rows)


def _ranked(leaderboard: Leaderboard, run: list[Entry], skipped: int) -> list[Row]:
    """Number consecutive entries. Time splits equal moves; equal scores or wins share a rank."""
    if leaderboard.measure is Measure.MOVES or not run:
        return [Row(skipped + place, entry) for place, entry in enumerate(run, 1)]
    ranks, rank = {}, _players_before(leaderboard, run[0].level) + 1
    spanned = _levels(leaderboard).filter(level__in={entry.level for entry in run})
    for level, players in spanned.order_by("level").values_list("level", "players"):
        ranks[level], rank = rank, rank + players
    return [Row(ranks.get(entry.level, rank), entry) for entry in run]


def _players_before(leaderboard: Leaderboard, level: int) -> int:
    return (
        _levels(leaderboard).filter(level__lt=level).aggregate(total=Sum("players"))["total"] or 0
    )


def _levels(leaderboard: Leaderboard) -> QuerySet[Level]:
    return Level.objects.filter(leaderboard=leaderboard.name)


def _with_names(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    shown = ("key", "player__username", "result__game_id", "result__ms")
    return entries.select_related("player", "result").only(*shown)
