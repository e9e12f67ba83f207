import gzip
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import brotli
import pytest

from solitaire_site.common import limits
from tests.hosted import PASSWORD, Site, Visitor
from tests.servers.conftest import require
from tests.services import Redis, free_port
from tests.site.table_client import TableClient

pytestmark = pytest.mark.servers

_PAGES = ("", "archive", "stats", "rules", "leaderboard", "community")


def test_a_first_start_says_what_it_does_and_has_todays_deal_ready(first_server):
    for step in ("Setting up the database", "Preparing today", f"127.0.0.1:{first_server.port}"):
        assert step in first_server.log
    for zone in ("UTC", "Pacific/Kiritimati", "Etc/GMT+12"):
        table = TableClient(Visitor(first_server.port, Cookie=f"zone={zone}"), "/solitaire/")
        assert int(table.data["par"]) > 52
        assert table.send("draw").data["moves"] == "1"


def test_static_files_are_hashed_compressed_and_cached_for_good(first_server):
    visitor = Visitor(first_server.port)
    pages = "".join(visitor.get(f"/solitaire/{page}").text for page in _PAGES)
    linked = set(re.findall(r'"(/static/[^"#]+)', pages))
    for path in linked:
        answer = visitor.get(path)
        assert answer.status_code == 200, path
        assert re.search(r"\.[0-9a-f]{12}\.\w+$", path), path
        assert "immutable" in answer.headers["Cache-Control"], path
        if path.endswith((".js", ".css")) and len(answer.content) > 1000:
            for coding, expand in (("br", brotli.decompress), ("gzip", gzip.decompress)):
                packed = visitor.get(path, {"Accept-Encoding": coding})
                assert expand(packed.content) == answer.content
    assert {path.split("/")[2] for path in linked if path.endswith(".js")} == {"bundles"}


@pytest.mark.slow
def test_visitors_who_arrive_together_at_an_unseeded_date_get_one_deal(first_server):
    def visit(_):
        visitor = Visitor(first_server.port)
        visitor.wait_for_table("/solitaire/2026-03-03")
        return re.findall(r'data-(?:card|par)="(\w+)"', visitor.get("/solitaire/2026-03-03").text)

    with ThreadPoolExecutor(8) as pool:
        first, *others = pool.map(visit, range(8))
    assert len(first) == 8
    assert others == [first] * 7
    assert first_server.log.count("Prepared the deal for 2026-03-03") == 1


def test_a_rate_limit_is_counted_once_for_all_workers(first_server):
    visitor = Visitor(first_server.port).sign_up("counted")
    statuses = [
        visitor.get("/accounts/download").status_code for _ in range(2 * limits.DOWNLOAD_RATE.times)
    ]
    assert statuses == [200] * limits.DOWNLOAD_RATE.times + [429] * limits.DOWNLOAD_RATE.times


def test_the_log_holds_no_game_and_no_password(first_server):
    visitor = Visitor(first_server.port)
    sealed = TableClient(visitor, "/solitaire/random").send("draw").sealed
    assert visitor.post("/solitaire/move", {"game": sealed[:-9]}).status_code == 400
    assert visitor.submit("/accounts/login/", login="nobody", password=PASSWORD).status_code == 200
    assert visitor.post("/accounts/login/", {"password": PASSWORD}).status_code == 403
    assert sealed[10:40] not in first_server.log
    assert PASSWORD not in first_server.log


@pytest.mark.parametrize("size", [600_000, 20_000_000])
def test_a_request_that_is_too_large_gets_its_answer(first_server, size):
    answer = Visitor(first_server.port).post("/solitaire/move", {"game": "x" * size})
    assert (answer.status_code, "Nothing was changed" in answer.text) == (413, True)


def test_a_busy_port_is_one_line(first_server):
    refusal = first_server.site.refusal("serve", "--port", first_server.port)
    assert f"Port {first_server.port} is in use" in refusal


def test_an_unwritable_data_folder_is_one_line_but_solve_needs_none(tmp_path):
    (tmp_path / "file").touch()
    site = Site(tmp_path / "file" / "data")
    assert "cannot be written to" in site.refusal("serve")
    assert "--shortest" in site.run("solve", "--help")


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("SOLITAIRE_HTTPS", "perhaps", "SOLITAIRE_HTTPS must be 1 or 0"),
        ("DATABASE_URL", "postgres://me:hunter2@127.0.0.1:{port}/x", "database cannot be used"),
        ("CACHE_URL", "memcached://:hunter2@127.0.0.1:{port}", "CACHE_URL must look like"),
    ],
)
def test_a_wrong_setting_is_one_line(tmp_path, name, value, cause):
    site = Site(tmp_path, **{name: value.format(port=free_port())})
    refusal = site.refusal("serve", "--port", free_port())
    assert cause in refusal
    assert "hunter2" not in refusal


@pytest.mark.slow
def test_the_site_starts_without_redis_and_uses_it_once_it_is_there(
    first_server, site_in, tmp_path
):
    require("redis-server")
    first_server.site.run("backup", tmp_path / "copy")
    redis = Redis()
    with site_in(tmp_path / "copy", CACHE_URL=redis.url).serve() as server:
        visitor = Visitor(server.port)
        assert "nobody can sign in while the cache cannot be used" in server.log
        assert TableClient(visitor, "/solitaire/").send("draw hint").data["moves"] == "1"
        assert visitor.get("/healthz").status_code == 503
        with redis:
            assert visitor.sign_up("patient").get("/healthz").status_code == 200
        assert "Traceback" not in server.log


def test_bodies_that_never_arrive_hold_up_nobody(first_server):
    head = b"POST /solitaire/move HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2000\r\n\r\n"
    with ExitStack() as stack:
        for _ in range(96):
            line = stack.enter_context(socket.create_connection(("127.0.0.1", first_server.port)))
            line.sendall(head + b"game=")
        for _ in range(4):
            visitor = Visitor(first_server.port)
            visitor.timeout = limits.BODY_SECONDS / 2
            assert visitor.get("/healthz").status_code == 200
            assert TableClient(visitor, "/solitaire/random").send("draw").data["moves"] == "1"
    assert "Traceback" not in first_server.log


def test_staff_can_be_made_before_the_first_start(tmp_path):
    site = Site(tmp_path, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    assert "created successfully" in site.run("createsuperuser", "--noinput", "--username", "Root")
