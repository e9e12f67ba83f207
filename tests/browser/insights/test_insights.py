"""A finished game's way to Your play, and from there to a drill."""

import json

import pytest
from playwright.sync_api import expect

from game import Game, Options
from tests.browser.console import OFFLINE
from tests.browser.driver import Table
from tests.browser.insights.pages import (
    SAMPLE,
    keys_of,
    open_insights,
    open_with_history,
    wait_for_summaries,
)
from tests.browser.stats.endgames import win
from tests.browser.stats.history import STATS, open_with
from tests.browser.stats.test_keeping import imported
from tests.browser.test_page_budgets import assert_within_budgets
from tests.dailies import DEAL, best_line
from tests.site.players.people import new_player
from tests.solver.coach import cases
from tests.tables import played

pytestmark = pytest.mark.slow


def watch_requests(page):
    asked = []
    page.context.on("request", lambda one: one.url.endswith("/summary") and asked.append(one))
    return asked


def test_a_win_is_summarised_once_among_tabs_and_is_not_studied(page):
    asked, other = watch_requests(page), page.context.new_page()
    open_insights(other, 0)
    expect(other.locator("#nothing-yet")).to_be_visible()
    win(page)
    other.wait_for_selector("#insights[data-games='1']")
    expect(other.locator("#range-words")).to_contain_text("One game says very little.")
    page.reload()
    Table(page).settle()
    open_insights(other, 1)
    page.wait_for_function("!Object.keys(localStorage).some((key) => key.includes(':due:'))")
    assert (len(asked), keys_of(page, "studied")) == (1, [])


def test_a_game_waits_while_it_can_be_taken_back_and_its_example_while_it_is_replayed(page):
    asked = watch_requests(page)
    game = cases.lost_by_a_mistake()
    table = Table.at(page, cases.played_to(game, 50)).send(game.line[50])
    page.click("[data-opens=menu]")
    page.locator("#menu").get_by_role("button", name="Restart").click()
    table.settle().send("draw")
    open_insights(page, 0)
    expect(page.locator("#waiting")).to_contain_text("you can still go back to it")
    page.wait_for_timeout(300)
    assert asked == []
    page.click("#count-now")
    page.wait_for_selector("#insights[data-games='1']")
    expect(page.locator(".example").first).to_contain_text("playing those cards again")
    assert page.locator(".board").count() == 0
    assert "kept" not in page.locator(".drill").first.get_attribute("href")


def test_a_dead_end_that_an_undo_can_leave_waits_until_the_player_ends_it(page):
    game = cases.dead_end()
    Table.at(page, cases.played_to(game, len(game.line) - 1)).send(game.line[-1])
    open_insights(page, 0)
    expect(page.locator("#waiting")).to_contain_text("you can still go back to it")
    page.click("#count-now")
    page.wait_for_selector("#insights[data-games='1']")
    expect(page.locator("#kinds option:checked")).to_have_text("Draw 3 in three passes")
    assert keys_of(page, "game") == []


@pytest.mark.console_errors(OFFLINE)
def test_a_game_won_offline_is_summarised_whole_when_the_server_has_time(page):
    *earlier, last = best_line()
    table = Table.at(page, played(Game.start(DEAL, Options()), " ".join(earlier)))
    headers = {"Retry-After": "0", "Solitaire-Answer": "1"}
    busy = {"status": 202, "json": {"reason": "busy"}, "headers": headers}
    page.route("**/summary", lambda route: route.fulfill(**busy), times=1)
    asked = watch_requests(page)
    page.context.set_offline(True)
    table.queue(last)
    page.wait_for_selector("#result")
    page.context.set_offline(False)
    wait_for_summaries(page, 1)
    assert len(asked) == 2
    expect(open_insights(page, 1).locator("#games-note")).to_have_text("1 won")


def test_a_guests_summaries_join_an_account_reach_its_other_devices_and_go_with_a_reset(
    new_page, sign_in
):
    player, first = new_player("Ada"), new_page()
    open_with(first, STATS)
    assert imported(first, json.dumps(SAMPLE["export"]).encode()) == "Added 3 games."
    open_insights(sign_in(first, player), 3)
    with first.expect_response(lambda one: one.url.endswith("/summaries") and one.json()["kept"]):
        first.locator("#guest-history button").click()
    second = open_insights(sign_in(new_page(), player), 3)
    open_with(second, STATS).click("#reset")
    with second.expect_download() as download:
        second.click("#reset-export")
    exported = json.loads(download.value.path().read_text())
    assert exported["summaries"] == SAMPLE["export"]["summaries"]
    second.click("#reset-now")
    expect(second.locator("#transfer-said")).to_contain_text("are reset")
    open_insights(first, 0)
    assert keys_of(first, "summary") == keys_of(second, "summary") == []
    assert player.summaries.count() == 0


def test_a_habit_is_shown_on_the_cards_and_drilled_over_days(page):
    open_with_history(page, 30)
    habit = page.locator(".habit").first
    expect(habit.locator(".cost")).to_contain_text("wins in 100")
    expect(habit.locator(".arrows g path").first).to_be_attached()
    assert "Column 7" in habit.get_by_role("img").get_attribute("aria-label")
    expect(habit.locator(".drill-words")).to_contain_text("from your own games")
    habit.locator(".drill").click()
    tried = []
    page.wait_for_selector("#puzzle")
    while cards := page.get_attribute("#puzzle", "data-cards"):
        assert cards not in tried
        tried.append(cards)
        page.click("#give-up")
        page.wait_for_selector("#puzzle[data-answered]")
        page.click(".asking [data-onward]")
        page.wait_for_selector("#puzzle:not([data-answered])")
    assert 1 <= len(tried) <= 3
    open_insights(page, 30)
    expect(habit.locator(".drill-words")).to_contain_text("come back tomorrow")


def test_a_habit_without_puzzles_drills_only_real_questions_and_ends_on_your_play(page):
    frozen = SAMPLE["export"]
    first, second, *_ = frozen["summaries"][0]["mistakes"]
    stops = [first | {"better": "9H-4"}, second | {"better": "TC-3 4C-F"}]
    stops = [stop | {"habit": "giving-up", "played": ""} for stop in stops]
    export = frozen | {"summaries": [frozen["summaries"][0] | {"mistakes": stops}]}
    imported(open_with(page, STATS), json.dumps(export).encode())
    open_insights(page, 1)
    expect(page.locator(".drill-words")).to_have_text("Today: 1 position from your own games.")
    page.click(".drill")
    page.click("#give-up")
    page.click("#puzzle[data-answered] .asking [data-onward]")
    expect(page.locator(".drill-words")).to_have_text("Your own positions come back tomorrow.")
    expect(page.locator(".drill")).to_be_hidden()


@pytest.mark.parametrize("games", [0, 1, 40])
def test_the_page_keeps_the_budgets(new_page, games):
    page = open_with_history(new_page(has_touch=True), games)
    assert_within_budgets(page)
