import re
from datetime import date

import pytest
from playwright.sync_api import expect

from game import Game, parse_line
from solitaire_site.coach import hints
from solitaire_site.offline import signature
from solitaire_site.review import views
from tests.browser.audit import violations
from tests.browser.conftest import PHONE
from tests.browser.driver import Table
from tests.dailies import DEAL, best_line, store_daily
from tests.solver.coach import cases
from tests.solver.coach.cases import played_to
from tests.tables import game_at

SIZES = [(320, 568), (360, 740), (390, 664), (568, 320), (740, 360), (844, 390), (1440, 900)]


def open_review(page, game):
    Table.at(page, game)
    page.get_by_role("button", name="Review").click()
    page.wait_for_selector("#review[data-done] h1:focus", timeout=60_000)


def open_whole_game(page):
    page.get_by_role("button", name="See the whole game").click()
    page.wait_for_selector("#scrubber[aria-valuetext]")


def from_menu(table, name):
    table.page.get_by_role("button", name="More").click()
    table.page.locator("#menu").get_by_role("button", name=name).click()


def box(page):
    return page.locator("#advice")


def test_a_hint_is_shown_spoken_and_closed_and_a_lost_game_is_rewound(page):
    table = Table.at(page, Game.start(DEAL), plan=best_line(), play=best_line()[:1])
    table.press("h")
    expect(table.card("AC")).to_have_attribute("data-ui-hinted", "")
    assert table.said.startswith("Send the Ace of clubs up to turn a card.")
    box(page).get_by_role("button", name="Close").click()
    expect(box(page)).to_be_hidden()
    table.press("h")
    expect(box(page)).to_be_visible()

    table = Table.at(page, played_to(cases.lost_by_bad_luck(), 16))
    from_menu(table, "Can I still win?")
    box(page).get_by_role("button", name="Rewind").click()
    expect(page.locator("#table")).to_have_attribute("data-moves", "12")
    expect(box(page)).to_contain_text(re.compile("before this: You moved the .*9 of diamonds"))


def test_a_double_tap_on_the_box_does_not_press_what_lies_under_it(new_page):
    page = new_page(**PHONE)
    table = Table.at(page, Game.start(DEAL)).send("odds")
    page.evaluate("addEventListener('click', () => (window.clicks = (window.clicks ?? 0) + 1))")
    table.click_quickly(box(page).get_by_role("button", name="Close"))
    assert page.evaluate("clicks") == 1


COVERED = """() => {
    const box = document.querySelector("#advice").getBoundingClientRect();
    const inView = box.top >= 0 && box.left >= 0 && box.right <= innerWidth;
    const faces = document.querySelectorAll(".board .card > svg, .board .place");
    const under = [...faces].filter((one) => {
        const { left, right, top, bottom } = one.getBoundingClientRect();
        return left < box.right && right > box.left && top < box.bottom && bottom > box.top;
    });
    return inView ? under.length : -1;
}"""


def test_the_box_covers_no_card_at_any_size(page, monkeypatch):
    # The fair player refuses this table, which has some cards five times.
    monkeypatch.setattr(hints, "_rival", lambda *_: "The 10 in an empty column looks better.")
    tall = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S"
    picture = "\n".join(f"{n}: [2C 2D 2H] {tall}" for n in range(3, 8)) + "\n 1: 9C \n 2: TD"
    play = parse_line("9C-2")
    Table.at(page, game_at(picture, draw=3), play=play, basis="hidden").press("h")
    for is_left_handed in (False, True):
        page.evaluate(
            "(on) => document.documentElement.toggleAttribute('data-left-handed', on)",
            is_left_handed,
        )
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(COVERED) == 0, (width, height, is_left_handed)


LETTERS_UNDER_CLOSE = """() => {
    const close = document.querySelector("#advice .close").getBoundingClientRect();
    const words = document.querySelector("#advice p");
    const walker = document.createTreeWalker(words, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    const shown = texts.filter((text) => !text.parentElement.closest(".unseen"));
    return shown.flatMap((text) => [...text.data].filter((letter, index) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        const { right, top, bottom } = range.getBoundingClientRect();
        return right > close.left + 1 && top < close.bottom && bottom > close.top;
    })).join("").trim();
}"""


