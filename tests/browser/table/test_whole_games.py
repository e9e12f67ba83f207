"""A daily deal won in each way of playing."""

from datetime import date

import pytest
from playwright.sync_api import expect

from game import FOUNDATION, Position, count_moves
from tests.browser.conftest import PHONE
from tests.browser.driver import Table, pile_of
from tests.dailies import DEAL, best_line, par_line, store_daily

DAY = "/solitaire/2026-10-30"


@pytest.fixture(autouse=True)
def _daily(transactional_db):
    store_daily(date(2026, 10, 30))


@pytest.mark.slow
def test_a_daily_is_won_under_par_by_dragging_alone(page):
    table = Table(page, f"{DAY}?draw=3")
    expect(page.get_by_role("list", name="Goals")).to_contain_text("Under par")
    for move in best_line(3, None):
        table.drag(move).settle()
    assert table.game.line == best_line(3, None)
    assert (table.data("status"), table.data("par")) == ("won", str(count_moves(par_line(3, None))))
    expect(page.locator("#result")).to_contain_text("under par")
    expect(page.locator("#result .met")).to_have_count(3)


@pytest.mark.slow
def test_a_daily_is_won_on_a_phone_by_taps_alone_and_the_finish(new_page):
    page = new_page(**PHONE)
    table = Table(page, DAY)
    page.get_by_role("button", name="More", exact=True).tap()
    page.locator("#menu").get_by_role("button", name="Settings").tap()
    page.get_by_role("radio", name="Play", exact=True).tap()
    page.get_by_label("Selects it").tap()
    page.locator("#settings").get_by_label("Close").tap()
    for move in best_line(1, None):
        if page.locator("#finish").count():
            break
        targets = [table.card(move.card), table.pile(pile_of(move))] if move.card else []
        for target in targets or [table.pile("stock")]:
            page.touchscreen.tap(*table.centre(target))
        table.settle()
    page.locator("#finish").tap()
    assert table.settle().data("status") == "won"
    assert int(table.data("moves")) <= count_moves(best_line(1, None)) + 2


@pytest.mark.slow
def test_a_daily_is_won_by_keyboard_alone_with_every_move_announced(page):
    table = Table(page, f"{DAY}?draw=3&rules=classic")
    position = Position.opening(DEAL, 3, 3)
    for move in best_line(3, 3):
        after = position.play(move)
        if move.card is None:
            table.press("d")
            assert (after.waste[-1].name if after.waste else "Redealt") in table.said_of_the_move
        else:
            source = position.source_of(move.card)
            more = ["ArrowUp"] * (len(position.run_from(move.card, source)) - 1)
            pick = ["1", *["ArrowLeft"] * 5] if source == 8 else [str(source), *more]
            drop = ["1", "ArrowLeft"] if move.target == FOUNDATION else [str(move.target)]
            table.press(*pick, "Enter", *drop, "Enter")
            assert table.said_of_the_move.startswith(move.card.name)
            assert (f" with {len(more)} more " in table.said_of_the_move) == bool(more)
            if source != 8 and after.column(source).hidden != position.column(source).hidden:
                assert f"Turned {after.column(source).face_up[0].name}" in table.said_of_the_move
        position = after
    assert "You won" in table.said
    expect(page.locator("#result")).to_be_focused()


def test_without_javascript_the_game_plays_by_taps(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(DAY)
    table = Table(page)
    table.card("AC").click()
    table.pile("stock").click()
    page.get_by_label("Two taps").check()
    table.card("AS").click()
    table.pile("FS").click()
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Redo").click()
    expect(page.locator("#table")).to_have_attribute("data-actions", "5")
    assert table.game.line == ("AC-F", "draw", "AS-F")
    page.get_by_role("link", name="New game").click()
    page.locator("#choices").get_by_label("Draw 3", exact=True).check()
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator("#draws [aria-current]")).to_have_text("Draw 3")
