"""The site answers with an error, or a proxy or a Wi-Fi network answers in its place."""

import json

import pytest
from playwright.sync_api import expect

from solitaire_site.offline.signature import HEADER
from tests import pseudo
from tests.browser.console import OFFLINE, STRANGERS_ANSWER, TIMED_OUT
from tests.browser.driver import Table
from tests.browser.table.test_slow_connections import TABLE
from tests.site.players.fixtures import ada  # noqa: F401
from tests.site.puzzles.test_pages import TWINS
from tests.tables import game_at

pytestmark = pytest.mark.slow

ENDGAME = "1: KS QH \n 2: KH QS \n foundations: rest"
STRANGERS_PAGE = "<html><head><title>Stranger</title></head><body><h1>Stranger</h1></body></html>"
strangers_statuses = pytest.mark.parametrize("status", [502, 400, 200])


def as_a_stranger(status):
    return lambda route: route.fulfill(status=status, body=STRANGERS_PAGE, content_type="text/html")


def as_the_site(status, words="The fault is ours."):
    headers = {HEADER: "1", "HX-Reswap": "none", "Content-Type": "text/plain"}
    return lambda route: route.fulfill(status=status, body=words, headers=headers)


def assert_no_stranger(page):
    assert "Stranger" not in page.title() + page.inner_text("body")


def pending(page):
    return [
        action
        for key, text in page.evaluate("Object.entries(localStorage)")
        if ":game:" in key or ":unsent:" in key
        for action in json.loads(text)["pending"]
    ]


@pytest.mark.parametrize("status", [500, 408])
@pytest.mark.console_errors(
    "ERR_FAILED /solitaire/move", "500 /solitaire/move", "408 /solitaire/move", TIMED_OUT
)
def test_an_offline_win_outlasts_errors_of_the_site(page, slow_connection, status):
    page.clock.install()
    table = Table.at(page, game_at(ENDGAME))
    connection = slow_connection()
    table.queue("QH-F", "QS-F", "KH-F", "KS-F")
    for fail in [lambda route: route.abort()] * 3 + [as_the_site(status)] * 4:
        fail(connection.take())
        page.wait_for_selector("#connection:not(:empty)")
        page.clock.run_for(3000)
    expect(page.locator("#connection")).to_have_text("Waiting")
    assert len(pending(page)) == 4
    connection.open()
    assert (table.settle().data("status"), table.data("moves")) == ("won", "4")


@pytest.mark.console_errors("500 /solitaire/move")
def test_a_question_that_fails_gets_the_sites_words_and_costs_no_move(page, slow_connection):
    table = Table.at(page, game_at(TABLE))
    connection = slow_connection()
    table.queue("7H-2", "hint")
    as_the_site(500)(connection.take())
    expect(page.locator("#aside")).to_have_text("The fault is ours.")
    connection.open()
    assert (table.settle().game.line, table.data("assisted")) == (("7H-2",), None)


@pytest.mark.console_errors(
    "ERR_FAILED /solitaire/move",
    "500 /solitaire/move",
    "408 /solitaire/move",
    "400 /solitaire/move",
    TIMED_OUT,
)
def test_an_unsent_game_outlasts_errors_of_the_site_and_of_a_proxy(page, slow_connection):
    page.clock.install()
    table = Table.at(page, game_at(ENDGAME))
    connection = slow_connection()
    table.queue("QH-F", "QS-F", "KH-F", "KS-F")
    connection.take().abort()
    page.goto("/healthz")
    connection.held.clear()
    page.goto("/solitaire/stats")
    for fail in (as_the_site(500), as_the_site(408), as_a_stranger(400), as_a_stranger(200)):
        with page.expect_event("requestfinished", lambda request: request.method == "POST"):
            fail(connection.take())
        assert len(pending(page)) == 4
        page.clock.run_for(4000)
    connection.open()
    expect(page.locator("#unscored")).to_be_hidden(timeout=20_000)
    assert pending(page) == []


@pytest.mark.console_errors("500 /solitaire/move")
def test_a_game_saved_without_its_layout_waits_for_the_site_and_then_opens(page, slow_connection):
    table = Table.at(page, game_at(TABLE)).send("7H-2")
    page.goto("/healthz")
    page.evaluate(
        """() => {
            const key = Object.keys(localStorage).find((name) => name.includes(":game:"));
            localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), layout: null });
        }"""
    )
    connection = slow_connection()
    page.goto("/solitaire/random")
    for _ in range(3):
        as_the_site(500)(connection.take())
    expect(page.locator("#aside")).to_have_text(
        "The site is having trouble. This game opens when it can."
    )
    connection.open()
    assert table.settle().game.line == ("7H-2",)
    expect(page.locator("#aside")).not_to_contain_text("This game opens")


@pytest.mark.console_errors(OFFLINE)
def test_a_ranked_game_draws_no_blind_cards_and_may_go_on_unranked(page, ada):  # noqa: F811
    table = Table.at(page, game_at(TABLE), player=ada.pk)
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_have_text("Waiting")
    for _ in range(2):
        page.keyboard.press("d")
    expect(page.locator("#aside")).to_contain_text("A ranked game gets each new card")
    assert table.pile("stock").get_attribute("data-count") == "3"
    table.click(table.card("AC"))
    page.context.set_offline(False)
    page.get_by_role("button", name="Play on unranked").click()
    table.answer("Play on unranked")
    expect(page.locator("#table")).to_have_attribute("data-unranked", "gave-up")
    page.context.set_offline(True)
    page.keyboard.press("d")
    assert (table.cards_in("waste"), table.cards_in("FC")) == (["2D"], ["AC"])


