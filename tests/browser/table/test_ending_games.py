"""No game ends by surprise, and none stays under way against the player's will."""

from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Table
from tests.browser.stats.history import STATS, open_with, record, set_clocks, stored
from tests.dailies import DEAL, store_daily
from tests.tables import game_at


def results(page):
    return sorted(each["result"] for each in stored(page))


def test_dealing_the_daily_that_is_on_the_table_says_so(page, server_clock):
    set_clocks(page, server_clock, "2026-03-11T12:00Z")
    store_daily(date(2026, 3, 11))
    table = Table(page, "/").send("draw")
    page.get_by_role("button", name="New game").click()
    page.check("#choices [value=daily]")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator("#aside")).to_contain_text("This is today’s deal.")
    assert table.data("moves") == "1"


def test_statistics_continue_or_end_each_game_under_way(page):
    url = Table.dealt(page, DEAL).send("draw").page.url
    expired = record(result="playing", challenge="speed")
    open_with(page, STATS, [record(result="playing"), expired])
    rows = page.locator("#games-under-way li")
    expect(rows).to_have_count(2)
    expect(rows.get_by_role("link", name="Continue")).to_have_count(1)
    for left in (1, 0):
        rows.first.get_by_role("button", name="End as a loss").click()
        expect(rows).to_have_count(left)
    assert results(page) == ["abandoned", "lost", "lost"]
    assert Table(page, url).data("moves") == "0"


@pytest.mark.parametrize("by", ["key", "right click"])
def test_one_action_raises_every_safe_card(page, by):
    table = Table.at(page, game_at("1: 2H\n2: AH\n3: AS\n4: [KC] 3H\nstock: 9D"))
    if by == "key":
        table.press("a")
    else:
        page.mouse.click(*table.centre(table.pile("6")), button="right")
    expect(page.locator("#table")).to_have_attribute("data-moves", "3")
    assert table.settle().cards_in("4") == ["3H"]
