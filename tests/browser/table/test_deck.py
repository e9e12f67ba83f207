import pytest
from playwright.sync_api import expect

from tests.browser.driver import Table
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
    const pen = parseFloat(getComputedStyle(rank).getPropertyValue("--rank-weight")) / 2;
    const box = rank.getBBox();
    const suit = shown("polyline:not(.art)").at(-1);
    const size = parseFloat(getComputedStyle(suit).strokeWidth);
    const { x, y } = suit.points[0];
    const index = {
        design: getComputedStyle(copy).display,
        rankHeight: d * (box.height + 2 * pen),
        suitSize: size,
        right: Math.max(e + a * (box.x + box.width + pen), x + size / 2),
        bottom: Math.max(f + d * (box.y + box.height + pen), y + size / 2),
    };
    copy.remove();
    const [here, next] = [card, card.nextElementSibling].map((c) => c.getBoundingClientRect());
    const share = 100 / here.width;
    return { ...index, strip: (next.y - here.y) * share, fan: (next.x - here.x) * share };
}"""
LOOK = "(element, part) => getComputedStyle(element, part).backgroundImage"


def in_large_print(page, game):
    table = Table.at(page, game)
    page.evaluate("document.documentElement.dataset.largePrint = 'true'")
    return table


def open_settings(page):
    table = Table.at(page, TALLEST)
    page.locator("#settings").evaluate("dialog => dialog.showModal()")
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


def test_each_swatch_shows_what_choosing_it_puts_on_the_table(page):
    open_settings(page)
    felts = ["Blue", "Wine", "Slate", "Green"]
    backs = ["Ripple", "Rays", "Twill", "Lattice"]
    for names, picture, real, part in (
        (felts, ".swatch", "#play", None),
        (backs, ".back", "#table .stock .back", "::before"),
    ):
        looks = set()
        for name in names:
            label = page.locator(".swatches label", has_text=name)
            promised = label.locator(picture).evaluate(LOOK, part)
            page.get_by_role("radio", name=name, exact=True).check()
            assert page.locator(real).last.evaluate(LOOK, part) == promised, name
            looks.add(promised)
        assert len(looks) == 4


@pytest.mark.parametrize("forced_colors", ["none", "active"])
def test_arrow_keys_choose_a_swatch_and_the_choice_and_focus_show(new_page, forced_colors):
    page = new_page(forced_colors=forced_colors)
    open_settings(page)
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("radio", name="Blue", exact=True)).to_be_checked()
    blue, green = (page.locator(f".swatch[data-felt={felt}]") for felt in ("blue", "green"))
    expect(blue).to_have_css("outline-style", "solid")
    expect(blue).not_to_have_css("box-shadow", "none")
    expect(green).to_have_css("box-shadow", "none")
    expect(green).not_to_have_css("background-image", "none")


def test_the_settings_fit_without_scrolling(page):
    open_settings(page)
    for width, height in [(320, 568), (360, 640), (360, 740), (740, 360), (1024, 600), (1440, 900)]:
        page.set_viewport_size({"width": width, "height": height})
        hidden = page.locator("#settings").evaluate(
            "d => [d.scrollWidth - d.clientWidth, d.scrollHeight - d.clientHeight]"
        )
        assert hidden == [0, 0], (width, height)
