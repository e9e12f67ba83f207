import pytest
from playwright.sync_api import expect

from tests.browser.driver import Table
from tests.dailies import DEAL


@pytest.mark.slow
@pytest.mark.console_errors("ERR_INTERNET_DISCONNECTED /*")
def test_the_odds_stay_on_through_moves_an_outage_and_the_next_deal(page):
    table, odds = Table.dealt(page, DEAL), page.locator("#advice[data-topic=odds]")
    switch = page.locator("[name=odds]")
    switch.evaluate("input => input.click()")
    expect(odds).to_be_visible()
    expect(page.locator("#table")).to_have_attribute("data-assisted", "")

    moves = []
    page.on("request", lambda sent: sent.url.endswith("/move") and moves.append(sent))
    table.press("d")
    expect(page.locator("[data-ui-odds]").first).to_be_visible()
    assert len(moves) == 1

    page.context.set_offline(True)
    page.keyboard.press("d")
    expect(page.locator("[data-ui-odds]")).to_have_count(0)
    expect(odds).to_be_hidden()
    page.context.set_offline(False)
    expect(page.locator("#table")).to_have_attribute("data-moves", "2", timeout=20_000)
    expect(page.locator("[data-ui-odds]").first).to_be_visible()

    odds.get_by_role("button", name="Close").click()
    table.press("d")
    expect(odds).to_be_hidden()
    expect(page.locator("[data-ui-odds]").first).to_be_visible()

    Table(page, "/solitaire/random")
    expect(odds).to_be_visible()
    switch.evaluate("input => input.click()")
    expect(odds).to_have_count(0)
