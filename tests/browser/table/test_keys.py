"""Shortcuts. tests/js/keys.test.js has more keyboard layouts."""

from playwright.sync_api import expect

from tests.browser.driver import Table
from tests.browser.table.test_marks import TABLE
from tests.site.puzzles.test_pages import TWINS
from tests.tables import game_at

CTRL, SHIFT = 2, 8


def press(page, key, code, modifiers=0):
    devtools = page.context.new_cdp_session(page)
    for kind in ("keyDown", "keyUp"):
        event = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
        devtools.send("Input.dispatchKeyEvent", event)


def test_the_table_goes_by_place_without_latin_letters_and_else_by_letter(page):
    table = Table.at(page, game_at(TABLE))
    for key, line in [
        (("δ", "KeyD"), ("draw",)),
        (("ז", "KeyZ", CTRL), ()),
        (("e", "KeyD"), ()),
        (("d", "KeyH"), ("draw",)),
        (("&", "Digit1"), ("draw",)),
        (("لا", "KeyB"), ("draw", "7H-2")),
    ]:
        press(page, *key)
        assert table.settle().game.line == line, key
    press(page, "؟", "Slash", SHIFT)
    expect(page.locator("#keys")).to_be_visible()


def test_a_puzzle_goes_by_place_too(page):
    page.goto(TWINS)
    undo = page.locator("#undo")
    expect(undo).to_have_attribute("aria-disabled", "true")
    for key in [("θ", "KeyU"), ("ז", "KeyZ", CTRL)]:
        press(page, "δ", "KeyD")
        expect(undo).to_have_attribute("aria-disabled", "false")
        press(page, *key)
        expect(undo).to_have_attribute("aria-disabled", "true")


def test_a_draw_closes_a_menu_of_the_header(page):
    table = Table.at(page, game_at(TABLE))
    page.get_by_role("button", name="Learn").click()
    assert table.press("b", "d").game.line == ("draw",)
    expect(page.locator("#learn")).to_be_hidden()


def test_the_arrows_follow_a_left_handed_table(page):
    table = Table.at(page, game_at(TABLE))
    page.evaluate("document.documentElement.dataset.leftHanded = ''")
    table.press("1")
    for pile in ("stock", "waste", "FS"):
        table.press("ArrowLeft")
        expect(table.pile(pile).locator(".place")).to_be_focused()
