from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.driver import Table
from tests.browser.stats.endgames import untouched_daily, win
from tests.browser.stats.history import daily, merge, open_with, set_clocks
from tests.dailies import store_daily

TODAY, TOMORROW = date(2026, 3, 11), date(2026, 3, 12)


@pytest.fixture
def late(page, server_clock):
    """Two minutes before the end of a Wednesday."""
    set_clocks(page, server_clock, "2026-03-11T23:58:10Z")


def pass_midnight(page, server_clock):
    server_clock.skip(120)
    page.clock.fast_forward("02:00")


def test_after_a_win_the_page_shows_the_result_the_week_and_the_streak(page, late):
    untouched_daily(page, "2026-03-11").send("KH-F")
    expect(page.locator("#first-steps")).to_be_visible()
    merge(page, [daily("2026-03-10")])
    Table(page).send("KS-F")
    Table(page, "/")
    expect(page.get_by_role("heading", name="Solitaire #70")).to_be_visible()
    expect(page.locator("#result")).to_contain_text("Next daily in 2 min")
    expect(page.locator("#streak")).to_have_text("Streak 2")
    marks = page.locator("#week i").evaluate_all("days => days.map(day => day.dataset.mark)")
    assert marks == ["", "won", "under-par", "", "", "", ""]
    expect(page.locator("#first-steps")).to_be_hidden()


def test_the_bare_address_opens_the_draw_last_chosen_and_not_that_of_a_link(page, late):
    store_daily(TODAY)
    Table(page, "/solitaire/2026-03-11?draw=3")
    assert Table(page, "/").game.options.draw == 1
    page.get_by_role("button", name="About this deal").click()
    page.get_by_role("link", name="Draw 3").click()
    page.wait_for_url("**draw=3")
    assert Table(page, "/").game.options.draw == 3


def test_an_untouched_tab_turns_to_the_new_day(page, server_clock, late):
    store_daily(TODAY)
    store_daily(TOMORROW)
    Table(page, "/solitaire/?draw=3")
    pass_midnight(page, server_clock)
    page.wait_for_url("**/solitaire/2026-03-12?draw=3")


def test_a_game_under_way_stays_past_midnight_and_through_a_reload(page, server_clock, late):
    store_daily(TODAY)
    store_daily(TOMORROW)
    table = Table(page, "/solitaire/").send("draw")
    pass_midnight(page, server_clock)
    expect(page.locator("#aside")).to_contain_text("A new daily is ready")
    page.reload()
    assert table.settle().data("moves") == "1"


def test_a_month_of_wins_earns_a_trophy(page):
    february = [daily(f"2026-02-{day:02}", best=119) for day in range(1, 29)]
    open_with(page, "/solitaire/archive?month=2026-02", february[:-1])
    expect(page.locator("#trophy")).to_be_hidden()
    expect(page.locator(".day").first.locator(".star.met")).to_have_count(2)
    open_with(page, "/solitaire/archive?month=2026-02", february[-1:])
    expect(page.locator("#trophy")).to_be_visible()


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_a_small_screen_shows_what_to_do_next(new_page, size):
    page = new_page(**PHONE | {"viewport": dict(zip(("width", "height"), size, strict=True))})
    win(page, "2026-03-11")
    for name in ("Share", "Review", "Next deal"):
        expect(page.locator("#result .lead > :visible", has_text=name)).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="New game").click()
    page.get_by_text("More options").click()
    expect(page.get_by_role("button", name="Deal", exact=True)).to_be_in_viewport(ratio=1)
    expect(page.locator("#choices").get_by_text("Draw 3", exact=True)).to_be_visible()


@pytest.mark.slow
def test_a_win_outlasts_a_second_try_that_is_left_or_lost(page, late):
    untouched_daily(page, "2026-03-11").send("KH-F", "KS-F")
    for second_try in (["restart"], ["restart", "draw", "give-up"]):
        Table(page).send(*second_try)
        assert Table(page, "/").data("status") == "won", second_try
        page.goto("/solitaire/stats")
        assert Table(page, "/solitaire/2026-03-11").data("status") == "won"
    Table(page).send("restart", "draw")
    assert Table(page, "/").data("moves") == "1"


def test_yesterdays_result_says_that_todays_deal_is_waiting(page, late):
    untouched_daily(page, "2026-03-10").send("KH-F", "KS-F")
    expect(page.locator("#next-daily")).to_have_text("Today’s deal is ready.")
