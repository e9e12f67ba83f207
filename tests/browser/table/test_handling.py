import time

import pytest
from playwright.sync_api import expect

from game import parse_move
from tests.browser.conftest import PHONE
from tests.browser.console import TIMED_OUT
from tests.browser.driver import Table, box_of
from tests.tables import game_at

TABLE = """
    1: [9C] 7H 6S
    2: 8S
    3: 8C
    4: 6C
    5: QD
    7: [TC] TS
    stock: 2D 3D 4D 5D
    waste: JD AC 5H
    foundations: 4H
"""


def choose(page, **settings):
    page.goto("/healthz")
    page.evaluate("s => localStorage.setItem('solitaire:1:settings', JSON.stringify(s))", settings)


def test_a_double_tap_sends_that_card_up_as_one_move_and_leaves_the_one_underneath(page):
    table = Table.at(page, game_at(TABLE, challenge="no-undo"))
    table.click_quickly(table.card("5H"), times=3)
    assert table.settle().game.line == ("5H-F",)
    assert table.cards_in("waste") == ["JD", "AC"]


def test_two_quick_taps_with_an_undo_between_them_are_single_taps(page):
    table = Table.at(page, game_at(TABLE))
    spot = table.centre(table.card("5H"))
    page.mouse.click(*spot)
    page.keyboard.press("u")
    page.mouse.click(*spot)
    assert table.settle().game.line == ("5H-1",)


def test_steady_tapping_on_one_spot_goes_on_playing_cards(page):
    table = Table.at(page, game_at("1: [9C] 9S \n waste: 4H 3H 2H AH", draw=3))
    table.click_at_times(table.centre(table.pile("waste")), 0, 200, 400, 600)
    assert table.settle().game.line == ("AH-F", "2H-F")


def test_a_double_tap_by_finger_on_the_last_stock_card_does_not_redeal(new_page):
    table = Table.at(new_page(**PHONE), game_at("1: [9C] 9S \n stock: 2D"))
    devtools = table.page.context.new_cdp_session(table.page)
    x, y = table.centre(table.pile("stock"))
    start = time.time() + 1  # so that the empty stock has been shown by the second tap

    def tap_at(seconds):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": start + seconds}
            devtools.send("Input.dispatchTouchEvent", touch)
        return table.settle().game.line

    assert [tap_at(60), tap_at(60.2), tap_at(60.4)] == [("draw",), ("draw",), ("draw", "redeal")]


@pytest.mark.slow
@pytest.mark.parametrize("key", ["Enter", "d", "b"])
def test_a_held_key_draws_to_the_end_and_does_not_redeal(page, key):
    table = Table.at(page, game_at(TABLE))
    table.pile("stock").locator(".place").focus()
    for _ in range(7):
        page.keyboard.down(key)
    page.keyboard.up(key)
    assert table.settle().game.line == ("draw",) * 4
    assert table.press(key).game.line[-1] == "redeal"


def test_a_tap_that_slips_is_still_a_tap(page):
    table = Table.at(page, game_at(TABLE))
    x, y = table.centre(table.card("7H"))
    table.lift("7H", (x + 12, y + 5)).page.mouse.up()
    assert table.settle().game.line == ("7H-2",)


def test_enter_picks_up_the_part_of_a_run_that_fits_and_the_run_is_named(page):
    table = Table.at(page, game_at("1: [9C] 7H 6C \n 2: 8S \n 3: [2D] KD"))
    assert table.press("1", "Enter").said == "Picked up 7 of hearts with 1 more. It fits column 2."
    table.press("2", "Enter")
    expect(page.locator("#announcer")).to_contain_text(
        "7 of hearts with 1 more to column 2. Turned 9 of clubs."
    )


def test_a_tap_on_the_hinted_card_plays_the_hint(page):
    table = Table.at(page, game_at(TABLE), hint=parse_move("7H-3"))
    assert table.click(table.card("7H")).settle().game.line == ("7H-3",)


def test_a_tap_brings_a_hinted_card_back_down(page):
    game = game_at("1: [9C] 4H \n foundations: 3S")
    table = Table.at(page, game, hint=parse_move("3S-1"))
    assert table.click(table.card("3S")).settle().game.line == ("3S-1",)


