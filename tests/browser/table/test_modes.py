import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.console import TIMED_OUT
from tests.browser.driver import Table
from tests.dailies import DEAL, store_daily
from tests.tables import game_at


@pytest.mark.console_errors("400 /solitaire/new")
def test_the_new_game_dialog_deals_what_was_chosen_and_remembers_it(page):
    Table(page, "/solitaire/random")
    page.get_by_role("button", name="New game").click()
    page.get_by_text("More options").click()
    for label in ("Draw 3", "Classic", "Vegas", "No undo", "Paste"):
        page.locator("#choices").get_by_label(label, exact=True).check()
    cards = page.get_by_label("A link, a number")
    cards.fill(" ".join(DEAL[:-1]))
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator("#choices-error")).to_contain_text(f"Missing: {DEAL[-1]}")
    cards.press_sequentially(f" {DEAL[-1]}")
    page.get_by_role("button", name="Deal", exact=True).click()
    page.wait_for_url("**/deal/*?draw=3&rules=classic&scoring=vegas&challenge=no-undo")
    table = Table(page).settle()
    expect(page.locator("#score")).to_contain_text("−$52")
    table.click(table.card("AC")).settle()
    expect(page.locator("#score")).to_contain_text("−$47")
    expect(page.get_by_role("button", name="Undo")).to_have_count(0)
    assert table.press("u").said == "Undo is off in the No undo challenge."
    page.get_by_role("button", name="New game").click()
    expect(page.locator("#choices").get_by_label("Classic")).to_be_checked()


@pytest.mark.console_errors(TIMED_OUT)
def test_a_combo_shows_while_it_runs(page):
    page.clock.install()
    Table.dealt(page, DEAL).send("AC-F", "AH-F")
    expect(page.locator(".combo")).to_have_text("Combo ×2")
    page.clock.fast_forward(2500)
    bar = "combo => getComputedStyle(combo, '::after').scale"
    assert 0 < float(page.locator(".combo").evaluate(bar).split()[0]) <= 0.5
    page.clock.fast_forward(6000)
    expect(page.locator(".combo")).to_have_count(0)


@pytest.mark.console_errors(TIMED_OUT)
def test_the_classic_clock_charges_between_moves(page):
    page.clock.install()
    Table.dealt(page, DEAL, "?rules=classic").send("AC-F", "AH-F")
    page.clock.fast_forward(30_000)
    expect(page.locator("#score dd")).to_have_text("24")


def test_classic_draw_three_shows_its_allowances_ends_by_itself_and_offers_an_undo(page):
    game = game_at("1: [AC] 8S 7H \n 2: [AD] 8C \n waste: 4D", 2, draw=3, rules="classic")
    table = Table.at(page, game)
    expect(page.get_by_role("button", name="Stock: empty, 1 redeal left")).to_be_attached()
    table.press("d").press("d")
    assert (table.data("status"), "No way forward" in table.said) == ("lost", True)
    expect(page.locator("#pass dd")).to_have_text("3 of 3")
    page.get_by_role("button", name="Undo (3 left)").click()
    assert (table.settle().data("status"), "2 undos left" in table.said) == ("playing", True)
    expect(page.locator("#undos dd")).to_have_text("2")
    expect(page.locator(".board :focus")).to_have_count(1)


@pytest.mark.console_errors(TIMED_OUT)
def test_a_speed_run_counts_down_and_ends_by_itself(page, server_clock):
    page.clock.install()
    table = Table.dealt(page, DEAL, "?challenge=speed")
    expect(page.locator("#left dd")).to_have_text("5:00")
    expect(page.get_by_role("button", name="Pause")).to_have_count(0)
    table.press("d")
    page.clock.fast_forward(200_000)
    expect(page.locator("#left dd")).to_contain_text("1:3")
    server_clock.skip(301)
    page.clock.fast_forward(101_000)
    expect(page.locator("#result h2")).to_have_text("Time is up")


def test_a_speed_runs_countdown_goes_on_while_the_phone_sleeps(page):
    page.clock.install()
    Table.dealt(page, DEAL, "?challenge=speed").press("d")
    # In sleep the date moves on, and `performance.now` does not.
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 200)
    expect(page.locator("#left dd")).to_contain_text("1:3")


def test_a_paused_table_is_covered_takes_no_move_and_stays_paused_after_a_reload(page):
    table = Table.dealt(page, DEAL).press("d")
    ace = table.centre(table.card("AC"))
    page.get_by_role("button", name="Pause").click()
    expect(table.card("AC")).to_be_hidden()
    page.mouse.click(*ace)
    assert table.press("d", "u").data("moves") == "1"
    page.reload()
    expect(page.get_by_role("button", name="Resume")).to_be_focused()
    assert table.press("Enter").press("d").data("moves") == "2"


def test_the_result_card_itemises_a_score_that_adds_up(page):
    table = Table.at(page, game_at("1: [KS] QS \n waste: KH \n foundations: rest"))
    table.send("QS-F", "KH-2", "finish")
    page.locator("#sheet summary").click()
    amounts = page.locator("#sheet td").all_inner_texts()
    *parts, total = (int(text.replace(",", "")) for text in amounts)
    assert len(parts) == 6
    assert sum(parts) == total == int(table.data("score"))


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Kiritimati", "31 October"), ("Pacific/Pago_Pago", "29 October")]
)
def test_today_is_the_players_own_date_from_the_first_visit(new_page, server_clock, zone, day):
    moment = datetime(2026, 10, 30, 10, 30, tzinfo=UTC)
    server_clock.set(moment)
    for number in (29, 30, 31):
        store_daily(date(2026, 10, number))
    page = new_page(timezone_id=zone)
    page.clock.install(time=moment)
    page.goto("/solitaire/", wait_until="commit")
    expect(page).to_have_title(re.compile(day))
    Table(page).settle()
    assert day in page.context.request.get("/solitaire/").text()


def test_new_game_on_a_winnable_deal_offers_another(page):
    Table(page, "/solitaire/winnable")
    page.get_by_role("button", name="New game").click()
    expect(page.locator("#choices").get_by_label("New deal")).to_be_checked()
    assert page.evaluate("localStorage.getItem('solitaire:1:choices')") is None