@pytest.mark.console_errors(OFFLINE, TIMED_OUT)
def test_a_waiting_ranked_game_refuses_a_restart_unasked_and_then_says_why_it_waits(page, ada):  # noqa: F811
    page.clock.install()
    table = Table.at(page, game_at(TABLE), player=ada.pk)
    page.context.set_offline(True)
    table.click(table.card("7H"))
    expect(page.locator("#aside")).to_contain_text("A ranked game gets each new card")
    page.get_by_role("button", name="More", exact=True).click()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.locator("#menu").get_by_role("button", name="Restart").click()
    expect(page.locator("#aside")).to_have_text("That needs a connection.")
    expect(page.locator("#confirm")).to_be_hidden()
    page.clock.run_for(3000)
    expect(page.locator("#aside")).to_contain_text("A ranked game gets each new card")


@pytest.mark.console_errors(OFFLINE)
def test_a_ranked_game_stays_ranked_unless_its_player_agrees(new_page, ada, pseudo_language):  # noqa: F811
    page = new_page(locale=pseudo_language)
    table = Table.at(page, game_at(TABLE), player=ada.pk)
    page.context.set_offline(True)
    table.click(table.card("7H"))
    said = [page.wait_for_selector("#aside:not(:empty)").inner_text()]
    page.context.set_offline(False)
    offer = page.wait_for_selector("#aside button")
    said.append(page.inner_text("#aside"))
    offer.click()
    said.append(page.inner_text("#confirm"))
    table.answer(pseudo.translated("Stay ranked"))
    assert pseudo.english_in(" ".join(said)) == []
    assert (table.press("d").data("unranked"), table.cards_in("1")) == (None, ["9C"])


@pytest.mark.console_errors(OFFLINE)
def test_a_ranked_game_that_was_not_held_up_is_offered_nothing(page, ada):  # noqa: F811
    table = Table.at(page, game_at(TABLE), player=ada.pk)
    page.context.set_offline(True)
    table.click(table.card("AC"))
    expect(page.locator("#aside")).to_contain_text("play on")
    page.context.set_offline(False)
    expect(page.locator("#aside")).to_have_text("Connected again.")


@strangers_statuses
@pytest.mark.console_errors(
    "502 /solitaire/leaderboard/beside",
    STRANGERS_ANSWER,
    "502 /solitaire/community/latest",
    "400 /solitaire/leaderboard/beside",
    "400 /solitaire/community/latest",
)
def test_a_strangers_page_stays_out_of_the_panels_which_load_later(page, status):
    page.route(
        "**/solitaire/**",
        lambda route: (
            as_a_stranger(status)(route)
            if route.request.headers.get("hx-request")
            else route.continue_()
        ),
    )
    page.goto("/solitaire/random")
    expect(page.locator("#rank")).to_contain_text("Needs a connection.")
    expect(page.locator("#latest-posts")).to_contain_text("Posts need a connection.")
    assert_no_stranger(page)
    page.unroute("**/solitaire/**")
    Table(page).press("d")
    for panel in ("#rank", "#latest-posts"):
        expect(page.locator(panel)).not_to_contain_text("a connection")


@strangers_statuses
@pytest.mark.console_errors(
    "502 /solitaire/puzzles/*", STRANGERS_ANSWER, "400 /solitaire/puzzles/*"
)
def test_a_puzzle_outlasts_a_strangers_page(page, status):
    page.goto(TWINS)
    page.route("**/*line=*", as_a_stranger(status), times=1)
    for key in ("4", "Enter", "5", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#trouble")).to_contain_text("That could not be checked.")
    assert_no_stranger(page)
    for key in ("4", "Enter", "5", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#puzzle[data-answered]")).to_be_visible()


def test_a_strangers_page_is_not_shown_as_a_pasted_deal(page):
    Table(page, "/solitaire/random")
    page.get_by_role("button", name="New game").click()
    page.locator("#choices details").evaluate("details => (details.open = true)")
    page.check("#choices [value=link]")
    page.fill("#choices [name=cards]", "pysol:7")
    expect(page.locator("#pasted")).not_to_be_empty()
    page.route(f"**{page.get_attribute('#pasted', 'data-url')}", as_a_stranger(200))
    page.fill("#choices [name=cards]", "pysol:8")
    expect(page.locator("#pasted")).to_be_empty()


@pytest.mark.console_errors("400 /solitaire/new")
def test_a_refusal_that_quotes_the_player_stays_text(page):
    words = '“<title>Stranger</title><p id="grade" hx-swap-oob="true">Stranger</p>” is no deal.'
    Table(page, "/solitaire/random")
    page.route("**/solitaire/new", as_the_site(400, words))
    page.get_by_role("button", name="New game").click()
    page.click("#choices summary")
    page.check("#choices [value=random]")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator("#choices-error")).to_have_text(words)
    assert "Stranger" not in page.title() + page.text_content("#grade")