def test_an_empty_stock_shows_a_hint_and_the_focus(page):
    outline = "place => getComputedStyle(place).outlineStyle"
    table = Table.at(page, game_at("1: [9C] KS \n waste: QH 4D"), hint=parse_move("redeal"))
    assert box_of(page, ".ghost") == pytest.approx(box_of(page, '[data-pile="stock"]'), abs=1)
    table.press("ArrowRight", "ArrowLeft")
    assert table.pile("stock").locator(".place").evaluate(outline) == "solid"


def test_a_drop_on_a_column_that_grazes_a_foundation_does_not_raise_the_card(page):
    table = Table.at(page, game_at(TABLE))
    column = table.pile("5").bounding_box()
    table.lift("5H", (column["x"] + column["width"] / 2, column["y"] + 30))
    page.mouse.up()
    assert table.settle().game.line == ()


def test_a_key_of_the_table_closes_a_dialog_and_plays(page):
    table = Table.at(page, game_at(TABLE)).press("?", "d")
    assert (table.data("moves"), page.locator("dialog[open]").count()) == ("1", 0)


def test_in_select_mode_a_double_click_still_sends_a_card_up_and_one_comes_down_again(page):
    choose(page, tap="select")
    table = Table.at(page, game_at(TABLE))
    table.click_quickly(table.card("5H"))
    assert table.settle().game.line == ("5H-F",)
    page.wait_for_timeout(350)
    table.click(table.card("QD")).click(table.card("5H")).click(table.pile("4"))
    assert table.settle().game.line == ("5H-F", "5H-4")


def test_a_card_with_nowhere_to_go_shakes_and_says_so(page):
    table = Table.at(page, game_at(TABLE))
    shakes = table.card("QD").evaluate("card => (card.click(), card.getAnimations().length)")
    assert (shakes, table.data("actions")) == (1, "0")
    assert table.said == "The Queen of diamonds has nowhere to go."


def test_a_drag_lights_its_targets_and_the_most_overlapped_one_wins(page):
    table = Table.at(page, game_at(TABLE))
    (left, y), (right, _) = table.centre(table.pile("2")), table.centre(table.pile("3"))
    table.lift("7H", (left + (right - left) * 0.6, y + 200))
    lit = page.locator("[data-ui-target]").evaluate_all("piles => piles.map(p => p.dataset.pile)")
    page.mouse.up()
    assert lit == ["2", "3"]
    assert table.settle().cards_in("3") == ["8C", "7H", "6S"]


def test_a_miss_returns_and_a_wrong_drop_is_explained(page):
    table = Table.at(page, game_at(TABLE))
    home = table.centre(table.card("7H"))
    table.lift("7H", (5, 500))
    page.mouse.up()
    assert table.centre(table.card("7H")) == home
    table.drag("7H-5").settle()
    expect(page.locator("#table .notice")).to_contain_text("7 of hearts cannot lie on")
    assert "cannot lie on the Queen of diamonds" in table.said
    assert (table.centre(table.card("7H")), table.data("actions")) == (home, "0")


def test_the_card_beneath_shows_while_the_top_of_the_waste_is_dragged(page):
    table = Table.at(page, game_at(TABLE))
    spot = table.centre(table.card("5H"))
    table.lift("5H", (700, 600))
    assert table.centre(table.card("AC")) == spot != table.centre(table.card("5H"))


