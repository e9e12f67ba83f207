"""A reset of the statistics, by the real scripts and views. test_converging.py mixes the cases."""

import json
from pathlib import Path

import pytest
from django.db import DatabaseError

from solitaire_site.leaderboard.models import Attempt, Entry, Result
from solitaire_site.players import records
from tests.site.players.browsers import HOUR, Browser, back_up, restore
from tests.site.players.people import DAILY, record, win_daily
from tests.site.table_client import TableClient

pytestmark = pytest.mark.django_db

SAMPLE = Path(__file__).parents[2] / "samples" / "account-ledger-2.json"


@pytest.fixture
def home(node, ada):
    browser = Browser(node, ada)
    browser.play(1)
    browser.sync()
    return browser


@pytest.fixture
def away(node, ada, home):
    browser = Browser(node, ada)
    browser.sync()
    return browser


def agreed(*browsers):
    for browser in browsers * 2:
        browser.sync()
    (games,) = {tuple(browser.games()) for browser in browsers}
    return list(games)


def without_revisions(games):
    return [game | {"revision": None} for game in games]


@pytest.mark.parametrize("fast_by", [0, 400 * HOUR, -400 * HOUR])
def test_an_offline_browser_keeps_only_what_ended_after_the_reset(home, away, fast_by):
    away.fast_by = fast_by
    away.put(2, result="playing"), away.put(3, result="playing"), away.put(4, result="playing")
    away.sync()
    away.put(2, revision=6)
    away.play(5)
    home.reset()
    away.put(3, revision=6)
    away.play(6)
    assert agreed(away, home) == [3, 4, 6]
    assert home.puzzles() == [1, 5, 6]


@pytest.mark.slow
def test_old_games_that_take_several_requests_all_stay_away(home, away):
    away.do("import", [record(number, updatedAt=away.now()) for number in range(10, 620)])
    for number in range(10, 620):
        away.do("reopen", f"{number:016x}")
    home.reset()
    away.sync()
    assert away.games() == []


def test_a_game_played_while_the_clock_was_far_behind_is_kept_once_it_is_right(home, away):
    home.reset()
    away.fast_by = -400 * HOUR
    away.play(2)
    away.fast_by = 0
    assert agreed(away, home) == [2]


def test_a_game_that_was_ended_stays_cleared_if_it_is_taken_back_and_won(home, away):
    away.put(2, result="lost")
    away.sync()
    home.reset()
    away.do("reopen", f"{2:016x}")
    away.put(2, revision=90)
    assert agreed(away, home) == []


def test_a_stale_copy_of_its_ending_does_not_clear_a_game_that_is_under_way_again(home, away):
    home.put(2, result="lost")
    home.sync(), away.sync()
    home.do("reopen", f"{2:016x}")
    home.reset()
    away.go_back_to_serial_numbers()
    assert agreed(away, home) == [2]


def test_a_speed_run_goes_only_if_its_time_was_up(node, home):
    home.put(2, result="playing", challenge="speed")
    node.now += HOUR
    home.put(3, result="playing", challenge="speed")
    home.reset()
    assert home.games() == [3]


def test_the_first_releases_script_obeys_a_reset_and_sends_later_games(home, away):
    home.reset()
    away.play(2)
    away.sync("first ")
    assert away.games() == agreed(home) == [2]


def test_that_scripts_clock_is_not_trusted_to_clear_a_game(home, away):
    away.fast_by = -HOUR
    away.play(2)
    home.reset()
    away.play(3)
    away.finish(away.do("sync", "first records"))
    assert away.refusal == "Your statistics have been reset. Reload this page."
    assert (agreed(home), away.games()) == ([], [1, 2, 3])
    assert agreed(away, home) == [3]


def test_a_reset_outlasts_a_restore_from_before_it(home, away):
    backup = back_up()
    away.play(2)
    home.reset()
    restore(backup)
    assert agreed(home, away) == []


def test_an_export_restores_everything_on_any_device_each_time(node, ada, home, away):
    home.put(2, result="lost", revision=300_007)
    for importer in (home, away, Browser(node, ada)):
        exported = home.reset()
        assert agreed(importer, home, away) == []
        assert importer.do("import", exported) == {"added": 2, "updated": 0, "known": 0}
        assert importer.do("import", exported) == {"added": 0, "updated": 0, "known": 2}
        assert agreed(importer, home, away) == [1, 2]
        assert without_revisions(away.do("look")["records"]) == without_revisions(exported)


