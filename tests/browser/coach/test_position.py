import pytest
from playwright.sync_api import expect

from game import Position, format_deal, parse_card
from solitaire_site.coach.positions import position_url
from tests.browser import looks
from tests.browser.audit import violations
from tests.browser.conftest import PHONE
from tests.browser.driver import Table
from tests.dailies import DEAL, best_line
from tests.site.deal_formats import forms

OPENING = Position.opening(DEAL)


def test_real_cards_are_entered_by_the_card_keys_and_played_on(new_page):
    # So tall that no field is half under the keys, which the audit takes for a small target.
    page = new_page(**PHONE | {"viewport": {"width": 360, "height": 1300}})
    page.goto("/solitaire/position")

    def press(*keys):
        expect(page.locator("#keypad")).to_be_visible()  # once the page's script has run
        for key in keys:
            page.locator(f'#keypad [value="{key}"]').dispatch_event("click")

    press("2", "H", "delete")
    for column in OPENING.columns:
        press(*column.face_up[0], "next")
    assert violations(page) == []
    page.locator("#piles").get_by_role("button", name="Can it be won?").tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("% to win")
    page.get_by_role("link", name="Move the Ace of clubs up").first.tap()
    expect(page.locator("#problem")).to_contain_text("Which card is face up in column 7?")
    turned = OPENING.column(7).hidden[-1]
    press(*turned)
    page.locator("#piles").get_by_role("button", name="Can it be won?").tap()
    expect(page.locator('[data-pile="7"] [data-card]')).to_have_attribute("data-card", turned)


@pytest.mark.parametrize(("width", "height"), looks.SIZES)
def test_the_card_keys_cover_neither_their_field_nor_its_cards(new_page, width, height):
    page = new_page(**PHONE | {"viewport": {"width": width, "height": height}})
    page.goto("/solitaire/position")
    field = page.locator("[data-next-card]")
    expect(page.locator("#picture [data-ui-chosen] .place")).to_be_in_viewport(ratio=1)
    looks.expect_uncovered(field)
    field.tap()
    for column in OPENING.columns:
        for key in column.face_up[0]:
            page.tap(f'#keypad [value="{key}"]')
        looks.expect_uncovered(field)
        card = page.locator("#picture [data-ui-chosen] .card").last
        expect(card).to_be_in_viewport(ratio=1)
        box, keys = card.bounding_box(), page.locator("#keypad").bounding_box()
        assert box["y"] + box["height"] <= keys["y"] or box["x"] + box["width"] <= keys["x"]
        page.tap("#keypad [value=next]")


def test_a_winning_line_is_stepped_through_and_keeps_its_step(page):
    page.goto(position_url(OPENING.play_line(best_line()[:40]), ()))
    page.get_by_role("button", name="Step forward").click()
    expect(page.locator("#label")).to_contain_text("Move 2 of")
    page.reload()
    expect(page.locator("#label")).to_contain_text("Move 2 of")
    assert violations(page) == []


def test_the_paste_box_shows_the_table_and_offers_the_order_only_where_it_is_open(page):
    Table(page, "/solitaire/random")
    page.get_by_role("button", name="New game").first.click()
    page.get_by_text("More options").click()
    page.get_by_label("Paste").check()
    page.locator("[name=cards]").fill(forms.by_column(OPENING))
    expect(page.locator("#pasted")).to_contain_text("column by column")
    expect(page.locator("#order")).to_be_hidden()
    page.locator("[name=cards]").fill("".join(forms.by_column(OPENING).split()))
    expect(page.locator("#pasted")).to_contain_text("row by row")
    page.get_by_label("Order of the cards").select_option("columns")
    expect(page.locator("#pasted").get_by_label("Ace of clubs")).to_be_visible()
    page.get_by_role("button", name="Deal", exact=True).click()
    page.wait_for_url(f"**/deal/{format_deal(DEAL)}")


@pytest.mark.console_errors("400 /solitaire/position")
def test_a_refused_paste_shows_its_cause_on_a_phone_lying_down(new_page):
    page = new_page(**PHONE | {"viewport": {"width": 740, "height": 360}})
    page.goto("/solitaire/position?draw=3&cards=kpat:1+draw+1")
    expect(page.locator("[name=cards]")).to_be_focused()
    expect(page.locator("#problem")).to_be_in_viewport(ratio=1)
    cause, send = (page.locator(part).bounding_box() for part in ("#problem", "#piles .primary"))
    assert cause["y"] + cause["height"] <= send["y"]


def test_typed_cards_are_laid_out_and_a_tap_on_a_pile_goes_to_its_field(page):
    page.goto("/solitaire/position")
    page.locator("[name=pile-4]").fill("?? (2H 3H) 10s 9H <b>")
    page.locator("[name=pile-foundations]").fill("2D")

    def pile(name):
        return page.locator(f'#picture [data-pile="{name}"]')

    def faces(name):
        return [use.get_attribute("href") for use in pile(name).locator(".card use").all()]

    assert pile(4).locator(".back").count() == 3
    assert faces(4) + faces("FD") == [f"#face-{parse_card(c).number}" for c in ("TS", "9H", "2D")]
    assert faces("FC") == []
    Table(page).click(pile("waste"))
    expect(page.locator("[name=pile-waste]")).to_be_focused()
    expect(pile("waste")).to_have_attribute("data-ui-chosen", "")
