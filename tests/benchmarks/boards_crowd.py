"""The crowd that the boards benchmark measures, and what it asks."""

from django.db import connection, transaction
from django.db.models import Count, Q
from django.test import Client

from game import Game, Options, format_deal
from solitaire_site.common import clock, limits
from solitaire_site.community.models import Post
from solitaire_site.leaderboard.models import TIE_BITS, Entry, Level, Result
from solitaire_site.leaderboard.ranking import (
    Period,
    daily_leaderboard,
    score_leaderboard,
    wins_leaderboard,
)
from solitaire_site.play.sealed_game import seal
from solitaire_site.play.state import GameState, Kind
from solitaire_site.players.models import Player
from tests.dailies import DEAL, best_line, store_daily
from tests.tables import played

NOW = clock.now()
DAY = NOW.date()
DAILY = daily_leaderboard(DAY, Options()).name
SCORES = score_leaderboard(Period.ALL, NOW, Options()).name
WINS = wins_leaderboard(Period.ALL, NOW).name
WON = played(Game.start(DEAL), " ".join(map(str, best_line())))


class Sql(str):
    """An expression in `n`, the row's number."""


def fill(model, count, **columns):
    """Insert rows 1 to `count` in one statement: the ORM would take many minutes."""
    names = ", ".join(map(connection.ops.quote_name, columns))
    values = ", ".join(
        v.replace("%", "%%") if isinstance(v, Sql) else "%s" for v in columns.values()
    )
    fields = {field.column: field for field in model._meta.fields}
    constants = [
        fields[name].get_db_prep_save(value, connection)
        for name, value in columns.items()
        if not isinstance(value, Sql)
    ]
    with connection.cursor() as cursor:
        cursor.execute(
            "WITH RECURSIVE numbers(n) AS (SELECT CAST(1 AS BIGINT) UNION ALL "
            f"SELECT n + 1 FROM numbers WHERE n < {count}) "
            f"INSERT INTO {model._meta.db_table} ({names}) SELECT {values} FROM numbers",
            constants,
        )


@transaction.atomic
def _insert(results, posts):
    store_daily(DAY)
    name = Sql("'Player ' || n")
    fill(
        Player, results, username=name, name_key=name, password="", email="", joined=NOW,
        is_active=True, is_staff=False, is_superuser=False, is_suspended=False, browser_key="0",
    )  # fmt: skip
    # Two dice give the moves a peak, which is where a rank costs most.
    moves, ms = (
        Sql("(100 + n * 7919 % 31 + n * 104729 % 29)"),
        Sql("(90000 + n * 15485863 % 900001)"),
    )
    score = Sql("(600 + n * 32452843 % 3989)")
    fill(
        Result, results, game_id=Sql("CAST(1000000000000000 + n AS TEXT)"), player_id=Sql("n"),
        finished=NOW, kind="daily", day=DAY, draw=1, rules="standard", scoring="points",
        challenge="none", won=True, moves_made=moves, ms=ms, score=score, par=114, unranked="",
        cards=format_deal(DEAL), log=WON.log,
    )  # fmt: skip
    for leaderboard, level, tie, result in [
        (DAILY, moves, ms, Sql("n")),
        (SCORES, f"-{score}", "n", Sql("n")),
        (WINS, "-1", "n", None),
    ]:
        key = Sql(f"{level} * {1 << TIE_BITS} + {tie}")
        fill(Entry, results, board=leaderboard, key=key, player_id=Sql("n"), result_id=result)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {Level._meta.db_table} (board, level, players) "
            f'SELECT board, "key" >> {TIE_BITS}, COUNT(*) FROM {Entry._meta.db_table} GROUP BY 1, 2'
        )
    # A tenth of the posts answer the first one, and as many more answer the post before them.
    fill(
        Post, posts, author_id=Sql(f"1 + n % {results}"), text="Turn the long columns first. " * 8,
        parent_id=Sql("CASE n % 10 WHEN 0 THEN 1 WHEN 5 THEN n - 1 END"),
        topic=Sql("CASE WHEN n % 5 = 0 THEN '' WHEN n % 997 = 1 THEN 'question' ELSE 'tip' END"),
        day=Sql(f"CASE WHEN n % 3 = 0 THEN {_date_sql()} END"),
        is_spoiler=False, is_hidden=False, created=NOW,
    )  # fmt: skip


def _date_sql():
    return f"'{DAY}'" if connection.vendor == "sqlite" else f"DATE '{DAY}'"


def build(results, posts):
    _insert(results, posts)
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")  # as its autovacuum would


def visitor(player_id=None):
    client = Client(SERVER_NAME="localhost")
    if player_id:
        client.force_login(Player.objects.get(pk=player_id))
    return client


def asks(client, url, expected, form=None):
    def ask():
        response = client.post(url, form) if form else client.get(url)
        assert response.status_code == 200, (url, response.status_code)
        assert expected in response.text, (url, expected)

    return ask


def requests():
    """Names, each with a call that fails unless its answer is right."""
    page, feed, guest = "/solitaire/leaderboard", "/solitaire/community", visitor()
    scores, wins = f"{page}?board=scores&period=all", f"{page}?board=wins&period=all"
    peak = Level.objects.filter(leaderboard=DAILY).latest("players").level
    deep = Result.objects.filter(moves_made=peak).order_by("ms", "id").last()
    better = Result.objects.filter(day=DAY, draw=1, won=True, unranked="").filter(
        Q(moves_made__lt=peak) | Q(moves_made=peak, ms__lte=deep.ms)
    )
    rank, total = better.count(), Result.objects.count()
    last = {
        name: Entry.objects.filter(leaderboard=name).latest("key") for name in (DAILY, SCORES, WINS)
    }
    state = GameState(WON, deep.game_id, Kind.DAILY, 1, day=DAY, player=deep.player_id, account="0")
    mine, everybody = visitor(deep.player_id), f"{total:,} players"

    yield "Top of the daily board, with its histogram", asks(guest, page, f"of {total:,} under")
    yield "Its last page", asks(guest, f"{page}?page={limits.LEADERBOARD_PAGES}", everybody)
    yield "Top of the best scores", asks(guest, scores, everybody)
    yield "Top of the most wins", asks(guest, wins, everybody)
    card = asks(mine, f"{page}/result", f"Your rank: {rank:,}", {"game": seal(state)})
    yield f"Own rank on the result card ({rank:,})", card
    yield "Daily board with that rank", asks(mine, page, f">{rank:,}</span>")
    for name, url, leaderboard in [("Daily board", page, DAILY), ("Best scores", scores, SCORES)]:
        yield (
            f"{name} for its last player",
            asks(visitor(last[leaderboard].player_id), url, "Your rank"),
        )
    yield "Most wins for its last player", asks(visitor(last[WINS].player_id), wins, "Your rank")
    yield "First page of posts", asks(guest, feed, "Older posts")
    yield "The same, signed in", asks(mine, feed, "Attach a verified win")
    yield "Last page of posts", asks(guest, f"{feed}?before=20", "replies")
    yield "A rare topic on one deal", asks(guest, f"{feed}?topic=question&day={DAY}", "Question")
    yield "A thread with a tenth of all posts", asks(guest, f"{feed}/1", "More replies")
    yield "Posts under the table", asks(guest, f"{feed}/latest?day={DAY}", "long columns")
    yield "Baseline: counting the better results", better.count
    spread = Result.objects.filter(day=DAY).values("moves_made").annotate(players=Count("*"))
    yield "Baseline: grouping results for a histogram", lambda: list(spread.all())
