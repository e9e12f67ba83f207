import math
import threading
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import pytest
from django.core.cache import caches

from game import Game
from solitaire_site.coach import hints, rests, search_queue
from solitaire_site.common import limits
from solitaire_site.common.embedded_cache import CacheUnavailable
from solver import Verdict
from solver.coach import FairHint
from tests.dailies import DEAL
from tests.site.coach.pages import HTMX, field, sealed
from tests.site.table_client import TableClient
from tests.solver.coach import cases


@pytest.fixture
def little_rate(monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_RATE", limits.Rate("little", times=2, seconds=60))


@contextmanager
def queue_filled(rf, monkeypatch):
    """One search that lasts, and others waiting behind it, until one is turned away."""
    monkeypatch.setattr(limits, "SOLVER_SECONDS", 60)
    turned_away, release = threading.Event(), threading.Event()

    def ask():
        with suppress(search_queue.Busy):
            return search_queue.run(rf.get("/"), lambda _: release.wait(30))
        return turned_away.set()

    with ThreadPoolExecutor(limits.SOLVER_QUEUE + 1) as pool:
        answers = [pool.submit(ask) for _ in range(limits.SOLVER_QUEUE + 1)]
        try:
            assert turned_away.wait(30)
            yield
        finally:
            release.set()
    assert [answer.result() for answer in answers].count(True) == limits.SOLVER_QUEUE


def test_a_full_queue_turns_help_away_and_keeps_the_game_while_moves_go_on(client, rf, monkeypatch):
    table = TableClient.at(client, Game.start(DEAL))
    with queue_filled(rf, monkeypatch):
        table.send("draw hint")
        assert "The coach is busy" in table.data["said"]
        assert (table.data["moves"], "assisted" in table.data) == ("1", False)
        assert table.send("draw").data["moves"] == "2"
    assert "hint" in table.send("hint").data


@pytest.mark.django_db
def test_busy_pages_say_when_to_come_back_and_keep_what_was_sent(client, rf, monkeypatch):
    game = sealed(cases.won())
    with queue_filled(rf, monkeypatch):
        deal = client.get("/solitaire/winnable?draw=3")
        solution = client.post("/solitaire/solution", {"game": game})
        review = client.post("/solitaire/review", {"game": game, "findings": ""}, headers=HTMX)
    for response in (deal, solution, review):
        assert (response.status_code, response["Retry-After"]) == (503, "2")
    assert (field(deal, "draw"), field(solution, "game")) == ("3", game)


def test_a_request_does_not_wait_past_its_time(rf, monkeypatch):
    started, release = threading.Event(), threading.Event()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(search_queue.run, rf.get("/"), lambda _: (started.set(), release.wait(30)))
        started.wait(30)
        monkeypatch.setattr(limits, "SOLVER_SECONDS", 0.85)
        try:
            with pytest.raises(search_queue.Busy):
                search_queue.run(rf.get("/"), lambda _: None)
        finally:
            release.set()


@pytest.mark.usefixtures("little_rate")
def test_the_rate_is_counted_for_each_visitor(client):
    table = TableClient.at(client, Game.start(DEAL)).send("check check check")
    assert "Ask again in a minute" in table.data["said"]
    assert table.send("draw").data["moves"] == "1"
    client.defaults["REMOTE_ADDR"] = "127.0.0.2"
    assert table.send("check").data["said"].startswith("Yes")


@pytest.mark.usefixtures("little_rate")
def test_with_the_cache_down_a_guest_still_gets_help_within_the_rate(client, monkeypatch):
    def fail(*_):
        raise CacheUnavailable("down")

    monkeypatch.setattr(type(caches["default"]), "add", fail)
    client.defaults["REMOTE_ADDR"] = "127.0.0.3"
    table = TableClient.at(client, Game.start(DEAL))
    assert table.send("check").data["said"].startswith("Yes")
    assert "Ask again in a minute" in table.send("check check").data["said"]


def test_the_coach_rests_between_searches_only_while_players_move(client, rf, monkeypatch):
    time = SimpleNamespace(now=0, slept=[])
    time.monotonic, time.sleep = lambda: time.now, time.slept.append
    monkeypatch.setattr(rests, "time", time)
    monkeypatch.setattr(rests, "_moves_at", deque([-math.inf]))
    monkeypatch.setattr(rests, "_rested_at", -math.inf)

    def search(seconds):
        search_queue.run(rf.get("/"), lambda _: setattr(time, "now", time.now + seconds))

    table = TableClient.at(client, Game.start(DEAL))
    search(0.1)
    search(0.1)
    assert time.slept == []
    table.send("draw")
    search(0.5)
    search(1)
    search(0)  # by now the move is long past
    assert time.slept == pytest.approx([0.3, 0.4])


def test_hints_hurry_only_in_a_crowd(client, monkeypatch):
    hurried, now = [], SimpleNamespace(monotonic=lambda: 0, sleep=lambda _: None)
    monkeypatch.setattr(rests, "time", now)
    monkeypatch.setattr(rests, "_moves_at", deque([-math.inf], maxlen=3))
    monkeypatch.setattr(rests, "_rested_at", -math.inf)
    monkeypatch.setattr(
        hints,
        "fair_hint",
        lambda *_, hurry, **__: hurried.append(hurry) or FairHint(Verdict.UNKNOWN),
    )
    table = TableClient.at(client, Game.start(DEAL))
    table.play(["draw", "hint", "draw", "draw", "hint"])
    now.monotonic = lambda: 2
    table.send("hint")
    assert hurried == [False, True, False]


def test_long_work_needs_more_places_in_the_queue(rf):
    def ask(places):
        return search_queue.run(rf.get("/"), lambda _: "done", places=places)

    assert ask(limits.SOLVER_QUEUE) == "done"
    with pytest.raises(search_queue.Busy):
        ask(limits.SOLVER_QUEUE + 1)