@pytest.mark.parametrize("pointer", ["finger", "pen"])
def test_a_finger_or_pen_drags_a_card_and_not_the_page(new_page, pointer):
    page = new_page(**PHONE)
    table = Table.at(page, game_at(TABLE))
    devtools = page.context.new_cdp_session(page)
    to_y = table.centre(table.card("8C"))[1]
    x, y = table.centre(table.card("7H"))
    to_x = table.centre(table.pile("3"))[0]
    path = [(x, y), (x, y - 60), (x + 20, y - 120), (to_x, to_y)]
    for step, (x, y) in enumerate([*path, path[-1]]):
        phase = 0 if step == 0 else 2 if step == len(path) else 1
        if pointer == "finger":
            kind = ("touchStart", "touchMove", "touchEnd")[phase]
            points = [] if phase == 2 else [{"x": x, "y": y}]
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        else:
            kind = ("mousePressed", "mouseMoved", "mouseReleased")[phase]
            pen = {"type": kind, "x": x, "y": y, "button": "left", "pointerType": "pen"}
            devtools.send("Input.dispatchMouseEvent", pen)
    expect(page.locator("#table")).to_have_attribute("data-moves", "1")
    assert table.game.line == ("7H-3",)
    assert page.evaluate("scrollY") == 0


def test_a_double_tap_on_a_phone_does_not_zoom(new_page):
    page = new_page(**PHONE)
    table = Table.at(page, game_at(TABLE))
    spot = table.centre(table.pile("stock"))
    page.touchscreen.tap(*spot)
    page.touchscreen.tap(*spot)
    assert table.settle().data("moves") == "2"
    assert page.evaluate("visualViewport.scale") == 1
    assert table.card("8S").evaluate("c => getComputedStyle(c).touchAction") == "pinch-zoom"


def test_the_waste_fans_three_cards_and_undo_restores_the_fan(page):
    table = Table.at(page, game_at(TABLE, draw=3))

    def fan():
        return [(card, table.centre(table.card(card))[0]) for card in table.cards_in("waste")[-3:]]

    before = fan()
    assert before[0][1] < before[1][1] < before[2][1]
    assert [card for card, _ in table.press("d") and fan()] == ["2D", "3D", "4D"]
    table.press("d", "u", "u")
    assert fan() == before


def test_the_keys_choose_a_run_put_it_back_and_find_the_best_spot(page):
    table = Table.at(page, game_at(TABLE))
    assert table.press("1", "ArrowUp", "Space").said == (
        "Picked up 7 of hearts with 1 more. It fits column 2 or column 3."
    )
    assert table.press("Escape").said == "Put back 7 of hearts."
    assert table.press("b").game.line == ("7H-2",)
    assert table.press("Control+z").game.line == ()
    assert table.press("Control+y", "z", "y").game.line == ("7H-2",)
    assert "Column 2: 8 of spades, 7 of hearts, 6 of spades." in table.press("t").said
    assert "5 of hearts to its foundation" in table.press("m").said
    table.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_be_visible()


def test_the_table_is_one_tab_stop_and_the_focus_stays_put(page):
    table = Table.at(page, game_at(TABLE))
    table.press("1", "ArrowUp", "Enter", "3", "Enter", "d", "u")
    expect(page.get_by_role("button", name="Column 3: 8 of clubs, 7 of hearts")).to_be_focused()
    table.press("Tab")
    expect(page.get_by_role("button", name="New game")).to_be_focused()
    table.press("Shift+Tab", "Shift+Tab")
    assert page.evaluate("document.activeElement.closest('.board')") is None


def test_keys_do_not_fire_in_a_field(page):
    table = Table.at(page, game_at(TABLE))
    page.evaluate("document.querySelector('main').append(document.createElement('input'))")
    page.locator("main > input").press_sequentially("duh1")
    assert (page.input_value("main > input"), table.data("actions")) == ("duh1", "0")


@pytest.mark.console_errors(TIMED_OUT)
def test_safe_cards_go_up_by_themselves_but_not_one_taken_down_or_undone(page):
    choose(page, autoPlay=True)
    page.clock.install()
    table = Table.at(page, game_at("1: [TC] 3S \n 2: [9C 2H] AH \n stock: 9D 9H"))

    def line_after_a_long_wait():
        table.settle()
        page.clock.run_for(2000)
        return table.settle().game.line

    table.press("d")
    expect(page.locator("#table")).to_have_attribute("data-moves", "3")
    table.settle().drag("2H-1")
    assert line_after_a_long_wait() == ("draw", "AH-F", "2H-F", "2H-1")
    table.press("u", "u")
    assert line_after_a_long_wait() == ("draw", "AH-F")
