"""The table when answers are late, lost or refusals."""

import pytest
from playwright.sync_api import expect

from game import DECK
from solitaire_site.common import limits
from tests.browser.console import OFFLINE, STRANGERS_ANSWER, TIMED_OUT
from tests.browser.driver import Table
from tests.dailies import DEAL
from tests.site.players.fixtures import ada  # noqa: F401
from tests.tables import game_at, played

pytestmark = pytest.mark.slow

TABLE = "1: [9C] 7H \n 2: 8S \n 3: AC \n 4: 8C \n 7: [TC] TS \n stock: 2D 3D 4D"


@pytest.fixture
def ranked(ada):  # noqa: F811
    """Fields for `Table.at`."""
    return {"player": ada.pk}


def test_a_ranked_card_moves_before_the_answer_and_turns_after_it(page, slow_connection, ranked):
    table = Table.at(page, game_at(TABLE), **ranked)
    connection = slow_connection()
    table.click(table.card("7H"))
    assert (table.cards_in("2"), table.cards_in("1")) == (["8S", "7H"], [])
    assert table.data("moves") == "0"
    connection.open()
    assert (table.settle().cards_in("1"), table.data("moves")) == (["9C"], "1")


def test_in_an_open_game_cards_turn_before_the_answer_and_the_table_waits(page, slow_connection):
    table = Table.at(page, game_at(TABLE))
    slow_connection()
    table.click(table.card("7H")).click(table.pile("stock"))
    assert (table.cards_in("1"), table.cards_in("waste")) == (["9C"], ["2D"])
    assert (table.pile("stock").inner_text(), table.data("moves")) == ("2", "0")
    assert table.said == "Drew 2 of diamonds."
    expect(page.get_by_role("button", name="Column 1: 9 of clubs")).to_be_attached()


@pytest.mark.parametrize("is_ranked", [False, True])
def test_undo_and_redo_show_at_once_after_a_reload(page, slow_connection, ranked, is_ranked):
    table = Table.at(page, game_at(TABLE), **ranked if is_ranked else {})
    table.send("7H-2", "AC-F", "undo")
    connection = slow_connection()
    page.reload()
    expect(table.card("9C")).to_be_visible()
    page.keyboard.press("y")
    assert table.cards_in("FC") == ["AC"]
    for _ in range(2):
        page.keyboard.press("u")
    assert (table.cards_in("1"), table.cards_in("3")) == (["7H"], ["AC"])
    assert table.said == "Undone: 7 of hearts to column 2. 9 of clubs is face down again."
    connection.open()
    assert table.settle().game.line == ()


def test_an_answer_that_was_foreseen_leaves_the_cards_alone(page, slow_connection):
    table = Table.at(page, game_at(TABLE))
    connection = slow_connection()
    table.click(table.card("7H"))
    page.evaluate(
        """() => {
            window.changes = 0;
            const watch = new MutationObserver((list) => (changes += list.length));
            watch.observe(document.querySelector(".board"), { childList: true, subtree: true });
        }"""
    )
    connection.open()
    assert (table.settle().data("moves"), page.evaluate("changes")) == ("1", 0)
    assert table.send("undo").cards_in("1") == ["7H"]


def test_figures_and_buttons_follow_a_move_without_the_server(page, slow_connection):
    table = Table.at(page, game_at(TABLE))
    slow_connection()
    table.click(table.card("7H"))
    expect(page.locator("#moves dd")).to_have_text("1")
    page.get_by_role("button", name="Undo").click()
    assert table.cards_in("1") == ["7H"]


def test_twenty_quick_taps_on_the_stock_are_twenty_draws_in_two_requests(page, slow_connection):
    page.emulate_media(reduced_motion="no-preference")
    table = Table.dealt(page, DECK)
    connection, stock = slow_connection(), table.centre(table.pile("stock"))
    for _ in range(20):
        page.mouse.click(*stock)
    assert table.pile("stock").get_attribute("data-count") == "4"
    connection.open()
    assert (table.settle().data("moves"), connection.count) == ("20", 2)
    assert table.cards_in("waste")[-1] == DECK[28 + 19]


def test_a_tap_redeals_only_once_the_last_card_has_been_shown(page, slow_connection, ranked):
    table = Table.at(page, game_at(TABLE), **ranked)
    connection = slow_connection()
    for _ in range(6):
        table.click(table.pile("stock"))
    connection.open()
    assert table.settle().game.line == ("draw",) * 3
    assert table.click(table.pile("stock")).settle().game.line[-1] == "redeal"


def test_a_mixed_burst_ends_on_the_servers_position_with_no_card_stranded(page, slow_connection):
    page.emulate_media(reduced_motion="no-preference")
    table = Table.dealt(page, DEAL)
    settled = "document.querySelector('.board').getAnimations({ subtree: true }).length === 0"
    page.wait_for_function(f"() => {settled}")
    connection = slow_connection()
    table.click(table.card("AC")).drag("AH-F")
    for key in "dduuuyyd":
        page.keyboard.press(key)
    page.get_by_role("button", name="Undo").click()
    connection.open()
    assert table.settle().game.line == ("AC-F", "AH-F", "draw")
    page.wait_for_function(f"() => {settled}")
    places = "cards => cards.map(c => [c.dataset.card, c.getBoundingClientRect().toJSON()])"
    after_burst = page.locator("#table .card").evaluate_all(places)
    page.reload()
    assert table.settle().page.locator("#table .card").evaluate_all(places) == after_burst


