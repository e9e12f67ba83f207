import re

import pytest
from playwright.sync_api import expect

from game import Game, Options
from game.scoring import vegas_dollars
from solitaire_site.coach import fair_result
from solver.coach import Aim, autoplay
from tests.browser import looks
from tests.browser.driver import Table
from tests.browser.stats.history import STATS, merge, record
from tests.browser.table.endings import before_the_win
from tests.dailies import DEAL

LONGEST = "?draw=3&rules=classic&scoring=vegas"
GAPS_BETWEEN_FIGURES = """() => {
    const boxes = [...document.querySelectorAll(".figures div")].map((figure) =>
        figure.getBoundingClientRect());
    return boxes.slice(1).map((box, i) => box.left - boxes[i].right);
}"""


def choose(page, *labels):
    for label in labels:
        page.locator("#choices").get_by_label(label, exact=True).check()
    return page.locator("#choices [name=passes]:checked").get_attribute("value")


def open_new_game(page):
    page.get_by_role("button", name="New game").click()
    page.locator("#choices details").evaluate("more => more.open = true")


def test_new_game_proposes_the_casinos_limit_until_another_is_chosen(page):
    Table.dealt(page, DEAL)
    open_new_game(page)
    assert choose(page, "Vegas") == "1"
    assert choose(page, "Draw 3") == "3"
    assert choose(page, "Draw 1", "Daily") == ""
    assert choose(page, "New deal") == "1"
    assert choose(page, "Points") == ""
    assert choose(page, "Vegas", "Usual", "Draw 3") == ""
    Table(page, page.url)
    open_new_game(page)
    assert choose(page) == ""


def test_the_casinos_limit_follows_the_draw_from_deal_to_deal_and_goes_with_vegas(page):
    Table.dealt(page, DEAL)
    for labels, query in [
        (("Random", "Vegas"), "passes=1&scoring=vegas"),
        (("Draw 3",), "draw=3&passes=3&scoring=vegas"),
        (("Draw 1",), "passes=1&scoring=vegas"),
        (("Points",), ""),
    ]:
        open_new_game(page)
        choose(page, *labels)
        page.locator("#deal").click()
        expect(page).to_have_url(re.compile(rf"/random\??{query}$"))
        Table(page).settle()


def test_the_bank_runs_on_from_game_to_game(page):
    page.goto("/healthz")
    under_way = record(scoring="vegas", result="playing", score=-42)
    merge(page, [record(scoring="vegas", score=1250), under_way, record(score=900)])
    table, bank = Table.dealt(page, DEAL, LONGEST), page.locator("#bank dd")
    expect(bank).to_have_text("$1,156")
    table.send("AC-F")
    expect(bank).to_have_text("$1,161")
    table = Table(page, page.url)
    for width, height in looks.SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for figure in (bank, page.locator(".figures div").last):
            expect(figure).to_be_in_viewport(ratio=0.98)
    page.set_viewport_size({"width": 1440, "height": 900})
    assert min(page.evaluate(GAPS_BETWEEN_FIGURES)) >= 10
    table.send("restart").send("draw")
    expect(bank).to_have_text("$1,109")
    other_tab = page.context.new_page()
    other_tab.goto("/healthz")
    merge(other_tab, [record(scoring="vegas", result="lost", score=-9)])
    expect(bank).to_have_text("$1,100")


def test_a_game_under_way_counts_with_what_it_has_made(page):
    Table.dealt(page, DEAL, "?scoring=vegas").send("draw").send("AC-F", "AH-F")
    Table.dealt(page, DEAL, LONGEST)
    expect(page.locator("#bank dd")).to_have_text("−$94")
    page.goto(STATS)
    expect(page.locator("#bankroll")).to_have_text("−$42")


def test_the_result_says_what_the_coach_made(page):
    made = vegas_dollars(autoplay(DEAL, 1, 1, aim=Aim.CARDS).cards_home)
    game = Game.start(DEAL, Options(scoring="vegas", passes=1)).play("draw")
    Table.at(page, game).send("give-up")
    words = f"The coach lost ${-made}" if made < 0 else f"The coach made ${made}"
    expect(page.locator("#result .second")).to_have_text(words)


@pytest.mark.parametrize("assisted", [False, True])
def test_the_coach_is_beaten_only_without_its_help(page, monkeypatch, assisted):
    monkeypatch.setattr(fair_result, "_played", lambda *_: (0, 8))
    game, last = before_the_win(scoring="vegas")
    Table.at(page, game, assisted=assisted).send(last)
    expect(page.locator("#result .second")).to_have_text("The coach lost $12")
    assert ("where the coach lost" in page.text_content("#result")) != assisted
