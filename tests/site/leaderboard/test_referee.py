import copy
import threading

import pytest
from django.db import connection

from game import DRAW, Game, Options, count_moves, format_deal
from game.score_sheet import score_without_combos
from solitaire_site.leaderboard import referee
from solitaire_site.leaderboard.models import Attempt, Entry, Result
from solitaire_site.play.state import Kind
from tests.dailies import DEAL, best_line, par_line
from tests.site.players.people import DAILY, DAY, HTMX, database_down, play_out, win_daily
from tests.site.table_client import TableClient
from tests.tables import game_at

pytestmark = pytest.mark.usefixtures("daily")

LINE = best_line()


@pytest.fixture
def table(ada_client):
    return TableClient(ada_client, DAILY)


def random_table(client, player, kind=Kind.RANDOM, **choices):
    return TableClient.at(client, Game.start(DEAL, Options(**choices)), kind, player=player.pk)


def reason_stored():
    return Result.objects.get().unranked


def test_a_win_is_stored_by_itself_and_enters_every_board(table, ada):
    play_out(table, LINE)
    result = Result.objects.get()
    assert (result.player, result.day, result.won, result.unranked) == (ada, DAY, True, "")
    assert result.moves_made == count_moves(LINE)
    assert result.replayed().line == LINE
    assert sorted(Entry.objects.values_list("leaderboard", flat=True)) == [
        "daily:2026-06-10:1:0",
        "score:all:1:standard",
        "score:d2026-06-10:1:standard",
        "score:w2026-06-08:1:standard",
        "wins:all",
        "wins:d2026-06-10",
        "wins:w2026-06-08",
    ]


def test_undone_moves_count(table):
    play_out(table.send("draw undo draw undo"), LINE)
    assert Result.objects.get().moves_made == count_moves(LINE) + 2