def test_old_games_that_are_added_after_a_reset_stay_also_through_a_restore(home):
    long_ago = home.now() - HOUR
    home.reset()
    backup = back_up()
    home.put(2, updatedAt=long_ago)
    assert agreed(home) == [2]
    restore(backup)
    assert agreed(home) == [2]


def test_no_game_is_cleared_that_the_export_could_not_hold(home, away):
    away.play(2)
    away.sync()
    home.finish(home.do("sync", "reset"))
    assert "just sent games" in home.refusal
    assert agreed(home, away) == [1, 2]


def test_a_reset_whose_answer_is_lost_holds_and_is_not_done_twice(home, away):
    request = home.do("sync", "reset")
    home.post(request)
    home.do("lose", request["number"])
    away.play(2)
    away.sync()
    home.post(request)
    assert agreed(home, away) == [2]


def test_a_reset_that_fails_half_way_changes_nothing(home, monkeypatch):
    store, before = records.store, back_up()

    def fail_after(*given):
        store(*given)
        raise DatabaseError

    monkeypatch.setattr(records, "store", fail_after)
    request = home.do("sync", "reset")
    answer = home.client.post(request["path"], request["body"], "application/json")
    assert answer.status_code == 503
    home.do("lose", request["number"])
    monkeypatch.setattr(records, "store", store)
    assert (back_up(), agreed(home)) == (before, [1])


def test_a_reset_leaves_ranks_and_gives_no_second_attempt(daily, home, ada_client):
    win_daily(ada_client)
    held = [list(table.objects.values()) for table in (Attempt, Result, Entry)]
    home.reset()
    assert all(held)
    assert [list(table.objects.values()) for table in (Attempt, Result, Entry)] == held
    assert TableClient(ada_client, DAILY).send("draw").data["unranked"]


def test_the_download_lists_cleared_games_apart_from_the_records(home, ada_client):
    home.reset()
    home.play(2)
    home.sync()
    data = json.loads(ada_client.get("/accounts/download").getvalue())
    assert [game["id"] for game in data["records"]] == [f"{2:016x}"]
    assert data["cleared"] == [{"game_id": f"{1:016x}"}]
    assert data["account"]["statistics_reset"].startswith("2026-06-10T12:00")


def test_a_guests_reset_frees_storage_and_no_table_writes_a_game_back(node):
    guest = Browser(node, None)
    games = [record(number, updatedAt=number) for number in range(1, 301)]
    guest.do("import", games)
    guest.do("storage", {"solitaire:1:game:random": json.dumps({"id": games[0]["id"]})})
    guest.do("reset as a guest")
    assert sum(":record:" in key for key in guest.do("storage", {})) == 101
    guest.put(1, revision=99), guest.put(300, revision=99)
    assert guest.games() == []
    assert guest.do("import", games)["added"] == 300
    assert without_revisions(guest.do("look")["records"]) == without_revisions(games)


def test_a_guests_reset_takes_nothing_from_an_account(node, ada, home):
    guest = Browser(node, None)
    guest.do("import", home.do("look")["records"])
    guest.do("reset as a guest")
    home.account = ""
    home.do("reset as a guest")
    assert agreed(guest.sign_in(ada), home.sign_in(ada)) == [1]


def test_a_blank_in_a_file_clears_nothing(node, ada, home):
    exported = home.reset()
    guest = Browser(node, None)
    guest.do("import", exported)
    guest.do("import", [ada.records.get().record])
    assert guest.games() == [1]


def test_the_frozen_ledger_and_blank_bring_their_reset_to_the_account(node, ada, home):
    browser = Browser(node, ada)
    text = SAMPLE.read_text().replace("00000000000000aa", ada.browser_key)
    browser.do("storage", json.loads(text))
    assert agreed(browser, home) == []
    ada.refresh_from_db()
    assert ada.reset_at == 1_781_092_800_000


@pytest.mark.parametrize("name", ["now", "syncedAt", "resetAt"])
@pytest.mark.parametrize("value", [-1, "1", None, 1.5, 10**30])
def test_an_impossible_time_is_refused_by_name(ada, ada_client, name, value):
    asked = {"version": 1, "account": ada.browser_key, "cursor": 0, "records": [], name: value}
    answer = ada_client.post("/accounts/records", asked, "application/json")
    assert answer.json()["error"] == f"“{name}” must be a whole number."