@pytest.mark.slow
@pytest.mark.parametrize("action", ["hint", "odds", "check"])
def test_the_close_button_hides_no_letter_at_any_size(page, action):
    Table.at(page, Game.start(DEAL)).send(action)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(LETTERS_UNDER_CLOSE) == "", (width, height)


def test_the_odds_stand_on_their_cards_until_the_next_move(page, stand_in):
    stand_in(lambda *_: {"JH-2": 0.6, "JD-2": 0.1})
    table = Table.at(page, game_at(cases.PLAIN_MISTAKE))
    from_menu(table, "Show the odds")
    expect(table.card("JD")).to_have_attribute("data-ui-chance", "10%")
    assert violations(page) == []
    box(page).get_by_role("button", name="10%").click()
    expect(table.card("JD")).to_have_attribute("data-ui-hinted", "")
    expect(page.locator("#choice-words .card-word").first).to_contain_text("Jack of diamonds")
    table.drag("JH-2").settle()
    expect(page.locator("#advice, [data-ui-odds], [data-ui-hinted]")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("clicks", [1, 2])
def test_a_stuck_game_is_left_for_its_review_or_a_new_deal_and_is_listed_as_lost(page, clicks):
    game = cases.lost_by_a_mistake()
    Table.at(page, played_to(game, game.depth))
    expect(page.locator("#table")).to_have_attribute("data-stuck", "")
    box(page).get_by_role("button", name="Review").click()
    page.click("#confirm-yes")
    page.wait_for_selector("#review[data-done]")

    Table.at(page, played_to(game, game.depth)).send("pause", "resume")
    box(page).get_by_role("button", name="New deal").click(click_count=clicks)
    expect(page.locator("#table")).to_have_attribute("data-moves", "0")
    page.goto("/solitaire/stats")
    expect(page.locator("#recent .result-lost")).to_have_count(2)
    page.locator("#recent").get_by_role("link", name="Review").last.click()
    open_whole_game(page)
    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#caption")).to_contain_text("No way forward")


@pytest.mark.slow
@pytest.mark.console_errors("503 /solitaire/review")
def test_a_review_waits_out_a_busy_coach(page, monkeypatch):
    monkeypatch.setattr(views, "_SLICE_SECONDS", 0)
    Table.at(page, played_to(cases.never_winnable(), 3).give_up())
    refusals = []

    def refuse_once(route):
        if refusals or not route.request.headers.get("hx-request"):
            return route.continue_()
        refusals.append(route.request)
        headers = {signature.HEADER: "1", "Retry-After": "1", "Content-Type": "text/plain"}
        return route.fulfill(status=503, headers=headers, body="The coach is busy just now.")

    page.route("**/solitaire/review", refuse_once)
    page.get_by_role("button", name="Review", exact=True).click()
    page.wait_for_selector("#trouble:text('The coach is busy just now.')")
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator("h1")).to_have_text("This deal could never be won", timeout=20_000)
    expect(page.locator("#trouble")).to_be_empty()


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_a_daily_played_again_after_its_solution_is_assisted(page):
    store_daily(date(2026, 3, 10))
    table = Table(page, "/solitaire/2026-03-10").send("draw", "give-up")
    page.locator("#result").get_by_role("button", name="Review").click()
    open_whole_game(page)
    page.locator("#hindsight summary").click()
    page.get_by_role("button", name="Watch a win").click()
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#label")).not_to_contain_text("Move 1 of")
    page.reload()
    expect(page.locator("h1")).to_contain_text("A win in", timeout=20_000)
    # The stored form, which later releases must go on reading.
    assert page.evaluate("() => localStorage['solitaire:1:studied']") == '["2026-03-10"]'
    table = Table(page, "/solitaire/2026-03-10").press("d")
    expect(page.locator("#table")).to_have_attribute("data-assisted", "")
    assert table.data("moves") == "1"
