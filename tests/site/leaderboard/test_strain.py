"""Results through outages, restores, wrong clocks and signing in halfway."""

import copy
import json

import pytest
from django.test import Client

from game import Game
from solitaire_site.leaderboard import outbox
from solitaire_site.leaderboard.access import open_attempt
from solitaire_site.leaderboard.models import Attempt, Entry, Result
from solitaire_site.leaderboard.referee import catch_up
from solitaire_site.play.sealed_game import seal, unseal
from solitaire_site.play.state import Kind
from tests.dailies import DEAL, best_line, par_line
from tests.hosted import ROOT
from tests.site.players.people import (
    DAILY,
    DAY,
    HTMX,
    client_of,
    database_down,
    new_player,
    play_out,
    win_daily,
)
from tests.site.table_client import TableClient

pytestmark = pytest.mark.usefixtures("daily")

LINE = best_line()


@pytest.fixture
def table(ada_client):
    return TableClient(ada_client, DAILY)


def stored():
    return list(Result.objects.order_by("id").values_list("won", "unranked"))


def test_a_win_in_an_outage_says_that_it_waits_and_is_stored_once_with_its_time(
    table, server_clock
):
    table.play(LINE[:3])
    with database_down():
        assert "result is waiting" in play_out(table, LINE[3:]).data["said"]
        server_clock.skip(900)
        copy_in_the_browser = table.send("look").data["waiting"].split()[1]
        card = table.client.post("/solitaire/leaderboard/result", {"game": table.sealed})
        assert "result is waiting" in card.text
        outbox.deliver(catch_up)
    assert len(list(outbox.kept())) == 1
    table.sealed = copy_in_the_browser
    assert "waiting" not in table.send("look").data
    outbox.deliver(catch_up)
    assert (stored(), list(outbox.kept())) == ([(True, "")], [])
    assert Result.objects.get().ms < 60_000


@pytest.mark.parametrize("seen_moves", [0, 3])
@pytest.mark.parametrize(
    ("during", "after"),
    [("look", ""), ("restart", "draw hint"), ("restart draw", "restart"), ("look", "restart draw")],
)
def test_a_waiting_win_ranks_whatever_the_player_does_next(
    ada, ada_client, seen_moves, during, after
):
    table = TableClient.at(ada_client, Game.start(DEAL), Kind.RANDOM, player=ada.pk)
    table.sealed = seal(table.state.dealt_to(ada))
    table.play(LINE[:seen_moves])
    with database_down():
        play_out(table, LINE[seen_moves:]).send(during)
    if after:
        table.send(after)
    outbox.deliver(catch_up)
    assert stored() == [(True, "")]


def test_the_review_of_a_waiting_win_leaves_it_ranked(table):
    with database_down():
        play_out(table, LINE)
    table.client.post("/solitaire/review", {"game": table.sealed}, headers=HTMX)
    outbox.deliver(catch_up)
    assert stored() == [(True, "")]


def test_play_again_in_the_batch_of_the_winning_move_keeps_the_win(table):
    play_out(table, LINE[:-1]).send(f"{LINE[-1]} restart")
    assert stored() == [(True, "")]


def test_a_waiting_result_of_the_first_version_is_still_delivered(settings):
    (sealed,) = json.loads((ROOT / "tests/samples/waiting-result-1.json").read_text()).values()
    state = unseal(json.loads(sealed))
    new_player("Ada", pk=state.player, browser_key=state.account)
    (settings.DATA_DIR / "waiting").mkdir()
    (settings.DATA_DIR / "waiting" / f"{state.player}-{state.id}.game").write_text(seal(state))
    outbox.deliver(catch_up)
    assert stored() == [(True, "")]


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("is_first_release", [False, True])
def test_whoever_gets_a_vanished_players_number_gets_none_of_their_games(
    table, ada, server_clock, is_first_release, restarts
):
    if is_first_release:
        table.sealed = seal(table.state._replace(account=""))
    number = ada.pk
    ada.delete()
    server_clock.skip(60)
    bo = client_of(new_player("Bo", pk=number))
    server_clock.skip(60)
    play_out(table.send("restart" if restarts else "look"), LINE)
    assert (table.data["unranked"], stored(), Attempt.objects.count()) == ("deleted", [], 0)
    card = bo.post("/solitaire/leaderboard/result", {"game": table.sealed})
    assert "dealt before you signed in" in card.text


def test_a_game_that_the_first_release_sealed_still_ranks_for_its_player(table):
    table.sealed = seal(table.state._replace(account=""))
    play_out(table.send("restart"), LINE)
    assert stored() == [(True, "")]


@pytest.mark.real_limits
@pytest.mark.parametrize(("seconds", "reason", "entries"), [(0, "too-fast", 0), (30, "", 7)])
def test_a_time_that_no_hand_could_make_is_on_no_list(
    table, server_clock, seconds, reason, entries
):
    table.send(" ".join(LINE[:20]))
    server_clock.skip(seconds)
    table.send(" ".join(LINE[20:]))
    assert (stored(), Entry.objects.count()) == ([(True, reason)], entries)


@pytest.mark.real_limits
def test_the_moves_of_the_finish_need_no_time(table, server_clock):
    game, line = table.game, list(par_line())
    while not game.may_finish:
        game = game.play(line.pop(0))
    table.send(game.line[0])
    server_clock.skip(len(game.line) / 10)
    table.send(" ".join([*game.line[1:], "finish"]))
    assert stored() == [(True, "")]


@pytest.mark.parametrize(("step", "reason"), [(-1, ""), (-60, "clock")])
def test_a_time_that_spans_a_step_back_of_the_clock_does_not_rank(
    table, server_clock, step, reason
):
    table.play(LINE[:3])
    server_clock.skip(step)
    copy.copy(table).send("look")  # throwing that answer away does not help
    server_clock.skip(300)
    play_out(table, LINE[3:])
    assert stored() == [(True, reason)]


def test_a_guests_daily_that_is_played_on_after_signing_up_is_the_attempt(client, ada, rf):
    table = TableClient(client, DAILY).play(LINE[:10])
    client.force_login(ada)
    assert "dealt before you signed in" in table.play(LINE[10:11]).data["said"]
    assert "dealt before you signed in" in copy.copy(table).send("restart").data["said"]
    assert "study" in play_out(table, LINE[11:]).send("ask:study:solution").data
    win_daily(client)
    assert stored() == [(True, "guest"), (True, "not-first")]
    request = rf.get("/")
    request.user = ada
    assert open_attempt(request, DAY) is None


@pytest.mark.parametrize(
    ("as_guest", "signed_in", "reason"),
    [
        ("draw", "restart", ""),
        ("draw", "restart:0123456789abcdef", ""),
        ("look", "look", ""),
        ("draw hint", "restart", "assisted"),
        ("draw", "restart draw undo", "guest"),
    ],
)
def test_a_guests_daily_may_rank_from_its_first_move(client, ada, as_guest, signed_in, reason):
    table = TableClient(client, DAILY).send(as_guest)
    client.force_login(ada)
    play_out(table.send(signed_in), LINE)
    assert stored() == [(True, reason)]


def test_a_guests_game_that_is_sent_without_the_session_stays_a_guests(client, ada):
    table = TableClient(client, DAILY).play(LINE[:3])
    client.force_login(ada)
    table.client = Client()
    play_out(table, LINE[3:])
    assert (stored(), Attempt.objects.count()) == ([], 0)
