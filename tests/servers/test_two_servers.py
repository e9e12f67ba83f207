"""Two servers on one PostgreSQL and one Redis."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import psycopg
import pytest

from game import count_moves, parse_line
from tests.hosted import PASSWORD, Visitor
from tests.servers.conftest import require
from tests.services import PostgreSQL, Redis, find_program, is_listening, wait_for
from tests.site.players.people import play_out
from tests.site.table_client import TableClient

pytestmark = [pytest.mark.servers, pytest.mark.slow]

RESULTS = "SELECT won, moves_made, unranked FROM leaderboard_result WHERE game_id = '{}'"


@pytest.fixture(scope="module")
def cluster(site_in, tmp_path_factory):
    require("postgres", "redis-server")
    with ExitStack() as stack:
        postgresql, redis = stack.enter_context(PostgreSQL()), stack.enter_context(Redis())
        url = postgresql.create("solitaire")
        shared = {"DATABASE_URL": url, "CACHE_URL": redis.url, "SOLITAIRE_SECRET_KEY": "shared"}
        # Both start at once, on an empty database.
        servers = [site_in(tmp_path_factory.mktemp("server"), **shared).serve() for _ in range(2)]
        for server in servers:
            stack.callback(server.kill)
        first, second = map(stack.enter_context, servers)
        first.site.run("seed_daily", "--days", 1)
        yield SimpleNamespace(
            postgresql=postgresql, redis=redis, url=url, first=first, second=second
        )


def rows(url, sql, *values):
    with psycopg.connect(url) as connection:
        return connection.execute(sql, values).fetchall()


@contextmanager
def stopped(service):
    service.stop()
    try:
        yield
    finally:
        service.start()


def todays_table(cluster, visitor):
    table = TableClient(visitor, "/solitaire/")
    day = re.search(r'data-kind="daily" data-day="([\d-]+)"', table.html)[1]
    best = "SELECT best_line FROM daily_dailytable WHERE daily_id = %s AND draw = 1"
    return table, parse_line(rows(cluster.url, best, day)[0][0])


def begin_earlier(cluster):
    """As if a hand were playing."""
    rows(cluster.url, "UPDATE leaderboard_attempt SET started_ms = started_ms - 99000 RETURNING 1")


def test_two_servers_that_prepare_the_same_date_store_one_deal(cluster):
    def visit(server):
        visitor = Visitor(server.port)
        visitor.wait_for_table("/solitaire/2026-04-04")
        return re.findall(r'data-card="(\w+)"', visitor.get("/solitaire/2026-04-04").text)

    with ThreadPoolExecutor(2) as pool:
        here, there = pool.map(visit, (cluster.first, cluster.second))
    assert here == there
    tables = "SELECT count(*) FROM daily_dailytable WHERE daily_id = '2026-04-04'"
    assert rows(cluster.url, tables) == [(3,)]
    assert (cluster.first.log + cluster.second.log).count("Prepared the deal for 2026-04-04") == 1


@pytest.mark.parametrize(
    ("service", "name"), [("postgresql", "database"), ("redis", "cache")], ids=["database", "cache"]
)
def test_a_guest_plays_on_through_an_outage_and_other_pages_say_what_is_wrong(
    cluster, service, name
):
    visitor = Visitor(cluster.first.port)
    table = TableClient(visitor, "/solitaire/").send("draw")

    def sign_in():
        return visitor.submit("/accounts/login/", login="nobody", password=PASSWORD)

    with stopped(getattr(cluster, service)):
        assert table.send("draw undo draw").data["moves"] == "2"
        assert table.send("hint").data["hint"]
        assert table.send("give-up").data["status"] == "lost"
        for answer in (sign_in(), visitor.get("/healthz")):
            assert answer.status_code == 503
            assert f"{name} is not answering" in answer.text
    assert sign_in().status_code == visitor.get("/healthz").status_code == 200


def test_a_win_in_an_outage_arrives_by_itself_and_every_page_loads_afterwards(cluster):
    visitor = Visitor(cluster.first.port).sign_up("patient")
    table, line = todays_table(cluster, visitor)
    game_id = play_out(table, line[:-1]).data["id"]
    begin_earlier(cluster)
    with stopped(cluster.postgresql):
        assert "waiting" in table.send(line[-1]).data
        table.send("restart")

    def load(_):
        return Visitor(cluster.first.port).get("/solitaire/leaderboard").status_code

    with ThreadPoolExecutor(24) as pool:
        assert set(pool.map(load, range(48))) == {200}
    stored = wait_for(lambda: rows(cluster.url, RESULTS.format(game_id)), "the result")
    assert stored == [(True, count_moves(line), "")]


def test_a_ranked_game_survives_a_killed_server_and_a_dump_restores_its_one_result(cluster):
    visitor = Visitor(cluster.first.port).sign_up("survivor")
    table, line = todays_table(cluster, visitor)
    ports = (cluster.first.port, cluster.second.port)
    for number, move in enumerate(line[:40]):
        visitor.port = ports[number % 2]
        table.play([move])

    begin_earlier(cluster)

    # The doomed server takes one more move, but its answer never arrives.
    assert table.post(line[40]).status_code == 200
    cluster.second.process.kill()
    wait_for(lambda: not is_listening(cluster.second.port), "its worker to follow", seconds=10)
    with pytest.raises(ConnectionError):
        table.post(line[40])

    visitor.port = cluster.first.port
    table.play(line[40:-1])
    assert table.post(line[-1]).status_code == 200
    table.send(line[-1])  # the winning move is retried too
    assert (table.data["status"], int(table.data["actions"])) == ("won", len(line))
    results = RESULTS.format(table.data["id"])
    assert rows(cluster.url, results) == [(True, count_moves(line), "")]

    dump, restored = cluster.first.site.folder / "dump", cluster.postgresql.create("restored")
    subprocess.run([find_program("pg_dump"), "-Fc", "-f", dump, cluster.url], check=True)
    subprocess.run([find_program("pg_restore"), "--no-owner", "-d", restored, dump], check=True)
    for sql in (results, "TABLE daily_salt", "TABLE daily_dailytable", "TABLE players_player"):
        assert sorted(rows(restored, sql)) == sorted(rows(cluster.url, sql))
