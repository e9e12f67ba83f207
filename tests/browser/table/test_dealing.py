"""The next table takes the place of the last in the same document."""

import json
import re
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from solitaire_site.common import clock
from solitaire_site.offline.signature import HEADER
from tests.browser.console import TIMED_OUT
from tests.browser.driver import Table
from tests.browser.players.conftest import sign_in  # noqa: F401
from tests.browser.table.test_outages import as_a_stranger, as_the_site
from tests.dailies import store_daily
from tests.site.players.fixtures import ada  # noqa: F401

pytestmark = pytest.mark.slow

RANDOM, WINNABLE = "/solitaire/random", re.compile(r"/solitaire/winnable")
# It is gone after a navigation.
MARK = "window.isSameDocument = true"
WATCH_FRAMES = """() => {
    window.blankFrames = 0;
    const look = () => {
        const cards = [...document.querySelectorAll("#table [data-card]")];
        blankFrames += !cards.some((card) => card.checkVisibility({ visibilityProperty: true }));
    };
    const changes = { subtree: true, childList: true, attributes: true };
    new MutationObserver(look).observe(document, changes);
}"""


def opened(page, url=RANDOM):
    table = Table(page, url)
    page.evaluate(MARK)
    return table


def is_same_document(page):
    return page.evaluate("window.isSameDocument === true")


def press_deal(page, *labels):
    page.click("[data-opens=new-game]")
    for label in labels:
        page.locator("#choices").get_by_label(label, exact=True).check()
    page.click("#deal")


def deal(page, *labels):
    press_deal(page, *labels)
    return Table(page).settle()


def next_deal_link(page):
    Table(page).send("draw", "give-up")
    return page.locator("#result").get_by_role("link", name="Next deal")


def hold_deals(page):
    held = []
    page.route(WINNABLE, lambda route: held.append(route))
    return held


def test_a_new_game_shows_no_blank_frame_keeps_full_screen_and_is_announced(page):
    old = opened(page).data("id")
    page.click("[data-opens=menu]")
    page.click("#menu [data-full-screen]")
    page.wait_for_function("() => document.fullscreenElement")
    page.evaluate(WATCH_FRAMES)
    table = deal(page, "Draw 3")
    assert table.data("id") != old
    assert page.url.endswith("/solitaire/winnable?draw=3")
    expect(page).to_have_title(re.compile("^Winnable deal"))
    expect(page.locator("#announcer")).to_have_text("On the table: Winnable deal · Draw 3.")
    expect(table.pile("stock").locator(".place")).to_be_focused()
    assert table.press("d").game.line == ("draw",)
    assert page.evaluate("[blankFrames, Boolean(document.fullscreenElement)]") == [0, True]
    page.click("[data-opens=menu]")
    page.get_by_role("button", name="Leave full screen").click()
    page.wait_for_function("() => !document.fullscreenElement")


def test_back_forward_and_reload_find_each_game(page):
    first = opened(page).press("d").data("id")
    second = deal(page).press("d", "d").data("id")
    page.evaluate(WATCH_FRAMES)
    for go, game, moves in ((page.go_back, first, "1"), (page.go_forward, second, "2")):
        go()
        expect(page.locator("#table")).to_have_attribute("data-id", game)
        assert Table(page).settle().data("moves") == moves
    assert page.evaluate("blankFrames") == 0
    page.reload()
    assert Table(page).settle().data("id") == second
    page.go_back()
    expect(page.locator("#table")).to_have_attribute("data-id", first)


def test_dealing_again_adds_no_history_and_the_skip_link_deals_nothing(page):
    opened(page, "/solitaire/winnable")
    entries = page.evaluate("history.length")
    game = deal(page).data("id")
    assert page.evaluate("history.length") == entries
    page.locator(".skip").press("Enter")
    page.go_back()
    assert Table(page).settle().data("id") == game


def test_the_draw_switch_and_continue_a_deal_stay_in_the_document(page):
    store_daily(clock.now().date())
    daily = opened(page, "/solitaire/").press("d").data("id")
    page.get_by_role("button", name="About this deal").click()
    page.locator("#draws").get_by_text("Draw 3").click()
    assert Table(page).settle().game.options.draw == 3
    assert deal(page).data("par")
    expect(page.locator("[rel=canonical]")).to_have_count(0)
    page.locator("#under-way a").click()
    assert Table(page).settle().data("id") == daily
    expect(page.locator("[rel=canonical]")).to_have_count(1)
    assert is_same_document(page)


