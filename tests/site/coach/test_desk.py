import math
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import pytest
from django.core.cache import caches

from game import Game
from solitaire_site import limits
from solitaire_site.coach import courtesy, desk
from solitaire_site.hosting.embedded_cache import CacheUnavailable
from tests.dailies import DEAL
from tests.site.coach.pages import HTMX, field, sealed
from tests.site.seat import Seat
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
        with suppress(desk.Busy):
            return desk.consult(rf.get("/"), lambda _: release.wait(30))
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
    seat = Seat.at(client, Game.start(DEAL))
    with queue_filled(rf, monkeypatch):
        seat.send("draw hint")
        assert "The coach is busy" in seat.data["said"]
        assert (seat.data["moves"], "assisted" in seat.data) == ("1", False)
        assert seat.send("draw").data["moves"] == "2"
    assert "hint" in seat.send("hint").data


@pytest.mark.django_db
def test_busy_pages_say_when_to_come_back_and_keep_what_was_sent(client, rf, monkeypatch):
    game = sealed(cases.won())
    with queue_filled(rf, monkeypatch):
        deal = client.get("/solitaire/winnable?draw=3")
        solution = client.post("/solitaire/solution", {"game": game})
        spell = client.post("/solitaire/review", {"game": game, "findings": ""}, headers=HTMX)
    for response in (deal, solution, spell):
        assert (response.status_code, response["Retry-After"]) == (503, "2")
    assert (field(deal, "draw"), field(solution, "game")) == ("3", game)


def test_a_request_does_not_wait_past_its_time(rf, monkeypatch):
    started, release = threading.Event(), threading.Event()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(desk.consult, rf.get("/"), lambda _: (started.set(), release.wait(30)))
        started.wait(30)
        monkeypatch.setattr(limits, "SOLVER_SECONDS", 0.85)
        try:
            with pytest.raises(desk.Busy):
                desk.consult(rf.get("/"), lambda _: None)
        finally:
            release.set()


@pytest.mark.usefixtures("little_rate")
def test_the_rate_is_counted_for_each_visitor(client):
    seat = Seat.at(client, Game.start(DEAL)).send("check check check")
    assert "Ask again in a minute" in seat.data["said"]
    assert seat.send("draw").data["moves"] == "1"
    client.defaults["REMOTE_ADDR"] = "127.0.0.2"
    assert seat.send("check").data["said"].startswith("Yes")


@pytest.mark.usefixtures("little_rate")
def test_a_long_search_counts_for_more(client, monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_SECONDS_IN_A_USE", 0.001)
    seat = Seat.at(client, Game.start(DEAL)).send("hint")
    assert "Ask again in a minute" in seat.send("draw check").data["said"]


@pytest.mark.usefixtures("little_rate")
def test_with_the_cache_down_a_guest_still_gets_help_within_the_rate(client, monkeypatch):
    def fail(*_):
        raise CacheUnavailable("down")

    monkeypatch.setattr(type(caches["default"]), "add", fail)
    client.defaults["REMOTE_ADDR"] = "127.0.0.3"
    seat = Seat.at(client, Game.start(DEAL))
    assert seat.send("check").data["said"].startswith("Yes")
    assert "Ask again in a minute" in seat.send("check check").data["said"]


def test_the_coach_rests_between_searches_only_while_players_move(client, monkeypatch):
    rests = []
    monkeypatch.setattr(courtesy, "_last_move_at", -math.inf)
    monkeypatch.setattr(courtesy, "_IN_PLAY_SECONDS", 60)
    monkeypatch.setattr(courtesy.time, "sleep", rests.append)
    seat = Seat.at(client, Game.start(DEAL)).send("check check")
    assert rests == []
    seat.send("draw").send("check")
    assert len(rests) == 1


def test_long_work_needs_more_places_in_the_queue(rf):
    def ask(places):
        return desk.consult(rf.get("/"), lambda _: "done", places=places)

    assert ask(limits.SOLVER_QUEUE) == "done"
    with pytest.raises(desk.Busy):
        ask(limits.SOLVER_QUEUE + 1)
