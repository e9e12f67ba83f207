import json
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import audit, looks
from tests.browser.driver import Table
from tests.browser.table.test_looks import TALLEST
from tests.tables import game_at

SAMPLE = Path(__file__).parents[2] / "samples/looks-1.json"
SHEETS = ("Cards", "Table", "Play")
LOOK = "(element, part) => getComputedStyle(element, part).backgroundImage"
# The lowest contrast of any ink on any part of the cloth, for each colour.
CONTRASTS = """(colours) => {
    const probe = document.body.appendChild(document.createElement("i"));
    const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const luminance = (...layers) => {
        for (const token of layers) {
            probe.style.color = `var(--${token})`;
            pen.fillStyle = getComputedStyle(probe).color;
            pen.fillRect(0, 0, 1, 1);
        }
        const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((byte) => byte / 255)
            .map((v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4));
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    return colours.map((colour) => {
        const isOwn = colour.startsWith("#");
        const input = document.querySelector(isOwn ? "[type=color]" : `[value=${colour}]`);
        Object.assign(input, isOwn ? { value: colour } : { checked: true });
        for (const type of ["input", "change"])
            input.dispatchEvent(new Event(type, { bubbles: true }));
        const inks = ["on-felt", "on-felt-dim", "felt-accent"].map((ink) => luminance(ink));
        const cloths = ["felt", "felt-deep"].flatMap((felt) =>
            [[], ["thread"], ["well"], ["thread", "well"]].map((on) => luminance(felt, ...on)));
        return Math.min(...inks.flatMap((a) => cloths.map((b) => Math.max(a / b, b / a))));
    });
}"""


def store(page, stored):
    page.goto("/healthz")
    page.evaluate("stored => void Object.assign(localStorage, stored)", stored)


def choice(page, name):
    return page.locator("#settings").get_by_role("radio", name=name, exact=True)


def open_settings(page, sheet="Cards"):
    page.locator("#settings").evaluate("dialog => dialog.showModal()")
    choice(page, sheet).check()


@pytest.mark.slow
def test_each_swatch_shows_what_choosing_it_puts_on_the_table(page):
    store(page, {"solitaire:1:highest-level": "99"})
    Table.at(page, TALLEST)
    open_settings(page)
    backs = set()
    for label in page.locator("#backs label").all():
        promised = label.locator(".back").evaluate(LOOK, "::before")
        label.get_by_role("radio").check()
        assert page.locator("#table .stock .back").last.evaluate(LOOK, "::before") == promised
        backs.add(promised)
    choice(page, "Table").check()
    felts = set()
    for label in page.locator("#felts > label").all():
        promised = label.locator(".swatch").evaluate(LOOK)
        label.get_by_role("radio").check()
        assert promised.endswith(page.locator("body").evaluate(LOOK))
        felts.add(promised)
    assert (len(backs), len(felts)) == (8, 7)


@pytest.mark.parametrize("forced_colors", ["none", "active"])
def test_arrow_keys_choose_a_sheet_and_a_swatch_and_both_show(new_page, forced_colors):
    page = new_page(forced_colors=forced_colors)
    table = Table.at(page, TALLEST)
    page.locator("#settings").evaluate("dialog => dialog.showModal()")
    table.press("Tab", "ArrowRight", "Tab", "ArrowRight")
    expect(choice(page, "Blue")).to_be_checked()
    blue, green = (page.locator(f".swatch[data-felt={felt}]") for felt in ("blue", "green"))
    expect(blue).to_have_css("outline-style", "solid")
    expect(blue).not_to_have_css("box-shadow", "none")
    expect(green).to_have_css("box-shadow", "none")
    expect(green).not_to_have_css("background-image", "none")