def test_time_and_score_come_from_the_servers_clock_and_not_from_the_browsers(table, server_clock):
    server_clock.skip(600)  # looking at the table is free
    table.send(f"{LINE[0]}@500000 pause@1")
    server_clock.skip(300)
    play_out(table.send("resume@2"), [f"{move}@3" for move in LINE[1:]])
    result = Result.objects.get()
    assert 300_000 <= result.ms < 330_000
    assert result.score == score_without_combos(table.game, result.ms // 1000) < table.game.score


def test_every_batch_may_be_sent_again(table, server_clock):
    for start in range(0, len(LINE), 10):
        batch = " ".join(map(str, LINE[start : start + 10]))
        table.post(batch)
        server_clock.skip(3)
        table.post("look")
        table.post(batch)
        table.send(batch)
    assert (reason_stored(), table.state.unranked) == ("", "")
    assert Entry.objects.get(leaderboard="wins:all").level == -1


def test_a_retry_may_carry_more_actions(table):
    table.post(str(LINE[0]))
    play_out(table, LINE)
    assert reason_stored() == ""


def test_resending_the_opening_does_not_restart_the_clock(table, server_clock):
    table.post(str(LINE[0]))
    server_clock.skip(100)
    play_out(table, LINE)
    assert Result.objects.get().ms >= 100_000


def test_a_slow_request_that_its_retry_overtook_is_harmless(table):
    slow = copy.copy(table)
    table.play(LINE[:3])
    slow.post(str(LINE[0]))
    play_out(table, LINE[3:])
    assert reason_stored() == ""


def test_a_retry_that_turns_out_differently_is_still_a_retry(table):
    table.play(LINE[:2]).post("draw")
    stored = bytes(Attempt.objects.get().actions)
    Attempt.objects.update(actions=stored[:-2] + b"\x07\x00")  # as if it had gone another way
    play_out(table.send("draw"), LINE[3:])
    assert reason_stored() == ""


def test_looking_at_an_older_game_is_harmless_and_costs_no_query(table, django_assert_num_queries):
    other_tab = copy.copy(table.play(LINE[:2]))
    table.play(LINE[2:6])
    with django_assert_num_queries(0):
        other_tab.send("look")
    play_out(table, LINE[6:])
    assert reason_stored() == ""


def test_peeking_on_a_copy_and_playing_otherwise_is_going_back(table):
    table.post("draw draw draw")
    table.send(str(LINE[0]))
    assert "older copy of the game" in table.data["said"]
    play_out(table, LINE[1:])
    assert reason_stored() == "went-back"
    assert Entry.objects.get().leaderboard.startswith("practice:")


def test_going_back_is_noticed_even_with_the_same_moves(table):
    older = copy.copy(table.play(LINE[:2]))
    table.play(LINE[2:8])
    older.play(LINE[2:4])
    play_out(table, LINE[8:])
    assert (older.state.unranked, reason_stored()) == ("went-back", "went-back")


def test_going_back_from_a_given_up_game_stores_nothing_more(table):
    table.play(LINE[:2]).post("give-up")
    play_out(table, LINE[2:])
    assert (Result.objects.get().won, Entry.objects.count()) == (False, 0)
    assert table.state.unranked == "went-back"


@pytest.mark.parametrize("moves_first", [0, 3])
@pytest.mark.parametrize(("action", "reason"), [("hint", "assisted"), ("link", "link-taken")])
def test_help_on_a_copy_that_is_thrown_away_counts(ada, ada_client, moves_first, action, reason):
    table = random_table(ada_client, ada).play(LINE[:moves_first])
    assert copy.copy(table).send(action).data["unranked"] == reason
    play_out(table, LINE[moves_first:])
    assert reason_stored() == reason


def test_help_in_another_variant_of_the_date_counts(table, ada_client):
    table.play(LINE[:2])
    TableClient(ada_client, f"{DAILY}?draw=3").send("draw").send("hint")
    play_out(table, LINE[2:])
    assert reason_stored() == "assisted"


def test_help_outside_the_table_counts_until_the_game_is_over(table):
    referee.note_help(table.play(LINE[:2]).state)
    play_out(table, LINE[2:])
    assert reason_stored() == "assisted"


def test_a_link_or_a_review_after_the_win_leaves_it_ranked(table):
    play_out(table, LINE).send("link:replay")
    referee.note_help(table.state)
    assert (reason_stored(), Attempt.objects.get().unranked, table.state.unranked) == ("", "", "")


def test_the_first_attempt_begun_is_the_ranked_one_even_if_abandoned(table, ada_client):
    TableClient(ada_client, DAILY)  # opened, but not begun
    table.play(LINE[:1])
    second = win_daily(ada_client, "?draw=3", best_line(3))
    assert second.data["unranked"] == "not-first"
    assert Entry.objects.get().leaderboard == "practice:2026-06-10:3:0"
    play_out(table, LINE[1:])
    assert Result.objects.get(draw=1).unranked == ""


def test_giving_up_before_a_move_spends_the_date(table, ada_client):
    table.send("give-up")
    assert win_daily(ada_client).state.unranked == "not-first"


def test_a_restart_is_unranked_and_so_is_the_game_that_it_left(table):
    left = copy.copy(table)
    play_out(table.send("draw restart"), LINE)
    play_out(left, LINE)
    assert list(Result.objects.values_list("unranked", flat=True)) == ["restarted"] * 2


def test_restarting_an_untouched_deal_costs_nothing(table):
    play_out(table.send("restart"), LINE)
    assert reason_stored() == ""


def test_a_random_deal_cannot_be_doubled_by_restarting_before_the_first_move(ada, ada_client):
    table = random_table(ada_client, ada)
    twin = copy.copy(table).send("restart")
    table.send("draw draw")
    play_out(twin, LINE)
    assert reason_stored() == "not-first"


@pytest.mark.parametrize("peek", ["draw", "draw restart", "give-up"])
def test_peeking_at_such_a_double_unranks_the_first_game(ada, ada_client, peek):
    table = random_table(ada_client, ada)
    twin = copy.copy(table).send("restart")
    table.play(LINE[:1])
    twin.send(peek)
    assert table.play(LINE[1:2]).state.unranked == "played-twice"


@pytest.mark.parametrize(
    ("kind", "reason"), [(Kind.RANDOM, ""), (Kind.WINNABLE, ""), (Kind.PRACTICE, "practice")]
)
def test_deals_that_the_site_dealt_rank(ada, ada_client, kind, reason):
    play_out(random_table(ada_client, ada, kind), LINE)
    assert (reason_stored(), Entry.objects.count()) == (reason, 0 if reason else 6)


def test_a_pasted_deal_is_unranked_and_spends_the_date_whose_cards_it_has(ada_client):
    pasted = TableClient(ada_client, f"/solitaire/deal/{format_deal(DEAL)}").send("draw")
    assert "chosen or pasted" in pasted.data["said"]
    assert win_daily(ada_client).state.unranked == "not-first"


def test_a_date_that_is_over_everywhere_is_practice(table, server_clock):
    table.play(LINE[:2])
    server_clock.skip(24 * 3600 + 1)
    play_out(table, LINE[2:])
    assert reason_stored() == "day-over"


def test_a_vegas_game_ranks_by_the_points_of_its_line(ada_client):
    table = win_daily(ada_client, "?scoring=vegas")
    result = Result.objects.get()
    assert (table.game.score, result.unranked) == (208, "")
    assert result.score > 3000


@pytest.fixture
def dead_end(ada_client):
    table = TableClient(ada_client, f"{DAILY}?draw=3&rules=classic")
    while not table.game.ending:
        position = table.game.position
        raised = [move for move in position.legal_moves() if str(move).endswith("-F")]
        useful = [move for move in position.legal_moves() if _makes_progress(position, move)]
        stock = [DRAW] if position.stock else ["redeal"] * bool(position.redeals_left)
        table.play((stock or raised or useful)[:1])
    return table


def test_the_replay_of_a_dead_end_asks_before_it_costs_the_rank(dead_end):
    assert "can still rank" in dead_end.send("link:replay").data["said"]
    assert ("replay" in dead_end.data, Attempt.objects.get().is_open) == (False, True)
    assert "replay" in dead_end.send("unrank").send("link:replay").data
    assert Attempt.objects.get().unranked == "gave-up"


def test_a_dead_end_is_stored_only_when_no_undo_is_left(dead_end):
    for _ in range(3):
        assert not Result.objects.exists()
        dead_end.send("undo").send("redo")
    assert (Result.objects.get().won, reason_stored()) == (False, "")


def _makes_progress(position, move):
    after = position.play(move)
    hidden = [sum(len(column.hidden) for column in p.columns) for p in (position, after)]
    return len(after.waste) < len(position.waste) or hidden[1] < hidden[0]


def test_the_finish_is_replayed_too(table):
    line = list(par_line())
    while not table.game.may_finish:
        play_out(table, [line.pop(0) for _ in range(10)])
    table.post("finish")
    table.send("finish")
    assert (Result.objects.get().won, reason_stored(), table.state.unranked) == (True, "", "")


def test_a_log_that_does_not_lead_to_the_win_is_not_stored(ada, ada_client):
    table = TableClient.at(ada_client, game_at("1: KS\nfoundations: rest"), player=ada.pk).send(
        "KS-F"
    )
    assert (table.state.unranked, Result.objects.count()) == ("unverified", 0)


def test_a_suspended_player_does_not_rank(table, ada):
    ada.is_suspended = True
    ada.save()
    play_out(table, LINE)
    assert (reason_stored(), Entry.objects.count()) == ("suspended", 0)


def test_a_deleted_players_game_plays_on_and_leaves_nothing(table, ada):
    table.play(LINE[:2])
    ada.delete()
    assert play_out(table, LINE[2:]).data["status"] == "won"
    assert (Result.objects.count(), Attempt.objects.count()) == (0, 0)


def test_the_game_plays_on_while_the_database_is_down_and_still_ranks(table):
    with database_down():
        table.play(LINE[:3])
    table.play(LINE[3:5])
    with database_down():
        table.play(LINE[5:9])
    play_out(table, LINE[9:])
    assert reason_stored() == ""


@pytest.mark.parametrize("route", ["move", "leaderboard/result"])
def test_a_win_during_an_outage_is_stored_later_with_its_own_time(table, server_clock, route):
    table.play(LINE[:3])
    with database_down():
        play_out(table, LINE[3:])
    server_clock.skip(900)
    table.client.post(
        f"/solitaire/{route}", {"game": table.sealed, "actions": "look"}, headers=HTMX
    )
    assert reason_stored() == ""
    assert Result.objects.get().ms < 60_000


def test_a_ranked_move_takes_three_queries_in_one_transaction(table, django_assert_num_queries):
    table.play(LINE[:1])
    with django_assert_num_queries(3 + 2):
        table.send(str(LINE[1]))


def test_a_guests_win_makes_no_query(client, django_assert_num_queries):
    table = TableClient(client, DAILY)
    with django_assert_num_queries(0):
        play_out(table, LINE)


@pytest.mark.django_db(transaction=True)
def test_the_last_move_sent_four_times_at_once_gives_one_result(table, client):
    play_out(table, LINE[:-1])
    answers = []

    def send():
        twin = TableClient(type(client)())
        twin.sealed = table.sealed
        answers.append(twin.send(str(LINE[-1])).state.unranked)
        connection.close()

    threads = [threading.Thread(target=send) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (answers, reason_stored()) == ([""] * 4, "")
    assert Entry.objects.get(leaderboard="wins:all").level == -1
