"""Games with a chosen limit on passes, from the table to the statistics and an account."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Table
from tests.browser.players.conftest import sign_in  # noqa: F401
from tests.browser.stats.history import STATS, open_with, record, stored, texts
from tests.browser.stats.test_keeping import imported
from tests.dailies import DEAL
from tests.site.players.people import new_player


def passes_in(records):
    return [each.get("passes") for each in records]


def test_each_variant_has_its_own_slot_record_and_bests_and_they_travel(page, new_page):
    queries = ["", "?passes=1", "?passes=3", "?draw=3&passes=3", "?draw=3&rules=classic&passes=3"]
    for query in queries:
        Table.dealt(page, DEAL, query).send("draw")
    for query in queries:
        assert Table.dealt(page, DEAL, query).send("give-up").data("moves") == "1"
    open_with(page, STATS)
    assert texts(page, "#bests h3") == [
        "Draw 1 · Standard",
        "Draw 1 in one pass · Standard",
        "Draw 1 in three passes · Standard",
        "Draw 3 in three passes · Standard",
        "Draw 3 · Classic",
    ]
    with page.expect_download() as download:
        page.click("#export")
    export = download.value.path().read_bytes()
    assert passes_in(json.loads(export)["records"]) == [None, 1, 3, 3, None]
    other = open_with(new_page(), STATS)
    assert imported(other, export) == "Added 5 games."
    assert stored(other) == stored(page)


@pytest.mark.parametrize(("query", "passes"), [("?passes=1", 1), ("?draw=3&rules=classic", None)])
@pytest.mark.console_errors("ERR_FAILED /solitaire/move")
def test_a_game_that_another_page_sends_keeps_its_limit(page, query, passes):
    Table.dealt(page, DEAL, query).send("draw")
    page.route("**/solitaire/move", lambda route: route.abort())
    page.click("[data-pile=stock]")
    open_with(page, STATS).get_by_role("button", name="End as a loss").click()
    page.unroute("**/solitaire/move")
    open_with(page, STATS)
    expect(page.locator("#recent").get_by_role("link", name="Review")).to_be_visible()
    assert [(each["result"], each.get("passes")) for each in stored(page)] == [("lost", passes)]


def test_the_limit_follows_an_account_to_another_browser(new_page, sign_in):  # noqa: F811
    ada = new_player("Ada")
    mine, other = sign_in(new_page(), ada), sign_in(new_page(), ada)
    Table.dealt(mine, DEAL, "?passes=3").send("draw", "give-up")
    for page in (mine, other):
        page.goto("/accounts/")
        expect(page.locator("#sync-state")).to_have_text("This browser is up to date.")
    assert passes_in(stored(other)) == [3]


def test_a_leaderboard_shows_no_best_from_a_variant_that_it_does_not_rank(page, db):
    open_with(page, STATS, [record(score=2000), record(score=3000, passes=1)])
    page.goto("/solitaire/leaderboard?board=scores")
    expect(page.locator("main .own-best")).to_have_text("Your best in this browser: 2,000 points.")
