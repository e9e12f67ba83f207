"""What stands around the cards: how much of it there is, and that it covers nothing."""

import json
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser import looks
from tests.browser.audit import violations
from tests.browser.conftest import PHONE
from tests.browser.driver import Table
from tests.browser.table.test_looks import BOXES, TALLEST, overlap
from tests.dailies import store_daily
from tests.tables import game_at

TALL_WITH_EVERY_CARD = game_at(
    """
    1: AH
    2: [2C] 5C
    3: [3C 4C] 4D
    4: [6C] KC
    5: KD
    6: 7C
    7: [3D 5D 6D 8D 9D JD] KS QD JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS
    stock: AC 8C 9C TC JC QC AD 2D 7D TD 3H 5H 7H 9H JH QH KH 2S 4S 6S 8S TS QS
    """
)
LONGEST_OPTIONS = "?draw=3&rules=classic&scoring=vegas&challenge=speed"


def daily(page, query=""):
    store_daily(date(2026, 3, 11))
    return Table(page, f"/solitaire/2026-03-11{query}")


def each_size(page, *more):
    for width, height in (*looks.SIZES, *more):
        page.set_viewport_size({"width": width, "height": height})
        yield width, height


def boxes(page, selector):
    return page.locator(selector).locator("visible=true").evaluate_all(BOXES)


def with_settings(page, **settings):
    stored = json.dumps(json.dumps(settings))
    page.add_init_script(f"localStorage.setItem('solitaire:1:settings', {stored})")


def test_a_first_visit_is_brief_and_legible_and_lists_the_goals(new_page):
    page = daily(new_page(**PHONE)).page
    for size in each_size(page):
        words = looks.words_in_view(page)
        assert len(words) <= 40, size
        assert {"undo", "min", "par"} <= set(words), size
        assert len(looks.controls_in_view(page)) <= 14, size
        assert looks.smallest_text(page)[0] >= 12, size
        assert looks.small_targets(page) == looks.cut_off(page) == [], size


def test_the_header_stands_on_the_edges_of_the_cards_in_two_short_rows(new_page):
    page = daily(new_page(**PHONE)).press("d").page
    for size in each_size(page):
        piles, (row,) = boxes(page, ".pile"), boxes(page, ".site-header > div")
        assert row["left"] == pytest.approx(min(pile["left"] for pile in piles), abs=1), size
        assert row["right"] == pytest.approx(max(pile["right"] for pile in piles), abs=1), size
        assert min(pile["top"] for pile in piles) <= (92 if min(size) < 400 else 112), size


@pytest.mark.parametrize("large_print", [False, True])
def test_the_most_figures_and_the_largest_words_do_not_collide(new_page, large_print):
    page = new_page(**PHONE)
    with_settings(page, largePrint=large_print)
    daily(page, LONGEST_OPTIONS).press("d")
    for size in each_size(page, (568, 320), (640, 360), (667, 375)):
        parts = boxes(page, ".heading, .site-header nav > button, .goals, .figures > div")
        assert not any(overlap(a, b) for i, a in enumerate(parts) for b in parts[:i]), size
        assert looks.cut_off(page, "#play") == [], size
    expect(page.locator("#undo")).to_have_css("font-size", "16.25px" if large_print else "13px")


def test_a_column_spreads_into_the_height_that_is_free(new_page):
    table = Table.at(new_page(**PHONE | {"viewport": {"width": 390, "height": 844}}), TALLEST)
    assert table.card("5C").bounding_box()["height"] >= 44


