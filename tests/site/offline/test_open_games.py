import re

import pytest

import solver
from game import DECK, Game, format_deal
from solitaire_site.offline import pool
from solitaire_site.play.sealed_game import unseal
from tests.site.table_client import TableClient

SECRETS = {"deal", "unseen"}


def test_a_guests_page_has_the_deal_and_a_plain_move_does_not_send_it_again(client):
    table = TableClient(client, "/solitaire/random")
    assert table.data["deal"] == format_deal(table.game.deal)
    assert not SECRETS & table.send("draw undo redo").data.keys()
    assert table.send("look").data["steps"] == "draw:1"


def test_a_game_stays_sealed_until_it_has_lost_its_rank(ada_client):
    table = TableClient(ada_client, "/solitaire/random")
    for actions in ("draw", "look", "moves", "KS-F"):
        assert not SECRETS & table.data.keys()
        table.send(actions)
    assert table.send("link").data.keys() >= SECRETS


def test_repeating_an_old_request_does_not_open_a_game_that_still_ranks(ada_client):
    table = TableClient(ada_client, "/solitaire/random")
    first = table.sealed
    table.send("draw").send("draw").sealed = first
    assert table.send("draw").data["unranked"] == "went-back"
    assert not SECRETS & table.send("look").data.keys()


def test_only_the_latest_steps_of_a_long_game_are_told(client):
    game = Game.start(DECK)
    for _ in range(500):
        game = game.play("draw" if game.position.stock else "redeal")
    assert len(TableClient.at(client, game).data["steps"].split()) == 200


def spare_games(client, query):
    tables = client.get(f"/solitaire/offline/deals{query}").json()["tables"]
    return [unseal(re.search(r'name="game" value="([^"]+)"', table)[1]) for table in tables]


def test_spare_deals_can_be_won_and_later_visitors_cost_no_search(ada_client, client, monkeypatch):
    first = spare_games(ada_client, "?draw=3&rules=classic")
    assert len({state.game.deal for state in first}) == 10
    assert all(solver.decide(state.game.position).line and not state.player for state in first)
    monkeypatch.setattr(pool, "find_winnable", lambda *_, **__: pytest.fail("A search."))
    later = spare_games(client, "?draw=3&rules=classic&scoring=vegas")
    assert len({state.id for state in first + later}) == 20
    assert client.get("/solitaire/offline/winnable?draw=3").status_code == 200
