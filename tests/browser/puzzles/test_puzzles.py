import json
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import looks
from tests.browser.audit import violations
from tests.browser.coach.test_coach import open_review
from tests.browser.conftest import PHONE
from tests.browser.players.conftest import sign_in  # noqa: F401
from tests.site.players.people import new_player
from tests.site.puzzles.test_pages import SAMPLE, TWINS
from tests.solver.coach import cases


def test_a_puzzle_is_answered_by_touch_and_only_the_first_try_counts(new_page):
    page = new_page(**PHONE)
    page.goto(TWINS)
    page.locator('[data-seen="8C"]').tap()
    assert violations(page) == []
    page.locator('[data-card="8C"]').tap()
    page.locator('[data-card="9D"]').tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Right!")
    expect(page.locator("#rating")).to_have_text("Rating 1087 (+87)")
    page.get_by_role("button", name="Step forward").tap()
    expect(page.locator("#caption")).to_contain_text(re.compile("8 of clubs onto .*9 of diamonds"))
    assert violations(page) == []

    page.goto(TWINS)
    for key in ("4", "Enter", "5", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    expect(page.locator(".judged li").last).to_contain_text(re.compile("You Move .*8 of spades"))
    expect(page.locator("#rating")).to_contain_text("Rating 1087")

    page.get_by_role("link", name="Next").tap()
    page.get_by_role("button", name="Show the answer").tap()
    expect(page.locator("#five a").first).to_have_attribute("data-mark", "missed")
    page.goto("/solitaire/puzzles")
    expect(page.locator("#five [aria-current]")).to_have_text("2")


def test_the_puzzles_follow_the_draw_last_played_and_stay_in_the_other_once_it_is_chosen(page):
    page.goto("/healthz")
    page.context.add_cookies([{"name": "options", "value": "draw=3", "url": page.url}])
    page.goto("/solitaire/puzzles")
    expect(page.locator(".about")).to_contain_text("Draw 3")
    page.get_by_role("link", name="Puzzles in draw 1").click()
    # The sixth is none of the day's.
    for _ in range(6):
        expect(page.locator(".about")).to_contain_text("Draw 1")
        page.get_by_role("button", name="Show the answer").click()
        page.get_by_role("link", name="Next").click()
        expect(page.get_by_role("button", name="Show the answer")).to_be_visible()
    page.goto("/solitaire/puzzles")
    expect(page.locator(".about")).to_contain_text("Draw 3")
    expect(page.locator('#five [data-mark="not tried"]')).to_have_count(5)


@pytest.mark.parametrize(("width", "height"), looks.SIZES)
def test_the_buttons_and_the_answer_are_on_the_first_screen(new_page, width, height):
    page = new_page(**PHONE | {"viewport": {"width": width, "height": height}})
    page.goto(TWINS)
    for button in ("#undo", "#give-up"):
        looks.expect_uncovered(page.locator(button))
    page.tap("#give-up")
    looks.expect_uncovered(page.locator("#caption"))
    assert page.evaluate("scrollY") == 0


def test_the_first_notes_are_exported_and_follow_an_account(new_page, sign_in):  # noqa: F811
    page, ada = new_page(), new_player("Ada")
    page.goto("/healthz")
    page.evaluate("(stored) => Object.assign(localStorage, stored)", SAMPLE["storage"])
    page.goto("/solitaire/stats")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    assert json.loads(Path(download.value.path()).read_text()) == SAMPLE["export"]

    sign_in(page, ada)
    page.goto(TWINS)
    expect(page.locator("#rating")).to_be_empty()
    with page.expect_response(lambda answer: "twins" in (answer.request.post_data or "")):
        page.get_by_role("button", name="Add to my account").click()
    other = new_page()
    sign_in(other, ada)
    other.goto(TWINS)
    expect(other.locator("#rating")).to_have_text("Rating 1087")

    other.context.clear_cookies()
    other.goto("/solitaire/stats")
    other.locator("#import-file").set_input_files(download.value.path())
    expect(other.locator("#transfer-said")).to_contain_text("Added 2 puzzles")


def test_a_kept_mistake_comes_back_after_the_days_five_when_it_is_due(page):
    open_review(page, cases.lost_by_a_mistake())
    page.get_by_role("button", name="Show me").click()
    page.get_by_role("button", name="Keep as a puzzle").click()
    expect(page.locator("#keep")).to_have_text("Kept. Back in 3 days")
    page.clock.set_fixed_time(datetime.now(UTC).timestamp() + 4 * 86_400)
    page.goto(TWINS)
    page.evaluate(
        """(note) => document.querySelectorAll("#five a").forEach(({ dataset: { code } }) =>
          (localStorage[`solitaire:1:puzzle:guest:${code}`] = JSON.stringify({...note, code})))
        """,
        SAMPLE["export"]["puzzles"][0],
    )
    page.goto("/solitaire/puzzles")
    expect(page.locator(".about")).to_contain_text("From your own game")
