from datetime import date

import pytest
from playwright.sync_api import expect

from game import Game
from tests.browser.audit import violations
from tests.browser.conftest import PHONE
from tests.browser.driver import Table
from tests.dailies import DEAL, best_line, store_daily
from tests.services import wait_for
from tests.solver.coach import cases
from tests.solver.coach.cases import played_to


def open_review(page, game):
    Table.at(page, game)
    page.get_by_role("button", name="Review", exact=True).click()
    page.wait_for_selector("#scrubber[aria-valuetext]")


def from_menu(table, name):
    table.page.get_by_role("button", name="More").click()
    table.page.locator("#menu").get_by_role("button", name=name).click()


def test_a_hint_is_shown_and_spoken_and_a_lost_game_is_rewound(page):
    table = Table.at(page, Game.start(DEAL), plan=best_line()).press("h")
    expect(table.card("AC")).to_have_attribute("data-ui-hinted", "")
    assert table.said.startswith("Move the Ace of clubs up to its foundation. That turns the card")

    table = Table.at(page, played_to(cases.lost_by_bad_luck(), 16))
    from_menu(table, "Can I still win?")
    page.locator(".notice").get_by_role("button", name="Rewind").click()
    expect(page.locator("#table")).to_have_attribute("data-moves", "12")


def test_a_review_is_stepped_through_kept_on_reload_and_tried_from(page):
    open_review(page, cases.lost_by_bad_luck())
    expect(page.locator("h1")).to_have_text("Move 13 lost the game")
    expect(page.locator("h1")).to_be_focused()
    assert violations(page) == []

    page.keyboard.press("End")
    expect(page.locator("#label")).to_have_text("The end")
    expect(page.locator("#try")).to_be_disabled()
    page.get_by_role("button", name="Show that move").click()
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#announcer")).to_contain_text("Before move 12. Winnable in")
    wait_for(lambda: page.evaluate("() => history.state.review.step") == "11", "the step")

    with page.expect_request("**/review") as reloaded:
        page.reload()
    assert reloaded.value.method == "GET"
    page.wait_for_selector("#scrubber[aria-valuetext^='Before move 12']")
    page.get_by_role("button", name="Step forward").click()
    expect(page.locator("[data-card][data-losing]")).to_have_attribute("data-card", "9D")

    page.get_by_role("button", name="Try from here").click()
    page.wait_for_url("**/practice")
    table = Table(page).settle().drag("9H-7").settle()
    expect(page.locator("#table .notice")).to_have_text("That still wins.")
    page.reload()
    assert table.settle().data("moves") == "13"


def test_a_review_fits_a_small_dark_phone_and_goes_back_to_its_game(new_page):
    small = PHONE | {"viewport": {"width": 320, "height": 640}, "color_scheme": "dark"}
    page = new_page(**small)
    open_review(page, cases.dead_end())
    assert violations(page) == []
    assert page.evaluate("() => document.documentElement.scrollWidth") == 320
    page.get_by_role("link", name="Back to the table").click()
    expect(page.locator("#result")).to_contain_text("Assisted")


def test_a_review_waits_out_a_busy_coach(page):
    Table.at(page, cases.never_winnable())
    refusals = []

    def refuse_once(route):
        if refusals or not route.request.headers.get("hx-request"):
            return route.continue_()
        refusals.append(route.request)
        headers = {"Retry-After": "1", "Content-Type": "text/plain"}
        return route.fulfill(status=503, headers=headers, body="The coach is busy just now.")

    page.route("**/solitaire/review", refuse_once)
    page.get_by_role("button", name="Review", exact=True).click()
    page.wait_for_selector("#trouble:text('The coach is busy just now.')")
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator("h1")).to_have_text("This deal could never be won", timeout=20_000)
    expect(page.locator("#trouble")).to_be_empty()


@pytest.mark.django_db(transaction=True)
def test_a_daily_played_again_after_its_solution_is_assisted(page):
    store_daily(date(2026, 3, 10))
    table = Table(page, "/solitaire/2026-03-10").send("draw", "give-up")
    page.locator("#result").get_by_role("button", name="Par solution").click()
    expect(page.locator("h1")).to_have_text("The par line", timeout=20_000)
    # The stored form, which later releases must go on reading.
    assert page.evaluate("() => localStorage['solitaire:1:studied']") == '["2026-03-10"]'
    table = Table(page, "/solitaire/2026-03-10").press("d")
    expect(page.locator("#table")).to_have_attribute("data-assisted", "")
    assert table.data("moves") == "1"