def test_the_old_table_stays_and_plays_until_a_slow_server_has_dealt_once(page):
    opened(page, "/solitaire/winnable")
    link, held = next_deal_link(page), hold_deals(page)
    link.click()
    link.press("Enter")
    expect(page.locator("#aside")).to_have_text("Dealing…")
    expect(page.locator("#result")).to_be_visible()
    assert len(held) == 1
    held[0].continue_()
    assert Table(page).settle().data("status") == "playing"
    assert is_same_document(page)


def test_the_second_half_of_a_double_tap_does_not_reach_the_new_table(page):
    table = opened(page)
    page.click("[data-opens=new-game]")
    x, y = table.centre(page.locator("#deal"))
    page.evaluate("addEventListener('click', (event) => (window.first = event.timeStamp))")
    page.mouse.click(x, y)
    table.settle()
    tap = """([x, y]) => {
        const place = { clientX: x, clientY: y, bubbles: true, cancelable: true };
        const event = new PointerEvent("pointerdown", place);
        Object.defineProperty(event, "timeStamp", { value: first + 200 });
        return document.querySelector(".board").dispatchEvent(event);
    }"""
    assert (page.evaluate(tap, [x, y]), page.evaluate(tap, [x + 100, y])) == (False, True)


@pytest.mark.console_errors("503 /solitaire/winnable", "ERR_FAILED /solitaire/winnable")
@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (as_the_site(503), "That could not be dealt. Try again."),
        (as_a_stranger(200), "That deal needs a connection."),
        (lambda route: route.abort(), "That deal needs a connection."),
    ],
)
def test_a_deal_that_fails_says_so_and_leaves_the_game_as_it_was(page, answer, words):
    table = opened(page).press("d")
    page.route(WINNABLE, answer)
    press_deal(page)
    expect(page.locator("#choices-error")).to_have_text(words)
    assert table.press("Escape", "d").data("moves") == "2"
    assert page.url.endswith(RANDOM)
    page.unroute(WINNABLE)
    assert deal(page).data("moves") == "0"


@pytest.mark.console_errors(TIMED_OUT)
def test_a_server_that_never_answers_is_given_up_on(page):
    page.clock.install()
    opened(page)
    hold_deals(page)
    press_deal(page)
    page.clock.fast_forward(21_000)
    expect(page.locator("#choices-error")).to_have_text("That could not be dealt. Try again.")


def test_another_release_is_opened_by_a_navigation(page):
    opened(page)

    def next_release(route):
        body = route.fetch().text().replace('data-release="', 'data-release="next')
        route.fulfill(body=body, headers={HEADER: "1", "Content-Type": "text/html"})

    page.route(WINNABLE, next_release, times=1)
    with page.expect_navigation():
        press_deal(page)
    assert Table(page).settle().data("par")
    assert not is_same_document(page)


def test_another_player_is_dealt_to_by_a_navigation(page, sign_in, ada):  # noqa: F811
    opened(page)
    sign_in(page, ada)
    press_deal(page)
    expect(page.locator("html")).to_have_attribute("data-player", ada.browser_key)
    assert not is_same_document(page)


def test_unsent_moves_outlast_their_table_whose_late_answer_is_not_heard(page, slow_connection):
    table = opened(page)
    connection = slow_connection()
    table.queue("draw", "draw", "draw")
    late = connection.take()
    connection.holding = False
    new = deal(page).data("id")
    late.continue_()
    assert table.press("d").data("id") == new
    page.go_back()
    expect(page.locator("#table")).to_have_attribute("data-moves", "3")
    assert is_same_document(page)


def test_a_second_tab_follows_a_new_deal_and_the_old_game_can_be_taken_back(page):
    old = opened(page, "/solitaire/winnable").press("d").data("id")
    other = Table(page.context.new_page(), "/solitaire/winnable").page
    new = deal(page).data("id")
    expect(other.locator("#table")).to_have_attribute("data-id", new)
    page.get_by_role("button", name="Take it back").click()
    for tab in (page, other):
        expect(tab.locator("#table")).to_have_attribute("data-id", old)
    assert is_same_document(page)


def test_take_it_back_goes_to_the_games_own_table_in_place(page):
    old = opened(page).press("d").data("id")
    page.click("[data-opens=menu]")
    page.click("#menu [value=give-up]")
    deal(page)
    page.get_by_role("button", name="Take it back").click()
    expect(page.locator("#table")).to_have_attribute("data-id", old)
    assert page.url.endswith(RANDOM)
    assert is_same_document(page)


