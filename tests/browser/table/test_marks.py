"""What is drawn on the cards: arrows, ghosts, chances and the card that moved last."""

import pytest
from playwright.sync_api import expect

from game import parse_move
from tests.browser.coach.conftest import stand_in  # noqa: F401
from tests.browser.driver import Table, box_of
from tests.tables import game_at, played

TABLE = """
    1: [9C] 7H 6S
    2: 8S
    3: 8C 7D 6C
    5: QD
    7: [TC] TS
    stock: 2D 3D
    waste: JD AC 5H
    foundations: 4H
"""
SIZES = [(320, 568), (390, 844), (740, 360), (820, 1180), (1440, 900)]
# The faces whose rank the arrow could hide.
UNVEILED_RANKS = """() => {
    const board = document.querySelector(".board").getBoundingClientRect();
    const veils = [...document.querySelectorAll(".arrows mask rect:not(:first-child)")];
    return [...document.querySelectorAll(".board [data-card]")].filter((card) => {
        const { x, y, width } = card.getBoundingClientRect();
        const rank = new DOMPoint(x - board.x + width * 0.15, y - board.y + width * 0.2);
        return !veils.some((veil) => veil.isPointInFill(rank));
    }).map((card) => card.dataset.card);
}"""


def hinted(page, game, move):
    table = Table.at(page, game, hint=parse_move(move), assisted=True)
    page.wait_for_selector(".ghost")
    return table


def corner(page, selector):
    box = box_of(page, selector)
    return box["x"], box["y"]


def near(point):
    return pytest.approx(point, abs=1.5)


def arrow_touches(page, selector):
    arrow, box = box_of(page, ".arrows path"), box_of(page, selector)
    sides = (("left", "right"), ("top", "bottom"))
    return all(arrow[low] < box[high] and box[low] < arrow[high] for low, high in sides)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


@pytest.mark.parametrize(
    ("line", "move", "cards", "lands"),
    [
        ("", "7H-2", 2, '[data-card="7H"]'),
        ("", "5H-F", 1, '[data-card="5H"]'),
        ("", "draw", 1, ".waste .card:last-child"),
        ("draw draw", "redeal", 1, ".stock .card:last-child"),
    ],
)
def test_a_ghost_rests_where_the_hinted_cards_then_land(page, line, move, cards, lands):
    table = hinted(page, played(game_at(TABLE), line), move)
    expect(page.locator(".ghost .card")).to_have_count(cards)
    assert page.locator(".ghost .back").count() == ("-" not in move)
    assert arrow_touches(page, ".ghost")
    rested = corner(page, ".ghost")
    table.send(move)
    expect(page.locator(".arrows")).to_have_count(0)
    assert rested == near(corner(page, lands))


def test_the_arrow_follows_the_cards_at_any_size_and_spares_every_rank(page):
    hinted(page, game_at(TABLE), "5H-F")
    for size in SIZES:
        resize(page, *size)
        assert corner(page, ".ghost") == near(corner(page, '[data-card="4H"]')), size
        assert arrow_touches(page, '[data-card="5H"]'), size
        assert page.evaluate(UNVEILED_RANKS) == [], size
    page.evaluate("document.documentElement.dataset.leftHanded = ''")
    assert corner(page, ".ghost") == near(corner(page, '[data-card="4H"]'))


def test_a_card_under_the_arrow_takes_a_tap(page):
    table = hinted(page, game_at(TABLE), "5H-F")
    table.card("5H").click()
    assert table.settle().game.line == ("5H-F",)


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_a_ghost_glides_unless_motion_is_reduced(new_page, motion, glides):
    page = new_page(reduced_motion=motion)
    page.add_init_script(
        """const { animate } = Element.prototype;
        Element.prototype.animate = function (frames, timing) {
            if (this.matches(".ghost")) window.ghostMs = timing.duration;
            return animate.call(this, frames, timing);
        };"""
    )
    hinted(page, game_at(TABLE), "7H-2")
    assert (page.evaluate("ghostMs") > 0) == glides


def test_the_hint_goes_when_the_game_is_given_up(page):
    table = hinted(page, game_at(TABLE), "7H-2")
    expect(page.locator("[data-ui-hinted]")).to_have_count(2)
    table.send("give-up")
    expect(page.locator(".arrows, [data-ui-hinted]")).to_have_count(0)


def test_chances_are_legible_and_stand_clear_of_every_index(page, stand_in):  # noqa: F811
    stand_in(lambda *_: {"QS-3": 0.6, "QH-4": 0.5})
    game = game_at("1: [KC] KH QS JH\n2: [QC] QH\n3: KD\n4: KS\nfoundations: rest")
    table = Table.at(page, game).send("odds")
    page.locator('#advice [data-move="QH-4"]').click()
    assert corner(page, ".ghost")[0] == near(corner(page, '[data-card="KS"]')[0])
    for size in SIZES:
        resize(page, *size)
        font, top, bottom, strip, width = table.card("QS").evaluate(
            """(card) => {
                const { fontSize, top, height } = getComputedStyle(card, "::after");
                const [font, y, depth] = [fontSize, top, height].map(parseFloat);
                return [font, y, y + depth, card.offsetHeight, card.offsetWidth];
            }"""
        )
        assert font >= 12, size
        assert 0.45 * width < top < bottom <= strip + 0.5, size


def test_the_card_that_moved_last_is_marked_through_draws_undos_and_a_reload(page):
    table = Table.at(page, game_at(TABLE))
    moved = page.locator("[data-ui-moved]")
    expect(moved).to_have_count(0)
    for action, card in [("7H-2", "7H"), ("5H-F", "5H"), ("draw", "2D"), ("undo", None)]:
        table.send(action)
        assert moved.get_attribute("data-card") == card
    expect(table.pile("stock").locator("[data-ui-moved]")).to_have_count(1)
    for action, card in [("undo", "5H"), ("undo", "7H"), ("redo", "7H"), ("5H-2", "5H")]:
        table.send(action)
        assert moved.get_attribute("data-card") == card
    page.reload()
    table.settle()
    assert moved.get_attribute("data-card") == "5H"
