import html
import re

import pytest
from django.test import Client
from django.utils.html import strip_tags

from game import count_moves, format_deal
from solitaire_site.leaderboard.access import open_attempt
from solitaire_site.leaderboard.models import Result, Unranked, why_unranked
from solitaire_site.sharing.replays import read_replay
from tests.dailies import DEAL, best_line, par_line
from tests.site.players.people import (
    DAILY,
    DAY,
    HTMX,
    client_of,
    entered,
    new_player,
    play_out,
    win_daily,
)
from tests.site.table_client import TableClient

pytestmark = pytest.mark.usefixtures("daily")

BOARD = "/solitaire/leaderboard"
BEST, PAR = count_moves(best_line()), count_moves(par_line())


def words(response):
    return " ".join(html.unescape(strip_tags(response.content.decode().replace("<", " <"))).split())


def panel(client, table, place="result"):
    return words(client.post(f"{BOARD}/{place}", {"game": table.sealed}, headers=HTMX))


def crowd(count):
    for number in range(count):
        entered(new_player(f"Player {number + 100}"), moves_made=90 + number, score=9000 - number)


@pytest.fixture
def replay_link(ada_client):
    win_daily(ada_client)
    return f"{BOARD}/replay/{Result.objects.get().game_id}"


@pytest.mark.parametrize(
    "query", ["", "?board=scores", "?board=wins&period=all", "?day=2026-01-01"]
)
def test_an_empty_board_invites_a_game_and_mentions_signing_in_once(client, query):
    page = words(client.get(BOARD + query))
    assert re.search("The first place is free|Nobody ranked", page)
    assert page.count("if you would like your games ranked") == 1


def test_the_daily_board_marks_par_and_draws_everybodys_moves(client):
    crowd(30)
    page = words(client.get(BOARD))
    assert f"{PAR - 90} of 30 under par" in page
    assert re.search(rf"{PAR - 1} 3:20 Par {PAR} \d+ Player \d+ {PAR} 3:20", page)
    assert "26 Player 125 115" in words(client.get(f"{BOARD}?page=2"))


def test_a_player_below_the_first_page_sees_their_rank_with_neighbours(ada, ada_client):
    crowd(40)
    entered(ada, moves_made=120, ms=1000)
    page = words(ada_client.get(BOARD))
    assert "30 Player 129 119 3:20 31 Ada You 120 0:01 32 Player 130 120 3:20" in page


def test_later_attempts_are_listed_as_practice(ada_client):
    TableClient(ada_client, DAILY).send("draw")
    table = win_daily(ada_client)
    assert "only your first attempt" in panel(ada_client, table)
    assert "Ada" not in words(ada_client.get(BOARD))
    assert f"1 Ada You {BEST}" in words(ada_client.get(f"{BOARD}?list=practice"))


def test_the_result_card_and_the_aside_show_the_rank_and_its_neighbours(ada_client):
    crowd(30)
    table = win_daily(ada_client)
    rank, score = BEST - 89, Result.objects.latest("id").score
    card = panel(ada_client, table)
    assert re.search(f"Your rank: {rank} of 31 Ranked score {score:,}", card)
    neighbours = f"{rank - 1} Player {98 + rank} .* {rank} Ada .* {rank + 1} Player {99 + rank}"
    assert re.search(neighbours, card)
    assert re.search(neighbours, panel(ada_client, table, "beside"))


def test_the_aside_says_before_the_first_move_whether_a_game_will_rank(ada_client):
    first = TableClient(ada_client, DAILY)
    assert "This game is ranked" in panel(ada_client, first, "beside")
    first.send("draw")
    assert "only your first attempt" in panel(ada_client, TableClient(ada_client, DAILY), "beside")


def test_a_game_begun_as_a_guest_goes_on_after_signing_in_and_is_unranked(client, ada):
    table = TableClient(client, DAILY).play(best_line()[:3])
    client.force_login(ada)
    assert "dealt before you signed in" in panel(client, table, "beside")
    play_out(table, best_line()[3:])
    assert "dealt before you signed in" in panel(client, table)
    assert Result.objects.get().unranked == "guest"


def test_another_accounts_game_does_not_count_for_the_viewer(ada_client):
    table = win_daily(ada_client)
    assert "dealt to another account" in panel(client_of(new_player("Bo")), table)


def test_every_reason_has_a_sentence():
    assert all(why_unranked(reason).startswith("Unranked: ") for reason in Unranked)


def test_a_replay_of_a_current_daily_opens_to_its_player_alone(replay_link, ada_client, client):
    opening = "at 12:00 UTC on 11 June 2026"
    for visitor in (client, client_of(new_player("Bo"))):
        panel(visitor, TableClient(visitor, DAILY).send("draw give-up"))
        refusal, board = visitor.get(replay_link), visitor.get(BOARD)
        assert (refusal.status_code, replay_link in board.text) == (403, False)
        assert opening in refusal.text
        assert opening in board.text
    replay = read_replay(ada_client.get(replay_link).url.rpartition("/")[2])
    assert (replay.deal, replay.line, replay.day) == (DEAL, best_line(), DAY)


def test_a_replay_opens_to_all_when_the_day_is_over_everywhere(replay_link, client, server_clock):
    server_clock.skip(24 * 3600 - 600)
    assert client.get(replay_link).status_code == 403
    server_clock.skip(600)
    assert client.get(replay_link).status_code == 302


def test_a_win_of_todays_cards_pasted_in_has_no_public_replay(ada_client):
    play_out(TableClient(ada_client, f"/solitaire/deal/{format_deal(DEAL)}"), best_line())
    assert Client().get(f"{BOARD}/replay/{Result.objects.get().game_id}").status_code == 404


def test_a_ranked_attempt_is_open_until_it_is_finished(ada, ada_client, rf):
    request = rf.get("/")
    request.user = ada
    assert open_attempt(request, DAY)
    table = TableClient(ada_client, DAILY).send("draw")
    assert open_attempt(request, DAY)
    table.send("give-up")
    assert not open_attempt(request, DAY)


@pytest.mark.parametrize(
    ("query", "status", "cause"),
    [
        ("board=best", 400, "not a choice for board"),
        ("period=%00", 400, "not a choice for period"),
        ("draw=2", 400, "not a choice for draw"),
        ("page=41", 400, "from 1 to 40"),
        ("page=²", 400, "from 1 to 40"),
        ("day=2026-02-30", 404, "is not a date"),
        ("day=2025-12-31", 404, "begin on 1 January 2026"),
        ("day=2026-06-12", 404, "has not begun anywhere"),
    ],
)
def test_a_wrong_address_is_refused_by_cause(client, query, status, cause):
    response = client.get(f"{BOARD}?{query}")
    assert (response.status_code, cause in words(response)) == (status, True)


@pytest.mark.parametrize("others", [3, 30])
def test_the_number_of_queries_is_fixed(ada_client, client, others, django_assert_num_queries):
    crowd(others)
    table = win_daily(ada_client)
    for visitor, query, queries in [
        (client, "", 4),
        (client, "?board=scores", 4),
        (ada_client, "", 12),
        (ada_client, "?board=wins", 12),
    ]:
        with django_assert_num_queries(queries):
            visitor.get(BOARD + query)
    with django_assert_num_queries(9):
        panel(ada_client, table)
