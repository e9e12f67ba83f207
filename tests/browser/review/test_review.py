import pytest
from playwright.sync_api import expect

from solitaire_site.review import views
from tests.browser.audit import violations
from tests.browser.coach.test_coach import open_review, open_whole_game
from tests.browser.conftest import PHONE
from tests.browser.driver import Table
from tests.services import wait_for
from tests.solver.coach import cases
from tests.solver.coach.cases import played_to
from tests.tables import game_at

ARROWS = ".arrows g path"


def tap(page, *cards):
    for card in cards:
        page.locator(f'.board [data-card="{card}"]').click(position={"x": 10, "y": 8})


@pytest.mark.slow
def test_the_better_play_is_found_on_the_cards_and_stays_found(page):
    open_review(page, cases.lost_by_a_mistake())
    expect(page.locator("h1")).to_be_focused()
    expect(page.locator(ARROWS)).to_have_count(1)
    assert violations(page) == []

    tap(page, "JH", "QS")
    expect(page.locator("#miss")).to_be_focused()
    page.keyboard.press("d")
    expect(page.locator(ARROWS)).to_have_count(0)
    tap(page, "JD", "QS")
    expect(page.locator("#finding")).to_have_text("You found it!")
    expect(page.locator(ARROWS)).to_have_count(2)
    assert violations(page) == []

    page.reload()
    expect(page.locator("#finding")).to_have_text("You found it!", timeout=20_000)
    open_whole_game(page)
    expect(page.locator("#scrubber")).to_have_value("43")
    page.get_by_role("button", name="Back to the key moment").click()
    expect(page.locator("#finding")).to_have_text("You found it!")


@pytest.mark.slow
def test_the_whole_game_is_stepped_through_kept_on_reload_and_tried_from(page):
    open_review(page, cases.lost_by_bad_luck())
    open_whole_game(page)
    page.locator("#hindsight summary").click()
    page.get_by_role("button", name="Show the hidden cards").click()
    expect(page.locator("[data-revealed]").first).to_be_visible()
    assert violations(page) == []
    page.locator("#scrubber").fill("11")
    wait_for(lambda: page.evaluate("() => history.state.review.step") == "11", "the step")
    with page.expect_request("**/review") as reloaded:
        page.reload()
    assert reloaded.value.method == "GET"
    page.wait_for_selector("#scrubber[aria-valuetext*=' 12']")
    page.get_by_role("button", name="Step forward").click()
    expect(page.locator("#announcer")).to_contain_text("You moved the 9 of diamonds")

    page.get_by_role("button", name="Try from here").click()
    page.wait_for_url("**/practice")
    table = Table(page).settle().drag("9H-7").settle()
    expect(page.locator("#table .notice")).to_have_text("That still wins.")
    page.reload()
    assert table.settle().data("moves") == "13"


def test_a_review_that_comes_in_slices_opens_on_its_moment(page, monkeypatch):
    monkeypatch.setattr(views, "_SLICE_SECONDS", 0)
    open_review(page, played_to(cases.won(), 4).give_up())
    expect(page.locator("#finding")).to_have_text("Can you find the way on?")


@pytest.mark.slow
def test_the_longest_column_can_be_read_on_a_small_dark_phone(new_page):
    page = new_page(**PHONE | {"viewport": {"width": 320, "height": 568}, "color_scheme": "dark"})
    longest = "7: [KH KD KC QS QD QC] KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H \n stock: JH TS 9H 8S 7H"
    open_review(page, game_at(f"{longest} 6S 5H 4S 3H \n foundations: rest").give_up())
    strips = """cards => cards.slice(1).map((card, i) =>
        (card.offsetTop - cards[i].offsetTop) / card.offsetWidth)"""
    for show in (lambda _: None, open_whole_game):
        show(page)
        assert min(page.locator('[data-pile="7"] [data-card]').evaluate_all(strips)) >= 0.45
        assert page.evaluate("() => document.documentElement.scrollWidth") == 320
        assert violations(page) == []


@pytest.mark.slow
def test_a_review_goes_back_to_its_game(page):
    open_review(page, cases.dead_end())
    page.get_by_role("link", name="Back to the table").click()
    expect(page.locator("#result .helped")).not_to_have_attribute("hidden", "")
