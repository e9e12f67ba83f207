import re
from functools import cache
from itertools import count
from types import SimpleNamespace

import pytest

from game import Game, Options
from solitaire_site.common import limits
from solitaire_site.play.sealed_game import seal
from solitaire_site.play.state import GameState, Kind
from solitaire_site.table import batch
from tests.dailies import DEAL
from tests.hosted import ROOT
from tests.site.table_client import TableClient


def in_words(name, limit):
    if isinstance(limit, limits.Rate):
        return f"{limit.times:,} in {limit.seconds:,} s"
    if name.endswith("_BYTES"):
        return f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} KB"
    return f"{limit:,}"


@pytest.mark.real_limits
def test_the_manual_states_every_limit_as_it_is():
    manual = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    stated = dict(re.findall(r"^\| `(\w+)` \| (.+?) \|", manual, re.M))
    assert stated == {n: in_words(n, limit) for n, limit in vars(limits).items() if n.isupper()}


@cache
def long_game(actions):
    game = Game.start(DEAL, Options())
    while game.actions < actions:
        game = game.at(game.elapsed_ms + 60_000).play("draw" if game.position.stock else "redeal")
    return game


def test_the_longest_game_needs_under_half_of_a_request():
    game = long_game(limits.ACTIONS_IN_A_GAME)
    sealed = seal(GameState.deal(DEAL, Options(), Kind.RANDOM)._replace(game=game))
    assert len(sealed) < limits.REQUEST_BYTES / 2


@pytest.mark.parametrize("way_out", ["give-up ask:study:review", "ask:leave"])
def test_a_game_paused_by_its_last_action_resumes_and_is_reviewed(client, monkeypatch, way_out):
    monkeypatch.setattr(limits, "ACTIONS_IN_A_GAME", 30)
    table = TableClient.at(client, long_game(29)).send("pause")
    assert "paused" not in table.send("resume").data
    for action in ("draw", "pause", "ask:hint"):
        assert "holds at most" in table.send(action).data["said"]
    assert table.send(way_out).data["study"] == "open"
    assert client.post("/solitaire/review", {"game": table.sealed}).status_code == 200


def test_a_batch_stops_asking_once_it_has_had_its_time_but_plays_its_moves(client, monkeypatch):
    asked, seconds = [], count(step=0.1)
    monkeypatch.setattr(limits, "BATCH_SECONDS", 0.25)
    monkeypatch.setattr(batch, "time", SimpleNamespace(thread_time=seconds.__next__))
    monkeypatch.setitem(batch.ACTIONS, "link", lambda _, which: asked.append(which))
    table = TableClient.at(client, Game.start(DEAL))
    table.send("link:replay " * 3 + "draw undo draw" + " link:replay" * 94)
    assert (len(asked), table.data["moves"]) == (3, "1")
    assert "too much to ask in one request" in table.data["said"]
