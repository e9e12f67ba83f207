import pytest

from tests.browser.driver import Table
from tests.browser.pixels import colours_of
from tests.browser.table.test_looks import SCREENS, TALLEST
from tests.tables import game_at

TEN_FACE_UP = game_at(
    """
    7: [3D 5D 6D 8D 9D JD] KS QD JS TH 9S 8H 7S 6H 5S 4H
    stock: 3H
    waste: 5H TS QS JH
    """,
    draw=3,
)
# Where the rank and suit on show end, in hundredths of the card's width. A `use` hides its copy
# of the face, so this measures a copy of its own in the same place.
INDEX = """card => {
    const picture = card.querySelector("svg");
    const face = document.querySelector(picture.firstElementChild.getAttribute("href"));
    const copy = picture.appendChild(face.querySelector(".small").cloneNode(true));
    const shown = (parts) =>
        [...copy.querySelectorAll(parts)].filter((p) => getComputedStyle(p).display !== "none");
    const [rank] = shown("use");
    const { a, d, e, f } = rank.transform.baseVal.consolidate().matrix;
    const box = rank.getBBox();
    const suit = shown(":scope > polyline:not(.art)").at(-1);
    const size = parseFloat(getComputedStyle(suit).strokeWidth);
    const { x, y } = suit.points[0];
    const index = {
        design: getComputedStyle(copy).display,
        rankHeight: d * box.height,
        suitSize: size,
        right: Math.max(e + a * (box.x + box.width), x + size / 2),
        bottom: Math.max(f + d * (box.y + box.height), y + size / 2),
    };
    copy.remove();
    const [here, next] = [card, card.nextElementSibling].map((c) => c.getBoundingClientRect());
    const share = 100 / here.width;
    return { ...index, strip: (next.y - here.y) * share, fan: (next.x - here.x) * share };
}"""


def in_large_print(page, game):
    table = Table.at(page, game)
    page.evaluate("document.documentElement.dataset.largePrint = 'true'")
    return table


@pytest.mark.slow
def test_large_print_shows_whole_in_a_column_and_in_the_fan_on_every_screen(page):
    table = in_large_print(page, TEN_FACE_UP)
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for card in ("QD", "TH", "TS", "QS"):
            index = table.card(card).evaluate(INDEX)
            assert index["design"] == "inline"
            assert min(index["rankHeight"], index["suitSize"]) >= 39
            if card in ("QD", "TH"):
                assert index["bottom"] <= index["strip"], (card, width, height)
            else:
                assert index["right"] <= index["fan"], (card, width, height)


@pytest.mark.slow
def test_large_print_gives_way_in_the_tallest_column_so_that_it_still_reads(page):
    table = in_large_print(page, TALLEST)
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        index = table.card("QD").evaluate(INDEX)
        # No more than the tip of a suit's sign may be covered.
        assert index["bottom"] <= index["strip"] + 3, (width, height)
        last = table.card("AS").bounding_box()
        assert last["y"] + last["height"] <= height + 1, (width, height)


@pytest.mark.parametrize("face", ["", "plain"])
def test_rank_and_suit_show_in_a_column_and_in_the_fan_on_a_small_phone(new_page, face):
    page = new_page(viewport={"width": 320, "height": 568})
    table = Table.at(page, TEN_FACE_UP)
    page.evaluate("face => document.documentElement.dataset.face = face", face)
    for card, edge, room in [
        ("QD", "bottom", "strip"),
        ("TH", "bottom", "strip"),
        ("TS", "right", "fan"),
        ("QS", "right", "fan"),
    ]:
        index = table.card(card).evaluate(INDEX)
        assert min(index["rankHeight"], index["suitSize"]) >= 30
        assert index[edge] <= index[room], card


@pytest.mark.parametrize("large_print", [False, True])
def test_the_bold_face_has_no_picture_and_takes_the_four_colours(page, large_print):
    table = Table.at(page, game_at("1: KC\nfoundations: rest"))
    gold, blue = "#f2bd38", "#0a4f8f"
    assert gold in colours_of(table.card("KC"))
    looks = {"face": "plain", "fourColours": "true"} | (
        {"largePrint": "true"} if large_print else {}
    )
    page.evaluate("looks => void Object.assign(document.documentElement.dataset, looks)", looks)
    colours = colours_of(table.card("KC"))
    assert gold not in colours
    assert blue in colours[:2]
