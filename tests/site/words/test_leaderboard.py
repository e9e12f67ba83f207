"""The leaderboard, its panels and the referee's notices in the pseudo-language."""

import re

import pytest
from django.test import Client
from django.utils import translation

from solitaire_site.common.words import spoken
from solitaire_site.leaderboard.models import Attempt, Result, Unranked, why_unranked
from solitaire_site.players.models import Player
from tests.dailies import best_line, store_daily
from tests.pseudo import english_in, translated
from tests.site.players.people import (
    DAILY,
    DAY,
    HTMX,
    NOON,
    database_down,
    entered,
    new_player,
    play_out,
    win_daily,
)
from tests.site.players.reading import assert_says, words_on
from tests.site.table_client import TableClient

BOARD = "/solitaire/leaderboard"


@pytest.fixture(autouse=True)
def _daily(db, server_clock):
    server_clock.set(NOON)
    store_daily(DAY)


@pytest.fixture
def crowd():
    for number in range(30):
        entered(new_player(f"Гість {number + 100}"), moves_made=90 + number**2, score=9000 - number)


def panel(client, table, place):
    return client.post(f"{BOARD}/{place}", {"game": table.sealed}, headers=HTMX)


def assert_announces(table, english):
    assert translated(english) in table.data["said"]
    assert english_in(table.data["said"]) == []


@pytest.mark.parametrize(
    ("query", "english"),
    [
        ("", "Classic draw 3"),
        ("list=practice", "No practice wins"),
        ("day=2026-01-02", "Nobody ranked"),
        ("board=scores", "Rule book"),
        ("board=wins", "Play a deal"),
        ("passes=1", "do not rank"),
    ],
)
def test_an_empty_leaderboard(guest, query, english):
    assert_says(guest.get(f"{BOARD}?{query}"), english)


def test_a_full_leaderboard(ada, member, crowd):
    entered(ada, moves_made=900)
    for query, english in [
        ("", "Your bar is gold."),
        ("page=2", "Replays open at"),
        ("page=3", "ends before this page"),
        ("board=scores", "Replay of Гість 100’s game"),
        ("board=wins", "Ranked games won"),
    ]:
        assert_says(member.get(f"{BOARD}?{query}"), english)


def test_the_histogram_is_drawn_alike_in_every_language(guest, crowd):
    def coordinates(client):
        figure = client.get(BOARD).text.partition("<figure")[2]
        return re.findall(r' (?:[xy][12]?|width|height)="([^"]+)"', figure)

    assert any("." in each for each in coordinates(guest))
    assert coordinates(guest) == coordinates(Client())


def test_a_name_stays_text_within_a_message(ada, guest):
    entered(ada)
    Player.objects.update(username='"><i>%(name)s')
    assert words_on(guest.get(f"{BOARD}?board=scores")).count('"><i>%(name)s') == 2


def test_the_panels_before_anybody_has_won(guest, member):
    assert_says(panel(guest, TableClient(guest, DAILY), "result"), "Leaderboard")
    assert_says(
        panel(member, TableClient(guest, DAILY).send("draw"), "beside"), "before you signed in"
    )
    limited = TableClient(member, f"{DAILY}?draw=3&passes=3")
    assert_says(panel(member, limited, "beside"), "uses up your ranked attempt")
    table = TableClient(member, DAILY)
    assert_says(panel(member, table, "beside"), "This game is ranked")
    assert_says(panel(member, table.send("give-up"), "result"), "Only wins rank.")


def test_the_panels_with_ranks(guest, member, crowd):
    table, shuffled = TableClient(member, DAILY), TableClient(guest, "/solitaire/random")
    assert_says(panel(member, table, "beside"), "Undone moves count")
    assert_says(panel(guest, table, "result"), "90 moves lead")
    assert_says(panel(guest, shuffled, "result"), "9 000 points lead today")
    assert_says(panel(guest, shuffled, "beside"), "Today’s best scores")
    play_out(table, best_line())
    assert_says(panel(member, table, "result"), "which leaves out combos")
    assert_says(panel(member, table, "beside"), "of 31")
    assert_says(panel(member, win_daily(member), "result"), "It is listed as practice.")
    guest.force_login(new_player("Бо"))
    assert_says(panel(guest, table, "result"), "dealt to another account")


def test_every_reason(pseudo_language):
    with translation.override(pseudo_language):
        said = {spoken(why_unranked(key)) for key in [*Unranked, "of-a-later-one"]}
    assert (len(said), english_in(" ".join(said))) == (len(Unranked) + 1, [])


def test_the_referees_notice_alone_and_after_another(member):
    TableClient(member, DAILY).send("draw")
    assert_announces(TableClient(member, DAILY).send("draw"), "only your first attempt")
    table = TableClient(member, "/solitaire/random").send("link")
    assert_announces(table, "link was taken")
    assert translated("will not be ranked. Unranked: the deal’s link") in table.html


def test_a_result_that_waits_is_stored_as_data(member):
    table = play_out(TableClient(member, DAILY), best_line()[:-1])
    with database_down():
        assert_announces(table.send(str(best_line()[-1])), "Your result is waiting")
        assert_says(panel(member, table, "result"), "Your result is waiting")
    member.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    assert "Your rank: 1 of 1" in panel(member, table, "result").text


def test_an_open_attempt_and_giving_it_up(guest, member):
    def solution():
        return member.post("/solitaire/solution", {"game": over.sealed})

    over = TableClient(guest, DAILY).send("give-up")
    assert_says(solution(), "You have yet to play")
    table = TableClient(member, f"{DAILY}?draw=3").send("draw")
    assert_says(solution(), "(Draw 3) is still open")
    Attempt.objects.update(options=None)
    assert_says(solution(), "is still open")
    assert_announces(table.send("forfeit"), "You gave up your ranked attempt")
    assert_announces(table.send("forfeit"), "You have no ranked attempt open")
    assert_says(member.post(f"{BOARD}/give-up", {"day": DAY}, follow=True), "You gave up your")
    assert_says(guest.post(f"{BOARD}/give-up", {"day": DAY}), "No such attempt")


def test_a_replay_that_is_refused(ada, guest):
    assert_says(guest.get(f"{BOARD}/replay/{'0' * 16}"), "No such entry")
    entered(ada)
    assert_says(guest.get(f"{BOARD}/replay/{Result.objects.get().game_id}"), "No spoilers")
