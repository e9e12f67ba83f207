"""Which requests the gateway takes for plain play, and which of those need no thread."""

from datetime import date
from urllib.parse import urlencode

import pytest
from django.core.cache import caches

from game import Game
from solitaire_site.hosting.request_class import Work, work_of
from solitaire_site.play.sealed_game import seal
from solitaire_site.play.state import GameState, Kind
from tests.dailies import DEAL, par_line
from tests.site.table_client import TableClient

MOVE = "/solitaire/move"
HEADERS = {"CONTENT_TYPE": "application/x-www-form-urlencoded", "HTTP_HX_REQUEST": "true"}


def work(more="", fields=None, headers=HEADERS, **changed):
    state = GameState.deal(DEAL, Game.start(DEAL).options, Kind.RANDOM)._replace(**fields or {})
    body = urlencode({"game": seal(state), "actions": "draw@1 undo@2"}) + more
    return work_of({"PATH_INFO": MOVE, **headers, **changed}, bytearray(body.encode()), MOVE)


def test_a_guests_plain_move_is_instant():
    assert work() is work(HTTP_COOKIE="zone=UTC") is Work.INSTANT


def test_a_move_that_may_wait_for_a_service_gets_a_thread():
    found = {
        work(fields={"player": 7}),
        work(fields={"kind": Kind.PRACTICE}),
        work(HTTP_COOKIE="zone=UTC; sessionid=abc"),
        work(headers={"CONTENT_TYPE": HEADERS["CONTENT_TYPE"]}),
        work("&game=1.damaged"),
    }
    assert found == {Work.LIGHT}


def test_a_search_cannot_pass_for_plain_play():
    found = {
        work("&actions=hint"),
        work("&actions=draw+finish"),
        work("&%61ctions=hint"),
        work("&actions=&action=hint"),
        work(CONTENT_TYPE="multipart/form-data; boundary=x"),
    }
    assert found == {Work.HEAVY}


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind is not Kind.PRACTICE])
def test_instant_play_uses_no_database_and_no_cache(kind, client, monkeypatch):
    """This test is given no database, so a query would fail it."""
    day = date(2026, 10, 30) if kind is Kind.DAILY else None
    table = TableClient.at(client, Game.start(DEAL), kind, day=day, par=130, best=120)
    with monkeypatch.context() as patch:
        for name in ("get", "set", "add", "incr"):
            patch.delattr(type(caches["default"]), name)
        table.play(["draw", "pause", "resume", "undo", "redo", "look", "give-up", "restart"])
        assert table.play(par_line()).data["status"] == "won"
