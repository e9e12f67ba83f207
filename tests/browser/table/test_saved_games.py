import json
import re
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game import format_deal
from solitaire_site.play.sealed_game import unseal
from tests.browser.console import OFFLINE, TIMED_OUT
from tests.browser.driver import Table
from tests.dailies import DEAL, store_daily
from tests.tables import game_at

SAMPLE = Path(__file__).parents[2] / "samples" / "table-storage-1.json"
RANDOM = "/solitaire/random"
KEY = "solitaire:1:game:random:1:standard:points:none"
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def results(page):
    return page.evaluate(
        """async () => (await import("/static/js/records/store.js"))
            .allRecords().map((record) => record.result).sort()"""
    )


@pytest.mark.console_errors(TIMED_OUT)
def test_a_closed_tab_resumes_with_its_cards_undo_history_score_and_clock(page, server_clock):
    page.clock.install()
    table = Table.dealt(page, DEAL).send("AC-F", "AH-F", "draw", "undo")
    server_clock.skip(500)
    page.clock.fast_forward(70_000)
    before, url = table.game, page.url
    page.goto("/healthz")
    page.clock.fast_forward(300_000)
    table = Table(page.context.new_page(), url)
    assert table.game._replace(elapsed_ms=0) == before._replace(elapsed_ms=0)
    assert 70 <= table.game.seconds < 100
    assert table.press("y", "u", "u").game.line == ("AC-F",)


def test_a_saved_game_is_played_on_before_the_server_answers(page, slow_connection):
    table = Table(page, RANDOM).press("d")
    drawn, connection = table.cards_in("waste"), slow_connection()
    page.reload()
    assert table.cards_in("waste") == drawn
    page.keyboard.press("d")
    assert len(table.cards_in("waste")) == 2
    connection.open()
    assert table.settle().data("moves") == "2"


def test_a_game_saved_without_its_layout_waits_unseen_and_then_takes_the_keys(
    page, slow_connection
):
    table = Table(page, RANDOM).press("d")
    page.goto("/healthz")
    page.evaluate("k => localStorage[k] = localStorage[k].replace('layout', 'other')", KEY)
    connection = slow_connection()
    page.goto(RANDOM)
    expect(page.locator("#table")).to_have_attribute("inert", "")
    expect(page.locator("#table [data-card]").first).to_be_hidden()
    page.keyboard.press("d")
    connection.open()
    expect(page.locator("#table")).to_have_attribute("data-moves", "2")
    assert table.settle().game.line == ("draw", "draw")


def test_input_before_the_script_has_arrived_is_played(page):
    held = []
    page.route(re.compile(r"/table(/main)?\.js$"), lambda route: held.append(route))
    page.goto(f"/solitaire/deal/{''.join(DEAL)}", wait_until="commit")
    table = Table(page)
    expect(table.card("AC")).to_be_visible()
    table.click(table.card("AC"))
    page.keyboard.press("d")
    held[0].continue_()
    expect(page.locator("#table")).to_have_attribute("data-moves", "2")
    assert table.game.line == ("AC-F", "draw")


@pytest.mark.console_errors(OFFLINE)
def test_a_second_tab_cannot_lose_the_moves_that_the_first_makes_offline(page):
    first = Table(page, RANDOM).press("d", "d", "d")
    second = Table(page.context.new_page(), RANDOM)
    page.context.set_offline(True)
    page.keyboard.press("d")
    expect(second.pile("stock")).to_have_attribute("data-count", "20")
    second.page.keyboard.press("d")
    expect(second.page.locator("#aside")).to_contain_text("being played in another tab")
    for _ in range(3):
        page.keyboard.press("d")
    page.context.set_offline(False)
    assert first.settle().data("moves") == "7"
    expect(second.page.locator("#table")).to_have_attribute("data-moves", "7")


def test_two_games_are_under_way_at_once_and_each_offers_the_other(page):
    random_deal = Table(page, RANDOM).press("d", "d").game.deal
    Table.dealt(page, DEAL).press("d")
    page.get_by_role("button", name="New game").click()
    page.click("#choices summary")
    page.locator("#new-game").get_by_role("link", name="Random deal · Draw 1").click()
    page.wait_for_url(f"**{RANDOM}")
    table = Table(page).settle()
    assert (table.game.deal, table.data("moves")) == (random_deal, "2")


def test_an_older_tab_follows_a_newer_one_instead_of_overwriting_it(page):
    older = Table(page, RANDOM).press("d")
    page.evaluate(HIDE, True)
    newer = Table(page.context.new_page(), RANDOM).press("d", "d")
    assert older.press("d").data("moves") == "3"
    expect(page.locator("#aside")).to_contain_text("another tab")
    older.press("d")
    expect(newer.page.locator("#table")).to_have_attribute("data-moves", "4")


