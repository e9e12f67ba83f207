"""The dialog that resets the statistics, for a guest and for an account."""

import json

import pytest
from playwright.sync_api import expect

from solitaire_site.players import records
from tests.browser import looks
from tests.browser.driver import Table
from tests.browser.stats.endgames import win
from tests.browser.stats.history import STATS, merge, open_with, record, stored, texts
from tests.browser.stats.test_keeping import imported
from tests.browser.table.test_taking_back import end
from tests.dailies import DEAL
from tests.pseudo import english_in
from tests.site.players.people import new_player

pytestmark = pytest.mark.slow


@pytest.fixture
def ada(live_server):
    player = new_player("Ada")
    records.merge(player, [record(), record(result="lost")])
    return player


def opened(page, played):
    expect(open_with(page, STATS).locator("#played")).to_have_text(played)
    return page


def export_first(page):
    with page.expect_download() as download:
        page.click("#reset-export")
    return download.value.path().read_bytes()


def reset(page):
    page.click("#reset-now")
    expect(page.locator("#reset-dialog")).to_be_hidden()


def test_a_guest_exports_resets_and_imports(page):
    open_with(page, STATS, [record(), record(), record(result="playing")])
    other, before = open_with(page.context.new_page(), STATS), page.inner_text("#figures")
    page.click("#reset")
    expect(page.locator("#reset-count")).to_contain_text("Your 2 finished games")
    expect(page.locator("#reset-export")).to_be_focused()
    page.keyboard.press("Escape")
    assert len(stored(page)) == 3
    page.click("#reset")
    exported = export_first(page)
    reset(page)
    for tab in (page, other):
        expect(tab.locator("#played")).to_have_text("1")
    assert texts(page, "#level, #next-reward") == ["1", "Level 3 earns the Fireworks celebration"]
    assert imported(page, exported) == "Added 2 games. 1 was here already."
    expect(page.locator("#figures")).to_have_text(before, use_inner_text=True)


def test_no_table_brings_a_game_back_and_a_seen_solution_stays_seen(page):
    win(page)
    won_at, table = page.url, Table.dealt(page.context.new_page(), DEAL, "?draw=3")
    end(table.send("draw").page, "Give up")
    take_back = table.page.get_by_role("button", name="Take it back")
    expect(take_back).to_be_visible()
    page.evaluate("localStorage['solitaire:1:studied'] = '[\"2026-03-01\"]'")
    open_with(page, STATS).click("#reset")
    reset(page)
    take_back.click()
    expect(table.page.locator("#aside")).to_contain_text("can no longer be taken back")
    Table(page, won_at).settle()
    assert stored(page) == []
    assert page.evaluate("localStorage['solitaire:1:studied']") == '["2026-03-01"]'


def test_an_account_is_reset_everywhere_and_an_import_restores_it(new_page, sign_in, ada):
    home, away = (opened(sign_in(new_page(), ada), "2") for _ in range(2))
    merge(home, [record()])
    home.click("#reset")
    expect(home.locator("#reset-dialog")).to_contain_text("leaderboard results and posts stay")
    exported = export_first(home)
    reset(home)
    expect(home.locator("#nothing-yet")).to_be_visible()
    # That page has yet to hear of the reset.
    assert imported(away, exported) == "Added 3 games."
    away.wait_for_load_state("networkidle")
    opened(away, "3"), opened(home, "2")


def test_a_game_that_came_after_the_export_stops_the_reset_once(page, sign_in, ada):
    opened(sign_in(page, ada), "2").click("#reset")
    assert len(json.loads(export_first(page))["records"]) == 2
    records.merge(ada, [record()])
    page.click("#reset-now")
    expect(page.locator("#reset-said")).to_contain_text("More games have come since your export")
    assert len(json.loads(export_first(page))["records"]) == 3
    reset(page)
    assert stored(page) == []


@pytest.mark.parametrize("address", ["records", "reset-statistics"])
def test_with_no_answer_nothing_is_lost(page, sign_in, ada, address):
    merge(opened(sign_in(page, ada), "2"), [record()])
    page.route(f"**/accounts/{address}", lambda route: route.fulfill(body="<p>Hotel Wi-Fi"))
    page.click("#reset")
    page.click("#reset-now")
    expect(page.locator("#reset-said")).to_contain_text("did not answer")
    assert len(stored(page)) == 3


def test_a_guest_is_told_that_an_accounts_games_stay(page, sign_in, ada):
    opened(sign_in(page, ada), "2").context.clear_cookies()
    opened(page, "2").click("#reset")
    assert texts(page, "#reset-left") == ["2 games belong to an account. Sign in to reset them."]
    expect(page.locator("#reset-now")).to_be_hidden()


def test_the_dialog_is_translated_and_fits_a_small_phone(new_page, sign_in, ada, pseudo_language):
    page = new_page(locale=pseudo_language, viewport={"width": 320, "height": 568})
    opened(sign_in(page, ada), "2").click("#reset")
    export_first(page)
    assert english_in(page.text_content("#reset-dialog")) == []
    assert looks.small_targets(page, "dialog") == looks.cut_off(page, "dialog") == []
    reset(page)
    assert english_in(page.text_content("#transfer-said")) == []
