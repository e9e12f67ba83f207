"""Chromium can darken a light page by itself, which must not reach the cards."""

import json

import pytest

from tests.browser.driver import Table
from tests.browser.pixels import colours_of
from tests.browser.table.test_settings import store
from tests.tables import game_at

PAPER, DIMMED_PAPER, BLACK, RED = "#fffefa", "#ebe8df", "#1d2129", "#c4202b"
TENS = game_at("1: TS\n2: TH\nstock: JS QS KS JH QH KH\nfoundations: rest")


def darkened(new_page, theme):
    # The mode comes with a dark device. Forced on a light one, it heeds no page's colour scheme.
    page = new_page(color_scheme="dark")
    store(page, {"solitaire:1:settings": json.dumps({"theme": theme})})
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    return page


@pytest.mark.parametrize(
    ("theme", "paper"), [("system", DIMMED_PAPER), ("light", PAPER), ("dark", DIMMED_PAPER)]
)
def test_the_table_keeps_its_paper_and_inks(new_page, theme, paper):
    table = Table.at(darkened(new_page, theme), TENS)
    assert colours_of(table.card("TS"))[:2] == [paper, BLACK]
    assert colours_of(table.card("TH"))[:2] == [paper, RED]


@pytest.mark.parametrize("path", ["rules", "lessons/first-game", "position?draw=3&cards=kpat:1"])
@pytest.mark.slow
def test_cards_on_other_pages_keep_their_paper(new_page, path):
    page = darkened(new_page, "light")
    page.goto(f"/solitaire/{path}", wait_until="networkidle")
    assert colours_of(page.locator(".card:last-child > svg:visible").first)[0] == PAPER


def test_a_page_that_does_not_refuse_it_is_darkened(new_page):
    page = darkened(new_page, "light")
    table = Table.at(page, TENS)
    page.evaluate("document.documentElement.style.colorScheme = 'light'")
    assert colours_of(table.card("TS"))[0] != PAPER
