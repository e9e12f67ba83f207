import json
from pathlib import Path

import pytest
from django.db import OperationalError
from playwright.sync_api import expect

from game import count_moves
from solitaire_site.common import clock
from solitaire_site.community.models import Post, Report
from solitaire_site.leaderboard import referee
from solitaire_site.leaderboard.models import Attempt, Result
from tests.browser.console import STRANGERS_ANSWER
from tests.browser.driver import Table
from tests.browser.players.shortcut import win
from tests.dailies import best_line
from tests.site.players.people import PASSWORD, entered, new_player, record

SAMPLE = Path(__file__).parents[2] / "samples" / "account-ledger-1.json"
RECORDS = 'const records = await import("/static/js/records/store.js");'


@pytest.fixture(autouse=True)
def _from_sources(settings):
    """So that `store` reaches the module that the page itself listens to."""
    settings.USE_BUNDLES = False


def sign_up_from_here(page, name):
    page.get_by_role("button", name="You").click()
    page.get_by_role("link", name="Sign in").first.click()
    page.get_by_role("link", name="Create an account").click()
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()
    return Table(page).settle()


def store(page, script, argument=None):
    return page.evaluate(f"async (argument) => {{ {RECORDS} return {script}; }}", argument)


def games_in(page):
    return sorted(int(game["id"], 16) for game in store(page, "records.allRecords()"))


def games_of(player):
    return sorted(int(id_, 16) for id_ in player.records.values_list("game_id", flat=True))


def open_account(page):
    page.goto("/accounts/")
    expect(page.locator("#sync-state")).to_have_text("This browser is up to date.")
    return page


@pytest.mark.console_errors("ERR_FAILED /solitaire/move")
def test_a_visitor_signs_up_wins_is_ranked_and_posts_the_record(page, today):
    moves = count_moves(best_line())
    for name, made in [("Above", moves - 1), ("Below", moves + 1)]:
        entered(new_player(name), day=today, finished=clock.now(), moves_made=made)
    Table(page, f"/solitaire/{today}")
    table = sign_up_from_here(page, "Zoë 李")
    expect(page.locator("#rank")).to_contain_text("This game is ranked.")

    # The first answer is lost on its way back, and the script sends the batch again.
    page.route("**/solitaire/move", lambda route: (route.fetch(), route.abort()), times=1)
    win(table.drag(str(best_line()[0])).settle())
    for place in ("#result-rank", "#rank"):
        expect(page.locator(place)).to_contain_text("2 of 3")
        expect(page.locator(f"{place} bdi")).to_have_text(["Above", "Zoë 李", "Below"])
    result = Result.objects.get(player__username="Zoë 李")

    page.locator("#latest-posts").get_by_role("link", name="Write the first post").click()
    page.get_by_role("radio", name="Record").check()
    page.get_by_label("Your post").fill("Under par <b>at last</b>")
    page.get_by_label("Attach a verified win").select_option(str(result.pk))
    page.get_by_role("button", name="Post").click()
    expect(page.locator(".words")).to_have_text("Under par <b>at last</b>")
    expect(page.get_by_label("Your post")).to_be_empty()
    expect(page.locator(".empty")).to_be_hidden()
    assert result.player.records.get().record["result"] == "won"
    page.get_by_role("link", name="Replay").click()
    page.wait_for_url("**/solitaire/replay/*")


def test_signing_up_mid_game_keeps_the_game_and_says_why_it_is_unranked(page, today):
    Table(page, f"/solitaire/{today}?draw=3").send("draw", "draw")
    table = sign_up_from_here(page, "Ada")
    assert (table.data("moves"), table.game.options.draw) == ("2", 3)
    expect(page.locator("#rank")).to_contain_text("dealt before you signed in")
    table.send("restart")
    expect(page.locator("#rank")).to_contain_text("his game is ranked")
    assert (table.send("draw").data("moves"), Attempt.objects.get().unranked) == ("1", "")


