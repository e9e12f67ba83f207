"""Which game counts in a group, and what sending it does elsewhere."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from game import format_deal
from solitaire_site.common import clock
from solitaire_site.groups.models import FirstTry
from solitaire_site.leaderboard.models import Attempt, Result
from solitaire_site.play.sealed_game import seal
from tests.dailies import DEAL, best_line, par_line, store_daily
from tests.site.groups.family import GROUPS, Visitor, member_of, text_of
from tests.site.players.people import DAY, new_player, play_out
from tests.site.table_client import TableClient

pytestmark = pytest.mark.usefixtures("daily")

HOUR = 3600


@pytest.fixture
def mum():
    return Visitor()


@pytest.fixture
def kitchen(daily, mum):
    return mum.make(nickname="Mum")


def result(visitor, group, query=""):
    (row,) = visitor.rows(group, query=query)
    return re.sub(r"^(\d )?\w+ (You )?| in \d+:\d\d", "", row)


def test_a_win_counts_once_in_each_group_of_its_draw(mum, kitchen):
    office, other_draw = mum.make("Office", "Mum"), mum.make("Club", "Mum", draw=3)
    table = mum.win()
    news = mum.report(table)
    assert [one.get("line") for one in news["groups"]] == [
        "1st of 1 in The Kitchen",
        "1st of 1 in Office",
        None,
    ]
    assert (news["isChanged"], mum.report(table)["isChanged"]) == (True, False)
    assert result(mum, kitchen) == result(mum, office) == "100 moves"
    assert mum.rows(other_draw) == []
    assert result(mum, mum.make("Later", "Mum")) == "100 moves"


@pytest.mark.parametrize("query", ["?scoring=vegas", "?rules=classic", "?challenge=speed"])
def test_any_options_of_the_draw_count_and_use_up_the_try(mum, kitchen, query):
    mum.report(mum.table(query).send("AC-F AH-F give-up"))
    assert not mum.report(mum.win())["isChanged"]
    assert result(mum, kitchen) == "2 cards home"


def test_a_restart_and_a_second_device_leave_the_first_try_standing(mum, kitchen):
    first = mum.table().send("AC-F")
    mum.report(first)
    assert result(mum, kitchen) == "Playing"
    tablet = Visitor()
    tablet.post(mum.link(kitchen))
    assert not tablet.report(tablet.win())["isChanged"]
    mum.report(first, left=True)
    mum.report(play_out(first.send("restart"), best_line()))
    assert result(mum, kitchen) == "1 card home"


def test_a_loss_that_is_taken_back_goes_on_but_an_older_copy_does_not(mum, kitchen):
    table, line = mum.table(), best_line()
    untouched = table.sealed
    before_giving_up = table.send(" ".join(line[:4])).sealed
    mum.report(table.send("give-up"))
    assert not mum.report(before_giving_up)["isChanged"]
    table.sealed = untouched
    assert not mum.report(play_out(table, (line[1], line[0], *line[2:])))["isChanged"]
    table.sealed = before_giving_up
    mum.report(play_out(table, line[4:]))
    assert result(mum, kitchen) == "100 moves"


def test_undone_moves_count_and_help_is_marked(mum, kitchen):
    table = play_out(mum.table().send("draw undo"), best_line())
    helped = seal(table.state._replace(assisted=True))
    assert mum.report(helped)["groups"][0]["cardLine"] == "First to play in The Kitchen"
    assert result(mum, kitchen) == "101 moves With help"
    dad = Visitor().join(kitchen, "Dad")
    dad.report(dad.win(line=par_line()))
    (news,) = mum.report()["groups"]
    assert (news["cardLine"], "leader" in news) == ("2nd of 2, with help", False)


def test_a_game_that_is_left_unfinished_is_lost_when_its_date_is_over(mum, kitchen, server_clock):
    mum.report(mum.table().send("AC-F AH-F"))
    server_clock.skip(25 * HOUR)
    assert result(mum, kitchen, f"?day={DAY}") == "2 cards home"


@pytest.mark.parametrize(("days_late", "counts"), [(3, True), (9, False)])
def test_a_win_made_offline_in_time_may_arrive_late(mum, kitchen, server_clock, days_late, counts):
    table, played = mum.table(), clock.now_ms()
    server_clock.skip(days_late * 24 * HOUR)
    play_out(table, best_line())
    assert not mum.report(table)["isChanged"]
    assert mum.report(table, played=played)["isChanged"] is counts


def test_other_games_do_not_count(mum, kitchen, server_clock):
    yesterday = store_daily(DAY - timedelta(1)).date
    server_clock.skip(-HOUR)  # it is still that date somewhere, but not when she joined
    linked = TableClient(Client(), f"/solitaire/deal/{format_deal(DEAL)}")
    forged = mum.win().state
    games = [
        mum.win(day=yesterday),
        play_out(linked, best_line()),
        mum.table(),
        Visitor(new_player("Bob")).win(),
        seal(forged._replace(game=forged.game._replace(log=forged.game.log[:40]))),
        "1.damaged",
    ]
    assert [mum.report(game)["isChanged"] for game in games] == [False] * len(games)
    in_time = clock.now_ms()
    server_clock.skip(30 * HOUR)
    assert not mum.report(mum.win(), played=in_time)["isChanged"]  # it was dealt too late


def test_one_game_counts_for_one_member(mum, kitchen):
    table = mum.win()
    mum.report(table)
    assert not Visitor().join(kitchen, "Dad").report(table)["isChanged"]


def test_a_report_needs_the_key_that_no_other_site_can_read(mum, kitchen):
    for who in ("", "0" * 16):
        assert mum.report(mum.win(), who=who).status_code == 409
    assert Visitor().report(who=mum.key).status_code == 409
    assert not FirstTry.objects.exists()


def test_reporting_leaves_a_rank_alone_and_tells_no_card(kitchen, ada):
    player = Visitor(ada).join(kitchen, "Ada")
    table = player.table().send("AC-F")
    told = [player.report(table), player.get(kitchen.get_absolute_url()).text]
    assert Attempt.objects.get().is_open
    told += [player.report(play_out(table, best_line()[1:])), player.rows(kitchen)]
    assert Result.objects.get().unranked == ""
    assert not re.search(r"\b[A2-9TJQK][CDHS]-[1-7F]|" + format_deal(DEAL)[:8], str(told))


def test_an_account_brings_what_it_played_on_another_device(kitchen, ada):
    Visitor(ada).win(line=par_line())
    player = Visitor(ada).join(kitchen, "Ada")
    assert result(player, kitchen) == "114 moves"


def test_an_attempt_begun_on_another_device_stays_the_first(kitchen, ada, server_clock):
    first = Visitor(ada).table().send("AC-F")
    server_clock.skip(60)
    player = Visitor(ada).join(kitchen, "Ada")
    player.report(player.win())
    assert result(player, kitchen) == "Playing"
    player.report(play_out(first, best_line()[1:]))
    assert result(player, kitchen) == "100 moves"


def test_the_leader_is_raced_unless_that_is_switched_off(mum, kitchen):
    dad = Visitor().join(kitchen, "Dad")
    assert "leader" not in mum.report(mum.win())["groups"][0]
    leader = dad.report()["groups"][0]["leader"]
    assert (leader["name"], leader["moves"], len(leader["homeSeconds"])) == ("Mum", 100, 52)
    dad.post(f"{kitchen.get_absolute_url()}/settings", nickname="Dad")
    assert "leader" not in dad.report()["groups"][0]


def test_replays_open_under_the_leaderboards_rule(mum, kitchen, ada, server_clock):
    mum.report(mum.win())
    url = f"{kitchen.get_absolute_url()}/replay?day={DAY}&member={member_of(kitchen, 'Mum').pk}"
    dad, stranger = Visitor().join(kitchen, "Dad"), Visitor()
    assert [one.get(url).status_code for one in (mum, dad, stranger)] == [302, 403, 404]
    assert "/replay" not in dad.get(kitchen.get_absolute_url()).text

    # Her own guest's win would show an account the cards that it can still rank with.
    mum.sign_in("Ada")
    mum.post(f"{GROUPS}/is-this-you")
    assert "You have yet to play your ranked attempt" in text_of(mum.get(url).text)
    assert '"log": null' in mum.get("/accounts/download").getvalue().decode()

    server_clock.skip(25 * HOUR)
    assert url in dad.get(f"{kitchen.get_absolute_url()}?day={DAY}").text.replace("&amp;", "&")
    assert dad.get(url, follow=True).request["PATH_INFO"].startswith("/solitaire/replay/")


def test_a_game_without_a_script_counts(mum, kitchen):
    def press(table, action, **headers):
        form = {"game": table.sealed, "action": action}
        return table.read(table.client.post("/solitaire/move", form, headers=headers))

    press(mum.table(), "AC-F", **{"Sec-Fetch-Site": "cross-site"})
    assert mum.rows(kitchen) == []
    table = mum.table()
    for move in best_line():
        press(table, move)
    assert result(mum, kitchen) == "100 moves"


def test_a_guest_in_no_group_gets_nothing_more(mum, kitchen):
    guest = Visitor()
    table = guest.table()
    with CaptureQueriesContext(connection) as queries:
        table.send("draw")
        table.client.post("/solitaire/move", {"game": table.sealed, "action": "draw"})
        pages = [guest.get(url).text for url in ("/solitaire/rules", GROUPS, "/service-worker.js")]
    assert len(queries) == 0
    assert not any("/member" in page for page in [*pages, guest.table().html])
    assert set(guest.client.cookies) == {"csrftoken"}
    assert "/member" in mum.table().html
    assert "/member" in mum.get("/service-worker.js").text