@pytest.mark.parametrize("topic", ["hint", "odds"])
@pytest.mark.slow
def test_the_coach_covers_nothing_and_resizes_no_card(new_page, topic):
    page = new_page(**PHONE)
    table = Table.at(page, TALL_WITH_EVERY_CARD).press("d")
    before = [table.pile("stock").bounding_box() for _ in each_size(page)]
    table.send(f"ask:{topic}")
    for size, stock in zip(each_size(page), before, strict=True):
        (notice,) = boxes(page, f"#advice[data-topic={topic}]")
        others = boxes(page, ".card > svg, .place, .status, .site-header, .toolbar")
        assert not any(overlap(notice, other) for other in others), size
        assert notice["bottom"] <= size[1]
        assert looks.cut_off(page, "#play") == looks.small_targets(page, "#play") == [], size
        assert table.pile("stock").bounding_box() == stock, size


def test_a_small_screen_shows_the_odds_one_at_a_time_and_in_a_round(new_page):
    page = new_page(**PHONE | {"viewport": {"width": 320, "height": 568}})
    Table.at(page, TALL_WITH_EVERY_CARD).send("ask:odds")
    choices = page.locator("#advice [data-move]")
    moves = choices.evaluate_all("all => all.map(one => one.dataset.move)")
    assert len(moves) > 1
    for move in [*moves, moves[0]]:
        expect(choices.locator("visible=true")).to_have_attribute("data-move", move)
        page.get_by_role("button", name="Next", exact=True).tap()


def test_a_hint_dims_the_star_for_par_also_where_it_is_explained(page):
    daily(page).press("h")
    expect(page.locator("[data-goal=under-par][data-ui-missed]")).to_have_count(2)
    expect(page.locator("[data-goal=no-undo][data-ui-missed]")).to_have_count(0)
    heard = page.locator(".goals").aria_snapshot().splitlines()
    assert ["Missed" in line for line in heard[1:]] == [False, False, True]


@pytest.mark.slow
def test_the_goals_par_and_grade_explain_themselves_and_closing_moves_no_card(new_page):
    table = daily(new_page(**PHONE))
    page = table.page
    for name, words in [
        ("About the goals", "Par is the number"),
        ("About this deal", "means that"),
    ]:
        page.get_by_role("button", name=name).tap()
        expect(page.get_by_text(words).locator("visible=true")).to_have_count(1)
        assert violations(page) == []
        page.keyboard.press("Escape")
    page.get_by_role("button", name="You").tap()
    expect(page.get_by_role("link", name="Statistics")).to_be_visible()
    page.touchscreen.tap(*table.centre(table.pile("stock")))
    expect(page.get_by_role("link", name="Statistics")).to_be_hidden()
    assert table.settle().data("moves") == "0"


def test_the_menus_and_explanations_open_without_a_script(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/solitaire/random")
    page.get_by_role("button", name="About the goals").click()
    expect(page.get_by_text("Each goal earns a star")).to_be_visible()
    page.get_by_role("button", name="Learn").click()
    page.get_by_role("link", name="Help", exact=True).click()
    expect(page).to_have_url("/solitaire/rules")


def test_without_a_script_the_card_in_hand_is_marked(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/solitaire/random")
    page.get_by_label("Two taps").check()
    page.locator("#p1 [data-card]").click()
    expect(page.locator("#p1 [data-ui-held]")).to_have_count(1)


def test_hiding_the_clock_hides_it_in_the_goals(page):
    with_settings(page, calm=True)
    daily(page)
    page.get_by_role("button", name="About the goals").click()
    assert not {"min", "minutes", "Time", "Score"} & set(looks.words_in_view(page))


def test_the_offer_to_take_a_game_back_covers_nothing_and_can_be_dismissed(page):
    table = Table.at(page, TALLEST).press("d")
    page.get_by_role("button", name="More", exact=True).click()
    page.get_by_role("button", name="Restart").click()
    expect(page.locator("#aside")).to_contain_text("Take it back")
    for size in each_size(page):
        (notice,) = boxes(page, "#aside")
        others = boxes(page, ".card > svg, .place, .status, .toolbar")
        assert not any(overlap(notice, other) for other in others), size
    page.locator("#aside").get_by_role("button", name="Close").click()
    page.reload()
    table.settle().press("t")
    expect(page.locator("#aside")).to_be_empty()
