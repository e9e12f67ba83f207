"""The statistics show what a player has, and both pages fit every screen."""

from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser import looks
from tests.browser.stats.history import STATS, daily, many_games, open_with, record, texts
from tests.dailies import store_daily

ARCHIVE = "/solitaire/archive?month=2026-03"
KEEPING = "Keeping your games"


@pytest.mark.parametrize(
    ("history", "figures", "sections"),
    [
        pytest.param([], [], ["Your first win is waiting"], id="nothing"),
        pytest.param(
            [record(kind="practice")],
            [],
            ["Your first win is waiting", "Recent games"],
            id="practice",
        ),
        pytest.param([record(result="playing")], ["Played"], ["Under way"], id="under way"),
        pytest.param([record(result="lost")], ["Played"], ["Recent games"], id="a loss"),
        pytest.param(
            [daily("2026-03-01", goals=["quick"])],
            ["Played", "Wins", "Average time", "Average moves", "Daily streak"],
            ["Stars", "Dailies of 2026", "Recent games"],
            id="a win",
        ),
        pytest.param(
            [record(scoring="vegas", result="lost", score=-7), record()],
            ["Played", "Wins", "Win rate", "Average time", "Average moves", "Bankroll"],
            ["Personal bests", "Recent games"],
            id="Vegas",
        ),
    ],
)
def test_a_section_shows_once_it_has_something_to_say(page, history, figures, sections):
    open_with(page, STATS, history)
    assert texts(page, "#totals dt:visible") == figures
    assert texts(page, "#stats h2:visible") == [*sections, KEEPING]
    assert "0 of" not in page.inner_text("main")
    assert page.locator(".primary:visible").count() <= 1


def test_only_the_years_that_were_played_are_offered(page):
    open_with(page, STATS, [daily("2026-03-01"), daily("2028-02-29", result="lost")])
    shown = "#year-heading, #months b, #legend li:visible"
    assert texts(page, shown) == ["Dailies of 2028", "February", "Played"]
    page.click("#year-before")
    assert texts(page, shown) == ["Dailies of 2026", "March", "Won"]
    expect(page.locator("#year-before")).to_be_disabled()


def test_levels_explain_themselves_at_a_tap(page):
    open_with(page, STATS, [record()])
    page.click("text=How levels work")
    expect(page.locator("#experience")).to_be_in_viewport()


@pytest.mark.slow
@pytest.mark.parametrize("url", [STATS, ARCHIVE])
def test_nothing_is_small_or_cut_off(page, url):
    store_daily(date(2026, 3, 8))
    open_with(page, url, [*many_games(600, date(2026, 4, 20), 100), record(result="playing")])
    for width, height in looks.SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for is_large in (False, True):
            page.evaluate(
                "(on) => document.documentElement.toggleAttribute('data-large-print', on)", is_large
            )
            page.evaluate("dispatchEvent(new Event('resize'))")
            assert looks.smallest_text(page, "main")[0] >= 12
            assert looks.small_targets(page, "main") == looks.cut_off(page, "main") == []
