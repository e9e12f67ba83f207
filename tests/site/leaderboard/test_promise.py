"""What the panel beside a table says of a game is what its next move finds."""

import copy

import pytest
from django.test import Client

from game import format_deal
from solitaire_site.leaderboard.models import Attempt, Result, why_unranked
from tests.dailies import DEAL, best_line
from tests.site.coach.pages import offered, reviewed
from tests.site.players.people import (
    DAILY,
    HTMX,
    client_of,
    database_down,
    new_player,
    play_out,
    win_daily,
)
from tests.site.players.reading import words_on
from tests.site.table_client import TableClient

pytestmark = pytest.mark.usefixtures("daily")

LINKED = f"/solitaire/deal/{format_deal(DEAL)}"
WARNING = "A move here uses up your ranked attempt"


def beside(table, **fields):
    form = {"game": table.sealed, **fields}
    return words_on(table.client.post("/solitaire/leaderboard/beside", form, headers=HTMX))


def attempts():
    return list(Attempt.objects.values_list("game_id", "unranked", "is_over"))


@pytest.mark.parametrize("elsewhere", ["", "draw", "hint", "give-up", "draw restart"])
@pytest.mark.parametrize(
    "before", ["look", "restart", "draw", "draw restart", "hint", "give-up restart"]
)
@pytest.mark.parametrize("dealt_to", ["player", "guest"])
def test_the_panel_and_the_next_move_agree(ada_client, dealt_to, before, elsewhere):
    table = TableClient(ada_client if dealt_to == "player" else Client(), DAILY).send(before)
    table.client = ada_client
    if elsewhere:
        TableClient(ada_client, f"{DAILY}?draw=3").send(elsewhere)
    stored, promise = attempts(), beside(table)
    assert attempts() == stored
    reason = table.send("draw").state.unranked
    assert (why_unranked(reason) if reason else "This game is ranked") in promise


def test_a_deleted_accounts_untouched_daily_is_promised_to_the_next(ada, ada_client):
    table = TableClient(ada_client, DAILY)
    ada.delete()
    table.client = client_of(new_player("Bo"))
    assert "This game is ranked" in beside(table)
    assert table.send("draw").state.unranked == ""


def test_a_game_that_ended_in_another_tab_is_not_promised_a_rank(ada_client):
    table = TableClient(ada_client, DAILY)
    copy.copy(table).send("give-up")
    assert "older copy" in beside(table)
    assert table.send("draw").state.unranked == "went-back"


def test_nor_is_a_game_that_follows_one_given_up_in_an_outage(ada_client):
    table = TableClient(ada_client, DAILY)
    with database_down():
        table.send("give-up restart")
    assert "only your first attempt" in beside(table)
    assert table.send("draw").state.unranked == "not-first"


def test_cards_that_this_browser_has_reviewed_say_so_and_cost_nothing_until_a_move(ada_client):
    table = TableClient(ada_client, DAILY)
    assert f"reviewed in this browser. {WARNING}" in beside(table, studied="true")
    assert attempts() == []
    assert table.send("draw").send("studied").state.unranked == "assisted"
    assert beside(table, studied="true").endswith("reviewed in this browser.")


def test_a_review_after_the_win_does_not_unsay_its_rank(ada_client):
    assert "Unranked" not in beside(win_daily(ada_client), studied="true")


@pytest.mark.parametrize("is_begun", [False, True])
@pytest.mark.parametrize("dealt_to", ["player", "guest"])
@pytest.mark.parametrize("url", [DAILY, f"{DAILY}?draw=3&passes=3", LINKED, f"{LINKED}?passes=1"])
def test_an_unranked_game_warns_exactly_if_its_move_would_cost_the_rank(
    ada_client, url, dealt_to, is_begun
):
    ranked = TableClient(ada_client, DAILY).play(best_line()[:is_begun])
    table = (
        TableClient(ada_client, url)
        if dealt_to == "player"
        else TableClient(Client(), url).send("draw")
    )
    table.client = ada_client
    promise = beside(table)
    table.send("draw")
    is_lost = bool(ranked.send("draw").state.unranked)
    assert (WARNING in promise) == (is_lost and "Unranked" in promise)


@pytest.mark.parametrize("url", [f"{DAILY}?draw=3&passes=3", LINKED])
def test_help_in_a_game_that_cannot_rank_asks_before_it_uses_up_the_date(ada_client, url):
    assert offered(TableClient(ada_client, url).send("ask:hint")) == ["hint"]
    assert attempts() == []


@pytest.mark.parametrize("as_guest", ["look", "draw"])
def test_help_in_a_guests_daily_asks_once_after_signing_in(client, ada, as_guest):
    table = TableClient(client, DAILY).send(as_guest)
    client.force_login(ada)
    assert offered(table.send("ask:hint")) == ["hint"]
    assert "hint" in table.send("hint").send("ask:hint").data
    assert not Attempt.objects.get().is_open


@pytest.mark.slow
def test_the_review_of_a_guests_win_asks_after_signing_in_and_stores_no_result(client, ada):
    table = play_out(TableClient(client, DAILY), best_line())
    client.force_login(ada)
    assert offered(table.send("ask:study:review")) == ["study:review"]
    page = client.post("/solitaire/review", {"game": table.sealed, "recent": "yes"})
    assert ("will not be ranked" in page.text, attempts()) == (True, [])
    reviewed(client, table.sealed, recent="yes", sure="yes")
    assert "first attempt" in beside(TableClient(client, DAILY))
    assert "study" in table.send("ask:study:review").data
    assert not Result.objects.exists()


def test_an_attempt_at_a_date_that_is_over_is_no_reason_to_ask(ada_client, server_clock):
    TableClient(ada_client, DAILY).send("draw")
    server_clock.skip(24 * 3600 + 1)
    assert "hint" in TableClient(ada_client, f"{DAILY}?draw=3").send("ask:hint").data
