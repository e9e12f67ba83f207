"""Cards in motion. The other tests of the table run with motion reduced."""

import pytest

from tests.browser.driver import Table
from tests.browser.table.test_marks import TABLE
from tests.tables import game_at, played

# The public attributes are read in each action's own task, and again when the cards are at rest.
BEFORE_AND_AFTER_THE_FRAME = """async (actions) => {
    const { session } = await import(document.querySelector("script[type=module]").src);
    const board = document.querySelector(".board");
    const read = () => [...board.querySelectorAll("[data-pile]")].map((pile) => [
        pile.dataset.count,
        ...[...pile.querySelectorAll("[data-card]")].map((card) => card.dataset.card),
    ]);
    const flights = () => board.getAnimations({ subtree: true });
    const seen = [];
    for (const action of actions) {
        const before = read();
        session.send(action);
        const [atOnce, moves] = [read(), flights().length > 0];
        while (!session.isSettled() || flights().length) await new Promise(requestAnimationFrame);
        const strays = board.querySelectorAll("[hidden], [style*=z-index]").length;
        seen.push({ action, before, atOnce, moves, strays, painted: read() });
    }
    return seen;
}"""


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="no-preference")


@pytest.mark.slow
@pytest.mark.parametrize("draw", [1, 3])
def test_the_public_attributes_change_in_the_inputs_own_task(page, draw):
    draws = ["draw"] * (2 if draw == 1 else 1)
    line = ["7H-2", "5H-F", "5H-3", *draws, "redeal", "draw"]
    table = Table.at(page, game_at(TABLE, draw=draw))
    page.evaluate("document.documentElement.dataset.speed = 'quick'")
    for step in page.evaluate(BEFORE_AND_AFTER_THE_FRAME, [*line, *["undo"] * len(line), "redo"]):
        assert step["before"] != step["atOnce"] == step["painted"], step["action"]
        assert step["moves"], step["action"]
        assert not step["strays"], step["action"]
    assert table.game.line == ("7H-2",)


def test_moves_within_one_frame_end_on_the_servers_position(page):
    line = "7H-2 5H-F AC-F draw draw redeal"
    table = Table.at(page, game_at(TABLE)).send(*line.split(), "draw", "undo")
    assert table.game.position == played(game_at(TABLE), line).position
    shown = [table.cards_in(pile) for pile in ("1", "2", "waste")]
    assert shown == [["9C"], ["8S", "7H", "6S"], []]


def test_a_key_within_the_frame_of_the_last_draw_redeals(page):
    table = Table.at(page, played(game_at(TABLE), "draw"))
    page.evaluate(
        """() => ["d", "d"].forEach((key) =>
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))"""
    )
    assert table.settle().game.line == ("draw", "draw", "redeal")


@pytest.mark.parametrize(("move", "pile"), [("7H-2", "2"), ("7H-5", "1")])
def test_a_dropped_run_lands_and_keeps_no_mark_of_the_drag(page, move, pile):
    table = Table.at(page, game_at(TABLE)).drag(move).settle()
    page.wait_for_function(
        "() => !document.querySelector('.board').getAnimations({ subtree: true }).length"
    )
    assert table.cards_in(pile)[-2:] == ["7H", "6S"]
    assert table.card("7H").bounding_box()["x"] == table.pile(pile).bounding_box()["x"]
    assert page.locator("[data-ui-dragged], [data-ui-held], [data-ui-target]").count() == 0


def test_the_setting_decides_how_long_a_card_flies(page):
    times = []
    for speed in ("off", "quick", "normal", "slow"):
        table = Table.at(page, game_at(TABLE))
        times.append(
            table.card("5H").evaluate(
                """(card, speed) => {
                    document.documentElement.dataset.speed = speed;
                    card.click();
                    return card.getAnimations()[0]?.effect.getTiming().duration ?? 0;
                }""",
                speed,
            )
        )
    assert 0 == times[0] < times[1] < times[2] < times[3]
