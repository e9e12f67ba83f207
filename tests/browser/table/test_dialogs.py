"""New game, More, the question and the list of keys."""

import pytest
from playwright.sync_api import expect

from tests.browser import looks
from tests.browser.audit import violations
from tests.browser.conftest import PHONE
from tests.browser.driver import Table
from tests.browser.players.conftest import sign_in  # noqa: F401
from tests.browser.table.test_frame import each_size, with_settings
from tests.site.players.fixtures import ada  # noqa: F401

pytestmark = pytest.mark.slow

SCROLLS = "dialog => dialog.scrollHeight > dialog.clientHeight + 1"


def open_new_game(page):
    Table(page, "/solitaire/random")
    page.click("[data-opens=new-game]")
    return page.locator("#choices")


def assert_legible(page, dialog):
    for size in each_size(page):
        assert looks.cut_off(page, dialog) + looks.small_targets(page, dialog) == [], size
        assert looks.smallest_text(page, dialog)[0] >= 12, size


def test_new_game_shows_deal_draw_and_difficulty_without_scrolling(new_page):
    page = new_page(**PHONE)
    open_new_game(page)
    for size in each_size(page):
        assert looks.controls_in_view(page, "#new-game") == [
            *("Close", "New deal", "Daily", "Draw 1", "Draw 3"),
            *("Easy", "Medium", "Hard", "Any", "More options", "Deal"),
        ]
        assert not page.locator("#choices").evaluate(SCROLLS), size
    assert violations(page) == []


@pytest.mark.parametrize("is_large", [False, True])
def test_each_dialog_and_the_paste_box_are_legible_at_every_size(new_page, is_large):
    page = new_page(**PHONE)
    with_settings(page, largePrint=is_large)
    choices = open_new_game(page)
    choices.locator("summary").click()
    choices.get_by_label("Paste", exact=True).check()
    choices.locator("textarea").fill("pysol:7")
    expect(page.locator(".small-table")).to_be_visible()
    assert_legible(page, "#new-game")
    for _ in each_size(page):
        expect(page.locator("#deal")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    page.click("[data-opens=menu]")
    assert_legible(page, "#menu")
    page.keyboard.press("Escape")
    page.keyboard.press("?")
    assert_legible(page, "#keys")


@pytest.mark.console_errors("400 /solitaire/new")
@pytest.mark.parametrize(("width", "height"), looks.SIZES)
def test_the_paste_box_is_in_view_with_the_title_whenever_it_is_wanted(new_page, width, height):
    page = new_page(**PHONE | {"viewport": {"width": width, "height": height}})
    choices = open_new_game(page)

    def assert_in_view(*parts):
        for part in ("textarea", "h2", ".close", "#deal", *parts):
            looks.expect_uncovered(page.locator(f"#new-game {part}"))

    choices.locator("summary").tap()
    choices.get_by_label("Paste", exact=True).tap()
    assert_in_view()
    page.reload()
    Table(page).settle()
    page.tap("[data-opens=new-game]")
    assert_in_view()
    choices.locator("textarea").fill("no cards")
    assert_in_view("#pasted .error")
    choices.locator("summary").tap()
    page.tap("#deal")
    assert_in_view("#choices-error")
    choices.locator("textarea").fill("pysol:7")
    assert_in_view("#pasted p:not(.error)")
    page.tap("#deal")
    page.wait_for_url("**/deal/**")


def test_more_fits_every_screen_and_has_no_caveat(new_page):
    page = Table(new_page(**PHONE), "/solitaire/random").page
    page.click("[data-opens=menu]")
    for size in each_size(page):
        assert not page.locator("#menu").evaluate(SCROLLS), size
    names = " ".join(["More", *looks.controls_in_view(page, "#menu")[1:]])
    assert looks.words_in_view(page, "#menu") == names.split()
    assert violations(page) == []


def test_the_daily_is_offered_only_with_the_passes_that_it_has(page):
    choices = open_new_game(page)
    choices.locator("summary").click()
    one, three = (choices.get_by_label(name, exact=True) for name in ("1 pass", "3 passes"))
    three.check()
    choices.get_by_label("Daily").check()
    expect(choices.get_by_label("Usual")).to_be_checked()
    expect(one).to_be_disabled()
    expect(three).to_be_disabled()
    choices.get_by_label("Draw 3").check()
    expect(three).to_be_enabled()


def test_a_difficulty_belongs_to_a_new_deal(page):
    choices = open_new_game(page)
    choices.get_by_label("Daily").check()
    expect(choices.locator("[name=grade]:checked")).to_have_count(0)
    choices.get_by_label("Medium").check()
    expect(choices.get_by_label("New deal", exact=True)).to_be_checked()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Escape")
    open_new_game(page)
    expect(choices.get_by_label("Hard")).to_be_checked()


def test_sharing_a_shuffle_that_can_rank_asks_first(page, sign_in, ada):  # noqa: F811
    table = Table(sign_in(page, ada), "/solitaire/random").press("d")
    for answer, is_ranked in (("Stay ranked", True), ("Share", False)):
        page.click("[data-opens=menu]")
        page.get_by_role("button", name="Share this deal").click()
        assert_legible(page, "#confirm")
        assert (table.answer(answer).data("unranked") is None) == is_ranked
