"""A game with chosen passes never ranks, and is no way to see the cards of one that does."""

import json

import pytest

from game import Game, Options, format_deal
from game.options import ALL_OPTIONS
from game.variants import DAILY_VARIANTS
from solitaire_site.leaderboard.models import Attempt, Entry, Result
from solitaire_site.leaderboard.selection import Selection
from solitaire_site.play.options import options_query
from solitaire_site.play.state import Kind
from tests.dailies import DEAL, best_line
from tests.site.players.people import DAILY, DAY, HTMX, database_down, entered, play_out, win_daily
from tests.site.players.reading import words_on
from tests.site.table_client import TableClient

pytestmark = pytest.mark.usefixtures("daily")

BOARD = "/solitaire/leaderboard"
CARDS = format_deal(DEAL)
LINKED = f"/solitaire/deal/{CARDS}"
# The dailies are proved for this variant, so it opens.
THREE_PASSES = "?draw=3&passes=3"
WHY = "games with a chosen limit on passes do not rank"
CHOSEN = list({each.variant: each for each in ALL_OPTIONS[::-1] if each.chosen_passes}.values())


def panel(client, table, place):
    return words_on(client.post(f"{BOARD}/{place}", {"game": table.sealed}, headers=HTMX))


def shows_the_cards(table):
    return CARDS in table.html or "unseen" in table.data


@pytest.mark.parametrize("kind", [Kind.RANDOM, Kind.WINNABLE, Kind.LINK])
@pytest.mark.parametrize("options", CHOSEN, ids=options_query)
def test_the_result_is_stored_with_its_passes_and_unranked(ada, ada_client, options, kind):
    table = TableClient.at(ada_client, Game.start(DEAL, options), kind, player=ada.pk)
    assert WHY in table.send("draw").data["said"]
    table.send("give-up")
    result = Result.objects.get()
    assert (result.unranked, result.options) == ("passes", options)
    assert result.replayed().position == table.game.position


def test_a_win_is_on_no_leaderboard_and_no_practice_list(ada, ada_client):
    table = win_daily(ada_client, THREE_PASSES, best_line(3, 3))
    assert list(Result.objects.values_list("won", "unranked")) == [(True, "passes")]
    assert panel(ada_client, table, "result") == f"Unranked: {WHY}."
    ada.save()  # as when an account is reinstated, which enters its wins afresh
    assert not Entry.objects.exists()


def test_the_limit_of_the_rule_book_still_ranks_when_it_is_spelled_out(ada_client):
    win_daily(ada_client, f"{THREE_PASSES}&rules=classic", best_line(3, 3))
    assert list(Result.objects.values_list("unranked", "passes")) == [("", None)]
    assert Entry.objects.filter(leaderboard=f"daily:{DAY}:3:3").exists()


@pytest.mark.parametrize("place", ["beside", "result"])
def test_a_panel_says_so_only_to_a_player_and_shows_no_ranks(client, ada, ada_client, place):
    entered(ada)
    for visitor, words in [(client, ""), (ada_client, f"Unranked: {WHY}.")]:
        table = TableClient(visitor, "/solitaire/random?passes=1")
        assert panel(visitor, table, place) == words


def test_a_daily_warns_while_a_move_would_use_up_the_attempt(ada_client):
    table = TableClient(ada_client, DAILY + THREE_PASSES)
    assert "uses up your ranked attempt" in panel(ada_client, table, "beside")
    assert "uses up" not in panel(ada_client, table.send("draw"), "beside")


def test_the_leaderboard_says_so_when_asked_for_chosen_passes(client):
    assert "limit on passes do not rank" in client.get(f"{BOARD}?passes=1").text
    assert "limit on passes" not in client.get(f"{BOARD}{THREE_PASSES}&rules=classic").text


def test_the_leaderboard_offers_each_variant_of_the_dailies():
    (_, links), _ = Selection("daily", Options(1, "classic"), DAY).filters
    assert len(links) == len(DAILY_VARIANTS)
    assert [(link.label, link.url.partition("&")[2], link.is_current) for link in links] == [
        ("Draw 1", "draw=1", True),
        ("Draw 3", "draw=3", False),
        ("Classic draw 3", "draw=3&rules=classic", False),
    ]


def test_the_account_shows_and_downloads_the_passes(ada_client):
    TableClient(ada_client, "/solitaire/random?passes=1").send("draw give-up")
    TableClient(ada_client, "/solitaire/random").send("draw give-up")
    assert f"Random deal · Draw 1 in one pass Unranked: {WHY}" in words_on(
        ada_client.get("/accounts/")
    )
    results = json.loads(ada_client.get("/accounts/download").getvalue())["results"]
    assert [result["passes"] for result in results] == [1, None]


@pytest.mark.parametrize("action", ["look", "pause", "restart", "undo", "link", "read", "moves"])
def test_a_daily_keeps_its_cards_hidden_while_the_attempt_is_unspent(ada_client, action):
    table = TableClient(ada_client, DAILY + THREE_PASSES)
    assert not shows_the_cards(table)
    assert not shows_the_cards(table.send(action))
    assert not shows_the_cards(table.send("look"))
    assert win_daily(ada_client).state.unranked == ""


@pytest.mark.parametrize("peek", ["draw", "draw undo", "draw restart", "give-up", "hint"])
@pytest.mark.parametrize("url", [DAILY + THREE_PASSES, f"{LINKED}?passes=1", f"{LINKED}?passes=3"])
def test_playing_todays_cards_with_chosen_passes_spends_the_date(ada_client, url, peek):
    untouched = TableClient(ada_client, DAILY)
    TableClient(ada_client, url).send(peek)
    assert play_out(untouched, best_line()).state.unranked == "not-first"
    assert not Entry.objects.exclude(leaderboard__startswith="practice:").exists()


def test_a_move_that_the_database_missed_opens_no_cards(ada_client):
    table = TableClient(ada_client, DAILY + THREE_PASSES)
    with database_down():
        table.send("draw").send("look")
    assert (shows_the_cards(table), Attempt.objects.count()) == (False, 0)


@pytest.mark.parametrize(
    ("url", "action", "reason"),
    [
        (f"{LINKED}?passes=1", "draw", "played-twice"),
        (DAILY + THREE_PASSES, "hint", "assisted"),
    ],
)
def test_an_attempt_under_way_suffers_as_from_any_other_game(ada_client, url, action, reason):
    ranked = TableClient(ada_client, DAILY).play(best_line()[:2])
    TableClient(ada_client, url).send(action)
    assert play_out(ranked, best_line()[2:]).state.unranked == reason


def test_the_solution_stays_closed_while_the_attempt_is_open(ada_client):
    TableClient(ada_client, DAILY).send("draw")
    table = TableClient(ada_client, DAILY + THREE_PASSES).send("give-up")
    assert "is still open" in table.send("study:solution").data["said"]


@pytest.mark.parametrize("passes", [1, 3])
def test_a_daily_in_a_variant_that_it_lacks_gives_no_cards_and_costs_nothing(ada_client, passes):
    page = ada_client.get(f"{DAILY}?passes={passes}").text
    assert (CARDS in page, 'name="game"' in page) == (False, False)
    assert win_daily(ada_client).state.unranked == ""
