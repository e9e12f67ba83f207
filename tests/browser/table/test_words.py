"""What the table's script says by itself, in the pseudo-language."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests import pseudo
from tests.browser.console import OFFLINE
from tests.browser.driver import Table
from tests.browser.launching import launch_chromium
from tests.dailies import DEAL, store_daily
from tests.tables import game_at

WORDS = """(selector) => [...document.querySelectorAll(selector)]
    .flatMap((part) => [part, ...part.querySelectorAll("[aria-label]")])
    .map((part) => `${part.textContent} ${part.ariaLabel ?? ""}`).join(" ")"""
UNTIL_KEPT = """async (url) => {
    for (let tries = 0; tries < 600; tries++) {
        if (await caches.match(url, { ignoreVary: true })) return;
        await new Promise((wake) => setTimeout(wake, 100));
    }
    throw new Error(`${url} was not kept`);
}"""


@pytest.fixture
def page(new_page, pseudo_language):
    return new_page(locale=pseudo_language)


def assert_translated(page, selector):
    words = page.evaluate(WORDS, selector)
    assert words.strip(), selector
    assert pseudo.english_in(words) == []


def test_moves_cards_and_refusals_are_announced_in_the_pages_language_and_only_once(page):
    table = Table.dealt(page, DEAL, "?passes=3")
    for key in ("d", "u", "y", "t", "a", "a", "1", "Enter", "Escape", "b", "p", "p"):
        table.press(key)
        if page.locator("#announcer p").count():
            assert_translated(page, "#announcer")
    table.press("d")
    drew = pseudo.translated("Drew")
    assert page.inner_text("#announcer").count(drew) == 1
    assert_translated(page, ".board, .figures, #aside")


@pytest.mark.console_errors(OFFLINE)
def test_a_game_that_ends_with_no_connection_is_told_in_the_pages_language(page):
    game = game_at("1: KS QH \n 2: KH QS \n foundations: rest", passes=1)
    table = Table.at(page, game, par=20, best=10, grade="Easy").send("QH-F")
    page.click("[data-opens=menu]")
    page.click("#menu [value=give-up]")
    expect(page.locator("#aside .button")).to_be_visible()
    assert_translated(page, "#aside")
    page.click("#aside .button")
    table.settle()
    page.context.set_offline(True)
    table.queue("QS-F")
    expect(page.locator("#aside")).not_to_be_empty()
    assert_translated(page, "#aside, #connection, #grade, .goals")
    table.queue("finish")
    page.click("#sheet summary")
    expect(page.locator("#result .level")).to_be_visible()
    assert_translated(page, "#result, #announcer")


@pytest.mark.slow
def test_a_kept_page_is_not_served_to_a_browser_that_now_asks_for_another_language(
    playwright, chromium, live_server, settings, pseudo_language, tmp_path, console
):
    settings.KEEP_OFFLINE = True
    today = datetime.now(UTC).date()
    store_daily(today)
    url, languages = f"/solitaire/{today}", []
    for language in ("en", "en", pseudo_language):
        options = {"base_url": live_server.url, "timezone_id": "UTC"}
        with launch_chromium(playwright, tmp_path, locale=language, **options) as context:
            page = Table(console.watch(context).pages[0], url).page
            is_copy = page.get_attribute("html", "data-copy") is not None
            languages.append((page.get_attribute("html", "lang"), is_copy))
            page.evaluate(UNTIL_KEPT, url)
    assert languages == [("en", False), ("en", True), (pseudo_language, False)]
