from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Table
from tests.browser.stats.history import daily, open_with, record, set_clocks, texts
from tests.dailies import store_daily

ARCHIVE = "/solitaire/archive"


def test_each_date_shows_the_best_that_became_of_it(page):
    history = [
        daily("2026-03-01", moves=119),
        daily("2026-03-01", result="lost"),
        daily("2026-03-02", moves=120, begunDay="2026-04-20"),
        daily("2026-03-03", moves=100, assisted=True),
        daily("2026-03-04", result="playing"),
        record(kind="practice", day="2026-03-05"),
    ]
    open_with(page, f"{ARCHIVE}?month=2026-03", history)
    days = page.locator(".day").all()[:5]
    assert ["".join(day.locator(".unseen").all_text_contents()) for day in days] == [
        "1 March: won under par, 2 stars",
        "2 March: won, 1 star",
        "3 March: won, 1 star",
        "4 March: played",
        "5 March",
    ]
    assert [day.locator(".star.met").count() for day in days] == [2, 1, 1, 0, 0]


@pytest.mark.parametrize(
    ("moment", "wait"),
    [("2026-03-08T00:30:10-05:00", "22 h 30 min"), ("2026-11-01T00:30:10-04:00", "24 h 30 min")],
    ids=["23 hours", "25 hours"],
)
def test_the_next_deal_comes_at_midnight_on_a_day_of_odd_length(
    new_page, server_clock, moment, wait
):
    page = new_page(timezone_id="America/New_York")
    set_clocks(page, server_clock, moment)
    open_with(page, ARCHIVE)
    assert texts(page, "#countdown") == [f"Next daily in {wait}"]
    assert page.get_attribute("[aria-current=date]", "href") == f"/solitaire/{moment[:10]}"


@pytest.mark.parametrize(
    ("zone", "moment", "today"),
    [
        ("Asia/Tokyo", "2026-03-31T20:00Z", "2026-04-01"),
        ("America/Los_Angeles", "2026-04-01T02:00Z", "2026-03-31"),
    ],
)
def test_a_first_visit_ends_on_the_browsers_own_today(new_page, server_clock, zone, moment, today):
    page = new_page(timezone_id=zone)
    set_clocks(page, server_clock, moment)
    page.goto(ARCHIVE, wait_until="commit")
    page.wait_for_selector(f"#archive[data-month='{today[:7]}'] #months li")
    expect(page.locator(".day[href]").last).to_have_attribute("href", f"/solitaire/{today}")


def test_a_clock_that_runs_ahead_is_offered_no_unopened_date(page, server_clock):
    set_clocks(page, server_clock, "2026-03-10T05:00Z")
    page.clock.set_system_time("2026-03-20T05:00Z")
    open_with(page, ARCHIVE)
    assert page.locator(".day[href]").count() == 10


def test_at_midnight_a_daily_offers_the_next_day_and_keeps_its_game(page, server_clock):
    store_daily(date(2026, 3, 8))
    set_clocks(page, server_clock, "2026-03-08T23:58:10Z")
    table = Table(page, "/solitaire/?draw=3").send("draw")
    next_day = page.get_by_role("link", name="Next day: 9 Mar")
    expect(next_day).to_be_disabled()
    expect(page.locator("#countdown")).to_have_text("Next daily in 2 min")
    page.clock.fast_forward("02:00")
    expect(next_day).to_have_attribute("href", "/solitaire/2026-03-09?draw=3")
    expect(page.locator("#countdown a")).to_have_text("Today’s deal is ready.")
    assert table.data("moves") == "1"