def test_an_answer_during_a_drag_does_not_disturb_it(page, slow_connection):
    table = Table.at(page, game_at(TABLE))
    connection = slow_connection()
    table.click(table.card("AC")).lift("7H", table.centre(table.pile("4")))
    carried = table.centre(table.card("7H"))
    connection.open()
    assert table.settle().centre(table.card("7H")) == carried
    expect(page.locator("[data-ui-target]")).to_have_count(2)
    page.mouse.up()
    assert table.settle().game.line == ("AC-F", "7H-4")


@pytest.mark.console_errors("ERR_FAILED /solitaire/move", "502 /solitaire/move", STRANGERS_ANSWER)
def test_moves_are_kept_through_a_dropped_connection_and_a_reload(page, slow_connection):
    table = Table.at(page, game_at(TABLE))
    connection = slow_connection()
    table.click(table.card("7H")).click(table.card("AC"))
    first = connection.take()
    first.abort()
    expect(page.locator("#aside")).to_contain_text("No connection")
    connection.take().fulfill(status=502, body="Bad gateway")
    connection.take().fulfill(body="<h1>Sign in to the Wi-Fi</h1>", content_type="text/html")
    assert connection.take().request.post_data == first.request.post_data
    connection.open()
    page.reload()
    assert table.settle().game.line == ("7H-2", "AC-F")


@pytest.mark.console_errors(OFFLINE)
def test_the_page_carries_on_by_itself_when_the_network_is_back(page):
    table = Table.at(page, game_at(TABLE))
    page.context.set_offline(True)
    table.click(table.card("7H"))
    expect(page.locator("#aside")).to_contain_text("Your moves are kept")
    page.context.set_offline(False)
    assert table.settle().game.line == ("7H-2",)
    expect(page.locator("#aside")).not_to_contain_text("No connection")


def test_a_refused_move_slides_back_with_the_moves_that_built_on_it(page, slow_connection):
    table = Table.at(page, game_at(TABLE)._replace(actions=limits.ACTIONS_IN_A_GAME))
    connection = slow_connection()
    table.drag("7H-2").drag("7H-4")
    assert table.cards_in("4") == ["8C", "7H"]
    connection.open()
    assert (table.settle().cards_in("1"), connection.count) == (["7H"], 1)
    assert "at most 10,000 actions" in table.said


def test_a_tap_on_a_card_that_has_not_shown_is_refused_and_never_played(
    page, slow_connection, ranked
):
    table = Table.at(page, game_at("1: [9C] 9S \n stock: AH 2D \n waste: 8H"), **ranked)
    connection = slow_connection()
    table.click(table.pile("stock")).click_quickly(table.pile("waste"))
    expect(page.locator("#aside")).to_have_text("That card has not been shown yet.")
    table.click(table.pile("stock"))
    connection.open()
    assert table.settle().game.line == ("draw", "draw")


@pytest.mark.console_errors(OFFLINE)
def test_with_no_connection_the_table_pauses_and_says_what_needs_one(page):
    table = Table.at(page, game_at(TABLE)).press("d")
    page.context.set_offline(True)
    page.keyboard.press("h")
    expect(page.locator("#aside")).to_have_text("That needs a connection.")
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("button", name="Resume").click()
    table.click(table.card("AC"))
    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.get_by_text("That deal needs a connection.")).to_be_visible()
    page.context.set_offline(False)
    assert (table.settle().game.line, table.data("assisted")) == (("draw", "AC-F"), None)


def test_an_undo_that_is_not_yet_sent_still_costs_its_goal_after_a_reload(page, slow_connection):
    table = Table.at(page, game_at(TABLE)).send("draw")
    slow_connection()
    page.keyboard.press("u")
    page.reload()
    expect(table.pile("stock")).to_have_attribute("data-count", "3")
    expect(page.locator(".goals [data-goal=no-undo]")).to_have_attribute("data-ui-missed", "")


@pytest.mark.console_errors(OFFLINE)
def test_a_ranked_game_says_that_it_is_waiting(page, ranked):
    table = Table.at(page, game_at(TABLE), **ranked)
    page.context.set_offline(True)
    table.click(table.card("7H"))
    expect(page.locator("#aside")).to_contain_text("A ranked game gets each new card")


@pytest.mark.console_errors(OFFLINE, TIMED_OUT)
def test_a_speed_run_finished_offline_in_time_is_won(page, server_clock):
    page.clock.install()
    table = Table.at(
        page, game_at("1: KS QH JS \n 2: KH QS JH \n foundations: rest", challenge="speed")
    )
    table.send("JS-F")
    page.context.set_offline(True)
    page.clock.fast_forward(272_000)
    page.keyboard.press("f")
    expect(page.locator("#result.won")).to_be_visible()
    server_clock.skip(900)
    page.context.set_offline(False)
    assert (table.settle().data("status"), table.game.seconds // 30) == ("won", 9)


@pytest.mark.console_errors(OFFLINE)
def test_a_dead_end_is_seen_offline_and_can_be_undone(page):
    game = game_at("1: [AC] 8S 7H \n 2: [AD] 8C \n stock: 4D", 3, draw=3, rules="classic")
    table = Table.at(page, game)
    page.context.set_offline(True)
    page.keyboard.press("d")
    expect(page.get_by_role("heading", name="No way forward")).to_be_visible()
    page.locator(".result").get_by_role("button", name="Undo").click()
    page.context.set_offline(False)
    assert (table.settle().data("status"), table.game.undos_left) == ("playing", 2)


def test_an_undo_too_many_costs_none_of_the_later_draws(page, slow_connection):
    table = Table.at(page, played(game_at(TABLE), "draw draw draw"))
    connection = slow_connection()
    for key in "uuuudd":
        page.keyboard.press(key)
    connection.open()
    assert table.settle().game.line == ("draw", "draw")
