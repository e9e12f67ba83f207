"""New York's 8 March 2026 has 23 hours, and its 1 November has 25."""

import pytest
from playwright.sync_api import expect

from tests.browser.stats.endgames import untouched_daily
from tests.browser.stats.history import STATS, daily, merge, open_with, set_clocks, texts
from tests.services import wait_for

NEW_YORK = "America/New_York"


def streak(page):
    open_with(page, STATS)
    return texts(page, "#daily-streak, #daily-streak-note")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("eve", "day", "morrow", "offset"),
    [
        ("2026-03-07", "2026-03-08", "2026-03-09", "-04:00"),
        ("2026-10-31", "2026-11-01", "2026-11-02", "-05:00"),
    ],
    ids=["23 hours", "25 hours"],
)
def test_a_daily_begun_in_the_last_minutes_of_an_odd_day_keeps_the_streak(
    new_page, server_clock, eve, day, morrow, offset
):
    page = new_page(timezone_id=NEW_YORK)
    set_clocks(page, server_clock, f"{day}T23:58{offset}")
    table = untouched_daily(page, day).send("KH-F")
    wait_for(lambda: "zone=" in page.evaluate("document.cookie"), "the time zone's cookie")
    assert f'data-day="{day}"' in page.request.get("/solitaire/").text()
    merge(page, [daily(eve)])
    set_clocks(page, server_clock, f"{morrow}T00:03{offset}")
    table.send("KS-F")
    set_clocks(page, server_clock, f"{morrow}T23:59{offset}")
    assert streak(page) == ["2", "Longest 2"]
    page.clock.fast_forward("02:00")
    expect(page.locator("#daily-streak")).to_have_text("0")


@pytest.mark.slow
def test_flying_west_into_yesterday_keeps_the_streak(new_page, server_clock):
    auckland = new_page(timezone_id="Pacific/Auckland")
    set_clocks(auckland, server_clock, "2026-06-11T08:00+12:00")
    untouched_daily(auckland, "2026-06-11").send("KH-F", "KS-F")
    merge(auckland, [daily("2026-06-09"), daily("2026-06-10")])
    luggage = auckland.context.storage_state()
    honolulu = new_page(timezone_id="Pacific/Honolulu", storage_state=luggage)
    for moment in ("2026-06-10T20:00-10:00", "2026-06-12T23:00-10:00"):
        set_clocks(honolulu, server_clock, moment)
        assert streak(honolulu) == ["3", "Longest 3"]


def test_only_dailies_begun_on_their_day_and_won_make_a_streak(page, server_clock):
    set_clocks(page, server_clock, "2026-03-07T12:00Z")
    history = [
        *(daily(f"2026-03-0{day}") for day in (1, 2, 3)),
        daily("2026-03-04", begunDay="2026-03-05"),
        daily("2026-03-05", result="lost"),
        daily("2026-03-06"),
        daily("2026-03-06", draw=3),
    ]
    open_with(page, STATS, history)
    assert texts(page, "#daily-streak, #daily-streak-note") == ["1", "Longest 3"]
