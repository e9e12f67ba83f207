import json

import pytest
from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.conftest import PHONE
from tests.browser.driver import Table
from tests.tables import game_at

TALLEST = game_at(
    """
    1: [2C] AH
    2: 5C 4D
    7: [3D 5D 6D 8D 9D JD] KS QD JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS
    stock: 3H
    waste: 5H TS QS JH
    """,
    draw=3,
    rules="classic",
)
SCREENS = [
    (320, 568), (360, 740), (568, 320), (740, 360), (640, 360), (640, 620),
    (820, 1180), (1024, 600), (900, 520), (1366, 650), (1280, 720),
    (1440, 900), (3840, 2160), (2160, 3840),
]  # fmt: skip
BOXES = "elements => elements.map(e => e.getBoundingClientRect().toJSON())"


def change_setting(page, label):
    page.get_by_role("button", name="Settings").click()
    setting = page.get_by_label(label, exact=True)
    sheet = setting.evaluate("input => input.closest('[data-sheet]').dataset.sheet")
    page.check(f"#sheets [value={sheet}]")
    setting.click()
    page.keyboard.press("Escape")


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.slow
def test_the_tallest_column_fits_every_screen_with_rank_and_suit_showing(page, left_handed):
    table = Table.at(page, TALLEST)
    if left_handed:
        change_setting(page, "Left-handed layout")
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        faces = page.locator("#table .card > svg").evaluate_all(BOXES)
        buttons = page.locator(".toolbar > :visible").evaluate_all(BOXES)
        for box in faces + buttons:
            assert 0 <= box["left"] < box["right"] <= width + 1, (width, height)
            assert 0 <= box["top"] < box["bottom"] <= height + 1, (width, height)
        assert not any(overlap(face, button) for face in faces for button in buttons)
        king, queen = (table.card(card).bounding_box() for card in ("KS", "QD"))
        is_large = table.card("KS").evaluate("c => getComputedStyle(c).getPropertyValue('--large')")
        index_depth = 0.24 if is_large == "inline" else 0.34
        assert queen["y"] - king["y"] >= index_depth * king["width"], (width, height)
        stock, clubs = (table.centre(table.pile(pile))[0] for pile in ("stock", "FC"))
        assert (stock > clubs) == left_handed


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 1 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 1


def test_the_four_colour_deck_keeps_two_warm_and_two_dark_and_settings_last(page):
    table = Table.at(page, TALLEST)
    for label in ("Four-colour deck", "Hide clock and score", "Dark", "Sounds"):
        change_setting(page, label)
    page.reload()
    table.settle().press("d")
    inks = {
        suit: page.locator(f".ink-{suit}").first.evaluate(
            "ink => getComputedStyle(ink).color.match(/\\d+/g).map(Number)"
        )
        for suit in "CDHS"
    }
    assert len({tuple(ink) for ink in inks.values()}) == 4
    assert [suit for suit, (red, _, blue) in inks.items() if red > 150 > blue] == ["D", "H"]
    assert [suit for suit, (red, green, _) in inks.items() if red + green < 100] == ["C", "S"]
    expect(page.locator("#score")).to_be_hidden()
    expect(page.locator("html")).to_have_css("color-scheme", "dark only")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_unless_motion_is_reduced(new_page, motion, moves):
    table = Table.at(new_page(reduced_motion=motion), TALLEST)
    gliding = table.card("AH").evaluate("card => (card.click(), card.getAnimations().length > 0)")
    assert gliding == moves


def test_full_screen_is_entered_by_its_button_and_left_by_escape(page):
    table = Table.at(page, TALLEST)
    page.get_by_role("button", name="More", exact=True).click()
    page.get_by_role("button", name="Full screen").click()
    page.wait_for_function("() => document.fullscreenElement")
    expect(page.get_by_role("navigation", name="Site")).to_be_hidden()
    table.press("Escape")
    page.wait_for_function("() => !document.fullscreenElement")
    expect(page.get_by_role("navigation", name="Site")).to_be_visible()


def test_in_forced_colours_cards_keep_their_colours_and_the_cursor_shows(new_page):
    table = Table.at(new_page(forced_colors="active"), TALLEST).press("1")
    face = table.card("AH").locator("svg")
    expect(face).to_have_css("background-color", "rgb(255, 254, 250)")
    expect(table.page.locator("#pip-of-H")).to_have_css("color", "rgb(196, 32, 43)")
    expect(face).to_have_css("outline-style", "solid")
    expect(table.pile("3").locator(".place")).to_have_css("border-top-width", "2px")


@pytest.mark.parametrize("screen", [{"color_scheme": "dark"}, PHONE], ids=["dark", "phone"])
@pytest.mark.slow
def test_the_table_and_each_dialog_meet_wcag(new_page, screen):
    page = new_page(**screen)
    table = Table.at(page, TALLEST).send("7H-1")
    assert violations(page) == []
    for dialog in ("new-game", "menu", "settings", "keys"):
        page.locator(f"#{dialog}").evaluate("dialog => dialog.showModal()")
        assert violations(page) == [], dialog
        page.keyboard.press("Escape")
    for action in ("pause", "give-up"):
        table.send(action)
        assert violations(page) == [], action


def test_a_move_restyles_the_cards_that_it_touches_and_not_the_page(chromium, page):
    table = Table.at(page, TALLEST).press("d")
    chromium.start_tracing(page=page, categories=["devtools.timeline"])
    table.press("u").click(table.card("AH")).settle()
    events = json.loads(chromium.stop_tracing())["traceEvents"]
    restyled = [e["args"]["elementCount"] for e in events if e["name"] == "UpdateLayoutTree"]
    assert 0 < max(restyled) < 400
