import json

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Table
from tests.browser.table.test_settings import store
from tests.tables import game_at

ENDING = game_at("1: KS\nfoundations: rest")
POSES = "() => [...document.querySelectorAll('#celebration .card')].map(c => c.style.transform)"
HAS_TRAILS = """() => {
    const canvas = document.querySelector("#celebration canvas");
    return canvas?.getContext("2d").getImageData(0, canvas.height - 30, canvas.width, 1).data
        .some(Boolean);
}"""
CELEBRATE = """async (stars) => {
    document.querySelector("#table").append(Object.assign(document.createElement("i"), {
        className: "result",
    }));
    const script = await import(document.querySelector("#settings").dataset.celebrations);
    script.celebrate(document.querySelector(".board"), { stars });
}"""


def win(page, **settings):
    store(page, {"solitaire:1:settings": json.dumps(settings)})
    return Table.at(page, ENDING).send("KS-F")


@pytest.mark.slow
def test_cards_bounce_and_leave_trails_behind_the_result_until_it_goes(new_page):
    page = new_page(reduced_motion="no-preference")
    win(page)
    page.wait_for_function(HAS_TRAILS, polling=200)
    show, card = page.locator("#celebration"), page.locator(".result")
    expect(show).to_have_css("pointer-events", "none")
    depth = "element => Number(getComputedStyle(element).zIndex)"
    assert show.evaluate(depth) < card.evaluate(depth)
    page.set_viewport_size({"width": 390, "height": 844})
    expect(show).to_have_css("width", "390px")
    card.evaluate("card => card.remove()")
    expect(show).to_have_count(0)


@pytest.mark.parametrize(("motion", "speed"), [("reduce", ""), ("no-preference", "off")])
def test_without_motion_the_celebration_is_a_still_picture(new_page, motion, speed):
    page = new_page(reduced_motion=motion)
    win(page, speed=speed)
    page.wait_for_function(HAS_TRAILS)
    before = page.evaluate(POSES)
    for _ in range(3):
        page.evaluate("new Promise(requestAnimationFrame)")
    assert page.evaluate(POSES) == before != []


@pytest.mark.slow
def test_each_celebration_on_offer_puts_the_whole_deck_somewhere_else(page):
    Table.at(page, ENDING)
    offered = page.locator("[name=celebration]").evaluate_all("all => all.map(i => i.value)")
    pictures = set()
    for celebration in offered[1:]:
        win(page, celebration=celebration)
        expect(page.locator("#celebration .card")).to_have_count(52)
        poses = page.evaluate(POSES)
        assert len(set(poses)) == 52, celebration
        pictures.add(tuple(poses))
    assert len(pictures) == 4


@pytest.mark.parametrize(("stars", "showered"), [(2, 0), (3, 30)])
def test_only_three_stars_bring_a_shower_of_stars(page, stars, showered):
    Table.at(page, ENDING)
    page.evaluate(CELEBRATE, stars)
    page.wait_for_function(HAS_TRAILS)
    expect(page.locator("#celebration .star")).to_have_count(showered)


def test_the_trails_show_the_faces_of_the_cards(page):
    win(page)
    page.wait_for_function(HAS_TRAILS)
    colours = page.locator("#celebration canvas").evaluate("""canvas => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return [...new Set(new Uint32Array(data.buffer))];
    }""")
    paper, red_ink, courts_blue = "fffefa", "c4202b", "2a5ca8"
    assert {paper, red_ink, courts_blue} <= {c.to_bytes(4, "little")[:3].hex() for c in colours}