@pytest.mark.slow
def test_every_sheet_fits_without_scrolling_and_can_be_read_and_tapped(page):
    Table.at(page, TALLEST)
    open_settings(page)
    hidden = "d => [d.scrollWidth - d.clientWidth, d.scrollHeight - d.clientHeight]"
    for sheet in SHEETS:
        choice(page, sheet).check()
        for width, height in [*looks.SIZES, (360, 640), (1024, 600)]:
            page.set_viewport_size({"width": width, "height": height})
            assert page.locator("#settings").evaluate(hidden) == [0, 0], (sheet, width)
            assert looks.small_targets(page, "#settings") == [], (sheet, width)
            assert looks.smallest_text(page, "#settings")[0] >= 12, (sheet, width)
        assert audit.violations(page) == []


def test_large_print_cuts_no_setting_off_on_the_narrowest_screen(new_page):
    page = new_page(viewport={"width": 320, "height": 568})
    Table.at(page, TALLEST)
    open_settings(page)
    page.get_by_label("Large print").check()
    expect(page.get_by_label("Large print")).to_be_in_viewport()
    assert page.locator("#settings").evaluate("d => d.scrollWidth - d.clientWidth") == 0
    for sheet in SHEETS:
        choice(page, sheet).check()
        assert looks.cut_off(page, "#settings") == []


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.slow
def test_words_can_be_read_on_any_felt(new_page, theme):
    page = new_page(color_scheme=theme)
    Table.at(page, TALLEST)
    felts = page.locator("[name=felt]").evaluate_all("all => all.map(input => input.value)")
    felts += ["#" + "".join(parts) for parts in product(["00", "55", "88", "dd"], repeat=3)]
    # The greys on either side of each change of ink, and the ends.
    felts += ["#" + f"{grey:02x}" * 3 for grey in (98, 99, 100, 116, 117, 118, 178, 179, 180, 255)]
    contrasts = dict(zip(felts, page.evaluate(CONTRASTS, felts), strict=True))
    assert {felt: ratio for felt, ratio in contrasts.items() if not ratio >= 4.5} == {}


def test_a_colour_that_is_picked_becomes_the_felt_on_every_page(page):
    Table.at(page, TALLEST)
    open_settings(page, "Table")
    page.get_by_label("Pick the colour of the felt").fill("#123456")
    expect(choice(page, "Any colour")).to_be_checked()
    page.goto("/solitaire/rules")
    felt = "getComputedStyle(document.body).getPropertyValue('--felt')"
    assert page.evaluate(felt) == "#123456"


def test_the_speed_of_animation_is_on_the_page_unless_it_is_normal(page):
    Table.at(page, TALLEST)
    open_settings(page, "Play")
    for name, speed in {"Slow": "slow", "Quick": "quick", "Off": "off", "Normal": None}.items():
        choice(page, name).check()
        assert page.get_attribute("html", "data-speed") == speed


@pytest.mark.slow
def test_two_wins_earn_a_back_which_stays_when_the_records_go(page):
    ending = game_at("1: KS\nfoundations: rest")
    for _ in range(2):
        table = Table.at(page, ending)
        open_settings(page)
        expect(choice(page, "Tartan, from level 2")).to_be_disabled()
        page.keyboard.press("Escape")
        table.send("KS-F")
        expect(page.locator("#result")).to_be_visible()
    page.goto("/healthz")
    page.evaluate(
        "Object.keys(localStorage).forEach(k => /record:/.test(k) && delete localStorage[k])"
    )
    Table.at(page, TALLEST)
    open_settings(page)
    choice(page, "Tartan").check()
    expect(page.locator("html")).to_have_attribute("data-back", "tartan")
    expect(choice(page, "Peacock, from level 5")).to_be_disabled()


def test_looks_stored_in_format_1_still_open(page):
    store(page, json.loads(SAMPLE.read_text(encoding="utf-8")))
    Table.at(page, TALLEST)
    chosen = {"Cards": ["Bold", "Peacock"], "Table": ["Any colour", "Fireworks"], "Play": ["Quick"]}
    for sheet, names in chosen.items():
        open_settings(page, sheet)
        for name in names:
            expect(choice(page, name)).to_be_checked()
            expect(choice(page, name)).to_be_enabled()
    expect(page.locator("[name=feltColour]")).to_have_value("#e8d9b0")