def test_a_guest_sees_their_own_best_beside_the_table_and_on_the_board(page, today):
    win(Table(page, f"/solitaire/{today}"))
    own_best = f"Your best in this browser: {count_moves(best_line())} moves."
    expect(page.locator("#rank")).to_contain_text(own_best)
    page.click("#sheet summary")
    page.locator("#result-rank a").click()
    expect(page.locator("main .own-best")).to_have_text(own_best)


@pytest.mark.slow
@pytest.mark.console_errors("ERR_FAILED /accounts/records", STRANGERS_ANSWER)
def test_records_follow_an_account_and_never_flow_into_another(new_page, sign_in):
    ada, bo, shared = new_player("Ada"), new_player("Bo"), new_page()
    shared.goto("/solitaire/rules")
    store(shared, "records.putRecord(argument)", record(1))

    open_account(sign_in(shared, ada))
    with shared.expect_response("**/accounts/records"):
        store(shared, "records.putRecord(argument)", record(2))
    shared.route("**/accounts/records", lambda route: route.abort())
    store(shared, "records.putRecord(argument)", record(3))
    expect(shared.locator("#sync-state")).to_contain_text("will be sent later")
    shared.unroute("**/accounts/records")
    assert games_of(ada) == [2]

    open_account(sign_in(shared, bo))
    assert (games_in(shared), games_of(bo)) == ([1], [])
    shared.goto("/solitaire/stats")
    shared.get_by_role("button", name="Add them to my account").click()
    expect(shared.locator("#guest-history")).to_contain_text("Added 1 game")

    open_account(sign_in(shared, ada))
    assert (games_in(shared), games_of(ada), games_of(bo)) == ([2, 3], [2, 3], [1])
    phone = open_account(sign_in(new_page(), ada))
    assert games_in(phone) == [2, 3]

    shared.get_by_role("link", name="Sign out").click()
    shared.get_by_label("Take my statistics off this browser").check()
    shared.route("**/solitaire/", lambda route: route.fulfill(content_type="text/html", body="."))
    shared.get_by_role("button", name="Sign out").click()
    shared.wait_for_url("**/solitaire/")
    assert games_in(shared) == []

    phone.get_by_role("link", name="Delete my account").click()
    phone.get_by_label("Password").fill(PASSWORD)
    phone.get_by_role("button", name="Delete my account").click()
    phone.wait_for_function(
        "() => !Object.keys(localStorage).some((key) => key.includes('account'))"
    )
    assert games_in(phone) == [2, 3]


def test_a_ledger_of_the_first_version_still_opens(page, sign_in):
    ada = new_player("Ada", browser_key="00000000000000aa")
    page.goto("/solitaire/rules")
    store(page, "records.mergeRecords(argument)", [record(1), record(2), record(3)])
    page.evaluate(
        "(stored) => Object.assign(localStorage, JSON.parse(stored))", SAMPLE.read_text("utf-8")
    )
    open_account(sign_in(page, ada))
    expect(page.locator("#guest-history")).to_contain_text("holds 1 game")
    assert games_of(ada) == [1, 2]