@pytest.mark.console_errors(TIMED_OUT)
def test_an_untouched_daily_turns_to_the_new_day_in_place(page):
    for day in (10, 11):
        store_daily(date(2026, 3, day))
    page.clock.install(time=datetime(2026, 3, 10, 23, 50, tzinfo=UTC))
    opened(page, "/solitaire/2026-03-10")
    page.clock.fast_forward("11:00")
    expect(page.locator("#play")).to_have_attribute("data-day", "2026-03-11")
    assert is_same_document(page)


@pytest.mark.parametrize("is_signed_in", [False, True])
def test_nothing_of_an_old_table_is_left_behind(page, sign_in, ada, is_signed_in):  # noqa: F811
    """Whatever timer, listener or list still held a script's page would keep its body alive."""
    store_daily(clock.now().date())
    if is_signed_in:
        sign_in(page, ada)
    page.goto("/solitaire/")
    page.evaluate("window.bodies = []")
    # Playwright would hold on to the elements that it finds.
    is_ready = """() => document.querySelector("#play[data-settled]") !== null
        && document.body !== bodies.at(-1)?.deref()"""

    def wait_for_new_table():
        """`wait_for_function` polls by frames, and so ends with the old table."""
        for _ in range(400):
            if page.evaluate(is_ready):
                return
            page.wait_for_timeout(50)
        raise AssertionError("No table came.")

    for _ in range(3):
        wait_for_new_table()
        Table(page).queue("draw", "give-up")
        page.wait_for_function("() => document.querySelector('#result') !== null")
        page.evaluate(
            """() => {
                bodies.push(new WeakRef(document.body));
                document.querySelector("[data-opens=new-game]").click();
                document.querySelector("#deal").click();
            }"""
        )
    wait_for_new_table()
    page.evaluate("new Promise(requestAnimationFrame)")
    page.request_gc()
    assert page.evaluate("bodies.map((body) => Boolean(body.deref()))") == [False] * 3


def with_wins(page, count):
    """Copies of the record of one game, as wins."""
    Table(page).send("draw", "give-up")
    page.evaluate(
        """async (count) => {
            const { allRecords, putRecord } = await import("/static/js/records/store.js");
            const record = allRecords().at(-1);
            for (let i = 0; i < count; i++)
                putRecord({ ...record, id: `${i}`.padStart(16, "a"), result: "won" });
        }""",
        count,
    )


def grade_asked_by(page, act):
    with page.expect_request(WINNABLE) as asked:
        act()
    Table(page).settle()
    return re.search(r"grade=(\w+)", asked.value.url)[1]


@pytest.mark.parametrize(("wins", "grade"), [(2, "easy"), (3, "medium")])
def test_deals_turn_medium_at_three_wins_and_that_is_not_kept_as_a_choice(page, wins, grade):
    opened(page)
    assert grade_asked_by(page, lambda: press_deal(page, "Draw 3")) == "easy"
    assert Table(page).data("grade") == "easy"
    with_wins(page, wins)
    assert grade_asked_by(page, page.get_by_role("link", name="Next deal").click) == grade
    assert Table(page).data("grade") == grade
    page.click("[data-opens=new-game]")
    expect(page.locator("#choices [name=grade]:checked")).to_have_value(grade)
    assert grade_asked_by(page, page.locator("#deal").click) == grade
    is_told = "(wanted) => document.cookie.includes('grade=medium') === wanted"
    page.wait_for_function(is_told, arg=grade == "medium")
    assert "grade" not in json.loads(page.evaluate("localStorage['solitaire:1:choices']"))
    assert "grade" not in page.url


@pytest.mark.parametrize("label", ["Easy", "Hard", "Any"])
def test_a_chosen_grade_stands_whatever_the_wins(page, label):
    opened(page)
    page.click("[data-opens=new-game]")
    page.locator("#choices").get_by_label(label, exact=True).click()
    assert grade_asked_by(page, page.locator("#deal").click) == label.lower()
    with_wins(page, 3 if label == "Easy" else 0)
    assert grade_asked_by(page, page.get_by_role("link", name="Next deal").click) == label.lower()


@pytest.mark.parametrize(("stored", "grade"), [("frozen", "any"), ("released", "easy")])
def test_a_stored_choice_holds_but_the_empty_one_of_earlier_releases_was_none(page, stored, grade):
    sample = json.loads((Path(__file__).parents[2] / "samples" / "grades-1.json").read_text())
    released = {"solitaire:1:choices": '{"deal": "daily", "grade": ""}'}
    opened(page)
    storage = sample["storage"] if stored == "frozen" else released
    page.evaluate("storage => void Object.assign(localStorage, storage)", storage)
    assert grade_asked_by(page, lambda: press_deal(page)) == grade
