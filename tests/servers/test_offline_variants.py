"""A game with a chosen limit on passes, against a real `serve` that is then stopped."""

import pytest
from playwright.sync_api import expect

from tests.browser.console import SERVER_STOPPED
from tests.browser.driver import Table
from tests.hosted import Server
from tests.servers.test_offline import phone, server  # noqa: F401

pytestmark = [pytest.mark.servers, pytest.mark.browser, pytest.mark.slow]

IS_STOCKED = """async () => {
    const today = new Date().toISOString().slice(0, 10);
    const pages = ["winnable?passes=3", "offline", today].map((page) => `/solitaire/${page}`);
    const kept = await Promise.all(pages.map((url) => caches.match(url, { ignoreVary: true })));
    const spares = localStorage["solitaire:1:spares:winnable:1:standard:points:none:3"];
    return kept.every(Boolean) && JSON.parse(spares ?? "{}").tables?.length > 0;
}"""


def deal(page, *labels):
    page.get_by_role("button", name="New game").click()
    page.locator("#choices details").evaluate("details => (details.open = true)")
    for label in labels:
        page.locator("#choices").get_by_label(label, exact=True).check()
    page.get_by_role("button", name="Deal", exact=True).click()


@pytest.mark.console_errors(SERVER_STOPPED)
@pytest.mark.console_errors("ERR_FAILED /solitaire/winnable")
def test_spare_deals_keep_their_limit_and_the_home_page_opens_the_nearest_daily(server, phone):  # noqa: F811
    page = phone.page
    Table(page, "/solitaire/winnable?passes=3")
    phone.wait_until(IS_STOCKED)
    server.kill()

    deal(page, "New deal", "1 pass")
    expect(page.locator("#choices-error")).to_have_text("That deal needs a connection.")
    page.keyboard.press("Escape")
    page.evaluate("window.isSameDocument = true")
    deal(page, "New deal", "3 passes")
    expect(page.locator("html")).to_have_attribute("data-copy", "")
    expect(page.locator("#grade")).to_have_text("Easy")
    assert page.evaluate("window.isSameDocument")
    Table(page).queue(*["draw"] * 24, "redeal", "draw")
    expect(page.locator("#pass dd")).to_have_text("2 of 3")
    page.reload()
    expect(page.locator("#pass dd")).to_have_text("2 of 3")

    page.goto("/")
    expect(page.locator("#play")).to_have_attribute("data-kind", "daily")
    expect(page.locator("#pass")).to_have_count(0)
    page.goto("/solitaire/leaderboard")
    page.get_by_role("link", name="Continue: Winnable deal · Draw 1 in three passes").click()
    with Server(server.site, 1, server.port):
        table = Table(page).settle()
    assert (table.data("moves"), table.data("redeals")) == ("25", "1")
