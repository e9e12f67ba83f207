"""The table when answers are late, lost or refusals."""

from playwright.sync_api import expect

from game import DECK
from solitaire_site.common import limits
from tests.browser.driver import Table
from tests.dailies import DEAL
from tests.tables import game_at, played

TABLE = "1: [9C] 7H \n 2: 8S \n 3: AC \n 4: 8C \n 7: [TC] TS \n stock: 2D 3D 4D"


def test_a_card_moves_before_the_answer_and_the_figures_wait_for_it(page, slow_line):
    table = Table.at(page, game_at(TABLE))
    line = slow_line()
    table.click(table.card("7H"))
    assert (table.cards_in("2"), table.cards_in("1")) == (["8S", "7H"], [])
    assert table.data("moves") == "0"
    line.open()
    assert (table.settle().cards_in("1"), table.data("moves")) == (["9C"], "1")


def test_twenty_quick_taps_on_the_stock_are_twenty_draws_in_two_requests(page, slow_line):
    page.emulate_media(reduced_motion="no-preference")
    table = Table.dealt(page, DECK)
    line, stock = slow_line(), table.centre(table.pile("stock"))
    for _ in range(20):
        page.mouse.click(*stock)
    assert table.pile("stock").get_attribute("data-count") == "4"
    line.open()
    assert (table.settle().data("moves"), line.count) == ("20", 2)
    assert table.cards_in("waste")[-1] == DECK[28 + 19]


def test_a_tap_redeals_only_once_the_last_card_has_been_shown(page, slow_line):
    table = Table.at(page, game_at(TABLE))
    line = slow_line()
    for _ in range(6):
        table.click(table.pile("stock"))
    line.open()
    assert table.settle().game.line == ("draw",) * 3
    assert table.click(table.pile("stock")).settle().game.line[-1] == "redeal"


def test_a_mixed_burst_ends_on_the_servers_position_with_no_card_stranded(page, slow_line):
    page.emulate_media(reduced_motion="no-preference")
    table = Table.dealt(page, DEAL)
    settled = "document.querySelector('.board').getAnimations({ subtree: true }).length === 0"
    page.wait_for_function(f"() => {settled}")
    line = slow_line()
    table.click(table.card("AC")).drag("AH-F")
    for key in "dduuuyyd":
        page.keyboard.press(key)
    page.get_by_role("button", name="Undo").click()
    line.open()
    assert table.settle().game.line == ("AC-F", "AH-F", "draw")
    page.wait_for_function(f"() => {settled}")
    places = "cards => cards.map(c => [c.dataset.card, c.getBoundingClientRect().toJSON()])"
    after_burst = page.locator("#table .card").evaluate_all(places)
    page.reload()
    assert table.settle().page.locator("#table .card").evaluate_all(places) == after_burst


def test_an_answer_during_a_drag_does_not_disturb_it(page, slow_line):
    table = Table.at(page, game_at(TABLE))
    line = slow_line()
    table.click(table.card("AC")).lift("7H", table.centre(table.pile("4")))
    carried = table.centre(table.card("7H"))
    line.open()
    assert table.settle().centre(table.card("7H")) == carried
    expect(page.locator("[data-ui-target]")).to_have_count(2)
    page.mouse.up()
    assert table.settle().game.line == ("AC-F", "7H-4")


def test_moves_are_kept_through_a_dropped_line_and_a_reload(page, slow_line):
    table = Table.at(page, game_at(TABLE))
    line = slow_line()
    table.click(table.card("7H")).click(table.card("AC"))
    first = line.take()
    first.abort()
    expect(page.locator("#aside")).to_contain_text("No connection")
    line.take().fulfill(status=502, body="Bad gateway")
    line.take().fulfill(body="<h1>Sign in to the Wi-Fi</h1>", content_type="text/html")
    assert line.take().request.post_data == first.request.post_data
    line.open()
    page.reload()
    assert table.settle().game.line == ("7H-2", "AC-F")


def test_the_page_carries_on_by_itself_when_the_network_is_back(page):
    table = Table.at(page, game_at(TABLE))
    page.context.set_offline(True)
    table.click(table.card("7H"))
    expect(page.locator("#aside")).to_contain_text("Your moves are kept")
    page.context.set_offline(False)
    assert table.settle().game.line == ("7H-2",)
    expect(page.locator("#aside")).not_to_contain_text("No connection")


def test_a_refused_move_slides_back_with_the_moves_that_built_on_it(page, slow_line):
    table = Table.at(page, game_at(TABLE)._replace(actions=limits.ACTIONS_IN_A_GAME))
    line = slow_line()
    table.drag("7H-2").drag("7H-4")
    assert table.cards_in("4") == ["8C", "7H"]
    line.open()
    assert (table.settle().cards_in("1"), line.count) == (["7H"], 1)
    assert "at most 10,000 actions" in table.said


def test_a_refused_tap_on_an_unseen_card_costs_none_of_the_later_draws(page, slow_line):
    table = Table.at(page, game_at(TABLE))
    line = slow_line()
    for pile in ("stock", "waste", "stock", "stock"):
        table.click(table.pile(pile))
    line.open()
    assert table.settle().game.line == ("draw",) * 3


def test_a_double_tap_on_an_unseen_card_leaves_the_one_underneath(page, slow_line):
    table = Table.at(page, game_at("1: [9C] 9S \n stock: AH \n waste: 8H"))
    line = slow_line()
    table.click(table.pile("stock"))
    table.click_quickly(table.pile("waste"))
    line.open()
    assert table.settle().game.line == ("draw", "AH-F")


def test_draws_behind_undos_that_cannot_be_predicted_are_all_played(page, slow_line):
    table = Table.at(page, played(game_at(TABLE), "draw draw draw"))
    line = slow_line()
    for key in "uuuudd":
        page.keyboard.press(key)
    line.open()
    assert table.settle().game.line == ("draw", "draw")
