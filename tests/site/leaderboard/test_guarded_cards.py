"""While a ranked attempt is open, no other game of its player gives the hidden cards away."""

import copy
import json
from pathlib import Path

import pytest

from game import format_deal
from solitaire_site.leaderboard.models import Attempt, Entry, Result
from solitaire_site.play.knowledge import is_open
from solitaire_site.play.sealed_game import unseal
from tests.dailies import DEAL, best_line
from tests.site.coach.pages import offered
from tests.site.players.people import DAILY, database_down, play_out, win_daily
from tests.site.table_client import TableClient

pytestmark = pytest.mark.usefixtures("daily")

CARDS, LINE = format_deal(DEAL), best_line()
OTHERS = ["", "?draw=3", "?draw=3&rules=classic", "?draw=3&passes=3", "?challenge=speed"]


@pytest.fixture
def ranked(ada_client):
    return TableClient(ada_client, DAILY).play(LINE[:2])


def shows_the_cards(table):
    return CARDS in table.html or bool({"unseen", "replay"} & set(table.data))


def downloaded_cards(client):
    results = json.loads(client.get("/accounts/download").getvalue())["results"]
    return [result["cards"] for result in results]


@pytest.mark.parametrize("query", OTHERS)
@pytest.mark.parametrize(
    "batches",
    [
        "give-up, link:replay, link",
        "give-up link:replay",
        "draw give-up link:replay",
        "draw, undo, moves, unrank",
        "draw, restart, draw, give-up restart draw",
        "unrank",
    ],
)
def test_another_game_of_the_date_tells_no_hidden_card(ranked, ada_client, query, batches):
    other = TableClient(ada_client, DAILY + query)
    for batch in [*batches.split(", "), "look"]:
        assert not shows_the_cards(other.send(batch)), batch
    assert not shows_the_cards(
        other.read(ada_client.post("/solitaire/move", {"game": other.sealed}))
    )
    assert CARDS not in downloaded_cards(ada_client)
    assert play_out(ranked, LINE[2:]).state.unranked == ""


@pytest.mark.parametrize("end", ["give-up", "hint", "restart", "unrank", "the date"])
def test_the_cards_are_told_once_the_attempt_is_closed(ranked, ada_client, server_clock, end):
    other = TableClient(ada_client, f"{DAILY}?draw=3").send("draw give-up")
    assert downloaded_cards(ada_client) == [None]
    if end == "the date":
        server_clock.skip(24 * 3600 + 1)
    else:
        ranked.send(end)
    assert other.send("look").data["deal"] == CARDS
    assert "replay" in other.send("link:replay").data
    assert set(downloaded_cards(ada_client)) == {CARDS}


def test_a_replay_names_the_attempt_in_its_way_and_offers_to_give_it_up(ranked, ada_client):
    other = win_daily(ada_client, "?draw=3", best_line(3)).send("link:replay")
    assert "(Draw 1) is still open" in other.data["said"]
    assert offered(other) == ["forfeit"]
    entry = f"/solitaire/leaderboard/replay/{other.state.id}"
    refusal = ada_client.get(entry)
    assert (refusal.status_code, "is still open" in refusal.text) == (403, True)
    assert "replay" in other.send("forfeit link:replay").data
    assert ada_client.get(entry).status_code == 302
    assert ranked.play(LINE[2:3]).state.unranked == "gave-up"


def test_an_outage_does_not_open_them(ranked, ada_client):
    other = TableClient(ada_client, f"{DAILY}?draw=3").send("draw give-up")
    with database_down():
        assert not shows_the_cards(other.send("look"))
        assert not shows_the_cards(other.send("link:replay"))
    assert "database" in other.data["said"]


def test_an_outage_keeps_no_replay_from_the_attempt_itself(ranked):
    play_out(ranked, LINE[2:])
    with database_down():
        assert "replay" in ranked.send("link:replay").data


def test_a_spare_deal_never_becomes_the_accounts(ada_client):
    table = TableClient(ada_client)
    spare = ada_client.get("/solitaire/offline/deals").json()["tables"][0]
    table.sealed = spare.partition('name="game" value="')[2].partition('"')[0]
    assert table.send("draw").send("restart").send("draw").state.player is None
    assert not Attempt.objects.exists()


@pytest.mark.parametrize("moves_first", [0, 2])
def test_playing_on_unranked_costs_the_rank_before_it_tells_the_cards(ada_client, moves_first):
    table = TableClient(ada_client, DAILY).play(LINE[:moves_first])
    with database_down():
        assert not shows_the_cards(table.send("unrank"))
    assert ("refused" in table.data, table.state.unranked) == (True, "")
    opened = copy.copy(table).send("unrank")
    assert (opened.data["deal"], opened.data["unranked"]) == (CARDS, "gave-up")
    assert not {"refused", "assisted"} & set(opened.send("unrank").data)
    assert play_out(table, LINE[moves_first:]).state.unranked == "gave-up"
    assert Entry.objects.get().leaderboard.startswith("practice:")


def test_a_ranked_win_cannot_be_unranked_by_a_late_request(ranked):
    assert "unranked" not in play_out(ranked, LINE[2:]).send("unrank").data


def test_an_unranked_game_that_is_taken_back_and_won_is_stored_as_won(ranked):
    ranked.send("unrank").post("give-up")
    assert not Result.objects.get().won
    play_out(ranked, LINE[2:])
    assert (Result.objects.get().won, Entry.objects.count()) == (True, 1)


def test_a_guarded_game_of_the_first_version_stays_guarded():
    sealed = (Path(__file__).parents[2] / "samples" / "guarded-game-1.txt").read_text().strip()
    state = unseal(sealed)
    assert (state.game.deal, state.unranked, is_open(state)) == (DEAL, "not-first", False)