@pytest.mark.console_errors(
    "422 /solitaire/community/*/reply",
    "ERR_FAILED /solitaire/community/*/reply",
    "502 /solitaire/community/*/reply",
    STRANGERS_ANSWER,
)
def test_posts_are_answered_edited_reported_and_deleted_in_place(page, sign_in):
    bo = new_player("Bo")
    Post.objects.create(author=bo, topic="tip", text="Aces", is_spoiler=True, created=clock.now())
    sign_in(page, new_player("Ada")).goto("/solitaire/community")
    page.evaluate("window.neverReloaded = true")
    expect(page.get_by_text("Aces")).to_be_hidden()
    page.get_by_role("link", name="Reply").click()

    box, send = page.get_by_label("Your reply"), page.get_by_role("button", name="Send reply")
    box.fill("x" * 2001)
    send.click()
    expect(page.locator(".replies .error")).to_contain_text("this has 2,001")
    expect(box).to_have_value("x" * 2001)
    box.fill("Thanks")
    page.get_by_role("link", name="Reply").click()
    expect(box).to_be_focused()
    expect(box).to_have_value("Thanks")
    for failure in (lambda r: r.abort(), lambda r: r.fulfill(status=502, body="<p>Bad gateway")):
        page.route("**/reply", failure, times=1)
        page.locator(".replies .error").evaluate("line => line.replaceChildren()")
        send.click()
        expect(page.locator(".replies .error")).to_contain_text("did not answer")
        expect(box).to_have_value("Thanks")
    send.click()
    expect(page.get_by_role("link", name="1 reply")).to_be_visible()

    page.get_by_role("link", name="Edit").click()
    page.get_by_label("Edit your post").fill("Thank you")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".replies article")).to_be_focused()
    expect(page.locator(".replies .words")).to_have_text("Thank you")
    page.get_by_role("link", name="Report").click()
    page.get_by_role("radio", name="Spam").check()
    page.get_by_role("button", name="Send report").click()
    expect(page.get_by_text("Reported.")).to_be_visible()
    page.get_by_role("link", name="Delete").click()
    page.get_by_role("button", name="Delete post").click()
    expect(page.get_by_role("link", name="Reply", exact=True)).to_be_visible()
    assert (Post.objects.get().author, Report.objects.get().reason) == (bo, "spam")
    assert page.evaluate("window.neverReloaded")


def test_each_account_on_a_shared_browser_has_its_own_daily(page, sign_in, today):
    ada, bo, daily = new_player("Ada"), new_player("Bo"), f"/solitaire/{today}"
    Table(sign_in(page, ada), daily).send("draw", "draw")
    # The first release saved every game under its slot's bare name.
    page.goto("/healthz")
    page.evaluate("""() => {
        const key = Object.keys(localStorage).find((key) => key.includes("@"));
        localStorage[key.split("@")[0]] = localStorage[key];
        localStorage.removeItem(key);
    }""")
    table = Table(sign_in(page, bo), daily)
    assert table.data("moves") == "0"
    table.send("draw").send("restart")
    assert Table(sign_in(page, ada), daily).send("draw").data("moves") == "3"
    assert Attempt.objects.get(player=ada).unranked == ""


def test_a_win_in_an_outage_says_that_it_waits_and_the_browser_delivers_it(
    page, sign_in, today, monkeypatch
):
    def refuse(*_):
        raise OperationalError("connection refused")

    table = Table(sign_in(page, new_player("Ada")), f"/solitaire/{today}")
    with monkeypatch.context() as outage:
        outage.setattr(referee, "_judge", refuse)
        win(table)
        expect(page.locator("#result-rank")).to_contain_text("Your result is waiting")
        table.send("restart").send("draw")
    page.reload()
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => /waiting/.test(key))")
    assert list(Result.objects.values_list("won", "unranked")) == [(True, "")]


def test_a_waiting_result_of_the_first_version_is_still_sent(page):
    stored = json.loads(SAMPLE.with_name("waiting-result-1.json").read_text("utf-8"))
    page.goto("/healthz")
    page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    with page.expect_response("**/solitaire/move") as answer:
        page.goto("/solitaire/stats")
    assert 'data-status="won"' in answer.value.text()


def test_a_deleted_accounts_games_and_imported_ones_are_offered_at_once(page, sign_in):
    ada, bo = new_player("Ada"), new_player("Bo")
    open_account(sign_in(page, ada))
    with page.expect_response("**/accounts/records"):
        store(page, "records.putRecord(argument)", record(1))
    page.goto("/healthz")
    ada.delete()

    sign_in(page, bo).goto("/solitaire/stats")
    page.get_by_role("button", name="Add them to my account").click()
    expect(page.locator("#guest-history")).to_contain_text("Added 1 game")
    store(page, "records.mergeRecords(argument)", [record(2), record(3)])
    page.get_by_role("button", name="Add them to my account").click()
    expect(page.locator("#guest-history")).to_contain_text("Added 2 games")
    assert games_of(bo) == [1, 2, 3]