def test_a_new_deal_in_one_tab_is_not_replaced_by_the_old_game_of_another(page):
    old = Table(page, RANDOM).press("d")
    other = page.context.new_page()
    other.goto(f"{RANDOM}?new=1")
    new_deal = Table(other).settle().game.deal
    assert old.press("d").game.deal == new_deal


def test_a_dead_end_that_can_be_undone_is_resumed_and_its_table_can_be_seen(page):
    game = game_at("1: [AC] 8S 7H \n 2: [AD] 8C \n stock: 4D", 3, draw=3, rules="classic")
    Table.at(page, game).press("d")
    url = page.url
    page.goto("/healthz")
    assert Table(page, url).data("status") == "lost"
    page.get_by_role("button", name="See table").click()
    expect(page.locator("#result h2")).to_be_hidden()
    page.get_by_role("button", name="See result").click()
    expect(page.locator("#result h2")).to_be_visible()


@pytest.mark.console_errors(TIMED_OUT)
def test_time_away_does_not_count(page, server_clock):
    page.clock.install()
    table = Table(page, RANDOM).press("d")
    server_clock.skip(1000)
    page.clock.fast_forward(20_000)
    page.evaluate(HIDE, True)
    page.clock.fast_forward(600_000)
    page.evaluate(HIDE, False)
    assert 20 <= table.press("d").game.seconds < 50


def test_an_untouched_deal_has_no_record_and_a_replaced_one_is_abandoned(page):
    table = Table(page, RANDOM).press("m")
    assert results(page) == []
    first_deal = table.press("d").game.deal
    table.send("restart", "draw")
    assert (table.game.deal, results(page)) == (first_deal, ["abandoned", "playing"])
    page.goto(f"{RANDOM}?new=1")
    assert table.settle().game.deal != first_deal
    assert (results(page), page.url.endswith(RANDOM)) == (["abandoned", "abandoned"], True)


def test_a_win_is_recorded_once_as_the_finish_is_accepted(page):
    page.emulate_media(reduced_motion="no-preference")
    table = Table.at(page, game_at("1: KS QH JS \n 2: KH QS JH \n foundations: rest")).press("f")
    page.reload()
    assert (table.settle().data("status"), results(page)) == ("won", ["won"])
    page.goto("/healthz")
    assert Table(page, RANDOM).data("status") == "playing"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "notice"),
    [
        (
            "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })",
            "blocks storage",
        ),
        (
            "Storage.prototype.setItem = () => {throw new DOMException('', 'QuotaExceededError')}",
            "storage is full",
        ),
        (f"localStorage['{KEY}'] = '{{oops'", "damaged"),
        (f"localStorage['{KEY}'] = '{{\"sealed\": 5}}'", "damaged"),
        (f"""localStorage['{KEY}'] = '{{"sealed": "1.AAAA", "pending": []}}'""", "damaged"),
    ],
)
@pytest.mark.console_errors("400 /solitaire/move")
def test_trouble_with_storage_gives_one_notice_and_the_game_plays(page, script, notice):
    page.add_init_script(script)
    table = Table(page, RANDOM).press("d")
    expect(page.locator("#aside")).to_contain_text(notice)
    page.evaluate("document.querySelector('#aside').textContent = ''")
    assert table.press("d").data("moves") == "2"
    expect(page.locator("#aside")).to_be_empty()


def test_a_game_settings_and_choices_stored_in_format_1_still_open(page):
    store_daily(date(2026, 10, 30))
    page.goto("/healthz")
    stored = json.loads(SAMPLE.read_text(encoding="utf-8"))
    page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
    table = Table(page, "/solitaire/2026-10-30?draw=3&rules=classic")
    assert table.game.line == ("AC-F", "AH-F", "draw", "draw", "draw")
    expect(page.locator("html")).to_have_attribute("data-felt", "wine")
    page.get_by_role("button", name="New game").click()
    for label in ("Selects it", "Left-handed layout", "Vegas", "Speed run", "Hard"):
        expect(page.get_by_label(label, exact=True)).to_be_checked()


def test_what_was_kept_offline_in_format_1_still_opens(page):
    page.goto("/healthz")
    stored = json.loads(SAMPLE.with_name("offline-storage-1.json").read_text(encoding="utf-8"))
    page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
    assert Table.dealt(page, DEAL, "?draw=3").game.line == ("draw", "draw")
    expect(page.locator("#race")).to_contain_text("Beat 108 moves")
    page.wait_for_function("() => !localStorage['solitaire:1:unsent:f74b8cfaa2805736']")
    assert results(page) == ["abandoned", "playing", "won"]
    spare = page.evaluate(
        """async () => (await import("/static/js/records/spare-deals.js"))
            .takeSpareDeal("winnable:3:standard:points:none", null)"""
    )
    assert format_deal(unseal(spare["sealed"]).game.deal) == spare["layout"]["deal"]
    page.goto("/solitaire/stats")
    expect(page.locator("#recent").get_by_role("link", name="Review")).to_have_count(2)
