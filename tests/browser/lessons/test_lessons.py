import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game import IllegalMove, parse_line
from solitaire_site.lessons.path import FIRST, LESSONS, lesson_for
from solver.coach.habits import Habit
from tests.browser import looks
from tests.browser.audit import violations
from tests.browser.conftest import PHONE

SAMPLE = json.loads((Path(__file__).parents[2] / "samples" / "lessons-1.json").read_text())
KINGS, DRAWS = lesson_for(Habit.KINGS), lesson_for(Habit.DRAWS)
NEW_BUTTON_MS = 350
THE_LITTLE_WIN = ("QH", "QD", "KC", "KH", "KS", "KD")


def card(page, name):
    return page.locator(f'.board [data-card="{name}"]')


def play(page, line):
    """As a screen reader does, by pressing a card and then a pile."""
    for move in line:
        name, _, target = move.partition("-")
        if target:
            card(page, name).dispatch_event("click")
        pile = f"F{name[1]}" if target == "F" else target or "stock"
        page.locator(f'[data-pile="{pile}"] .place').dispatch_event("click")


def expect_answer(page, words, button):
    """The button has the focus and the answer describes it, so both are spoken."""
    expect(page.locator(button)).to_be_focused()
    # A card in a sentence has room around its name.
    pattern = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", words)))
    expect(page.locator(button)).to_have_accessible_description(re.compile(pattern))


def open_at(page, lesson, step):
    page.goto("/healthz")
    page.evaluate(f"localStorage['solitaire:1:lesson:{lesson.slug}'] = '{{\"step\": {step}}}'")
    page.goto(lesson.url)


@pytest.mark.slow
def test_every_line_of_every_lesson_gets_its_answer(page):
    for lesson in LESSONS:
        page.goto(lesson.url)
        for step in lesson.steps:
            for line, words in step.wrong.items():
                play(page, line)
                expect_answer(page, words, "#again")
                page.keyboard.press("Enter")
            if step.right:
                play(page, step.right[0])
            else:
                for name in THE_LITTLE_WIN:
                    card(page, name).dispatch_event("click")
            is_last = step is lesson.steps[-1]
            expect_answer(page, step.result, "#way-on" if is_last else "#next")
            if not is_last:
                page.keyboard.press("Enter")
                expect(page.locator("#task")).to_be_focused()
        if lesson.habits:
            expect(page.locator("#task")).to_contain_text(lesson.advice)
    page.goto("/solitaire/lessons")
    expect(page.get_by_role("img", name="Finished")).to_have_count(len(LESSONS))


def test_a_beginner_is_told_why_a_card_does_not_fit_and_shown_where_it_does(new_page):
    page = new_page(**PHONE)
    open_at(page, FIRST, 1)
    card(page, "7H").tap()
    card(page, "8D").tap()
    expect(page.locator("#said")).to_contain_text("7 of hearts cannot lie on the 8 of diamonds")
    page.locator("[data-pile=stock]").tap()
    expect(page.locator("#said")).to_contain_text("No need to draw yet")
    expect(page.locator("[data-pile=stock]")).to_have_attribute("data-count", "24")

    page.get_by_role("button", name="Show me").tap()
    expect(page.locator(".arrows path")).to_have_count(1)
    expect(page.locator("#announcer")).to_have_text("Play this: 7 of hearts to column 3.")
    assert violations(page) == []
    card(page, "7H").drag_to(card(page, "8S"))
    expect(page.locator("#announcer")).to_contain_text("Turned 9 of diamonds.")
    expect(page.locator(".arrows")).to_have_count(0)

    page.wait_for_timeout(NEW_BUTTON_MS)
    page.get_by_role("button", name="Next").dblclick()
    expect(page.locator("#progress")).to_have_accessible_name("Step 3 of 7")
    expect(page.locator(".arrows")).to_have_count(0)
    for key in ("3", "Enter", "4", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#next")).to_be_focused()


def test_a_wrong_move_stays_on_show_until_the_cards_are_touched_again(new_page):
    page = new_page(**PHONE)
    page.goto(KINGS.url)
    card(page, "KS").tap()
    page.locator('[data-pile="2"]').tap()
    page.wait_for_timeout(NEW_BUTTON_MS)
    expect(page.locator('[data-pile="2"] [data-card=KS]')).to_be_visible()
    card(page, "KH").tap()
    expect(page.locator("[data-pile=waste] [data-card=KS]")).to_be_visible()
    expect(page.get_by_role("button", name="Show me")).to_be_visible()


def test_the_arrows_lead_to_the_win_after_any_detour(page):
    open_at(page, FIRST, len(FIRST.steps) - 1)
    card(page, "QS").drag_to(card(page, "KH"))
    page.keyboard.press("h")
    for _ in range(len(THE_LITTLE_WIN) + 1):
        page.locator(".board [data-ui-hinted]").dispatch_event("click")
    expect(page.locator("#way-on")).to_be_focused()
    expect(page.locator("#celebration")).to_be_visible()


def test_a_broken_rule_is_named_in_the_words_of_the_game(page):
    open_at(page, FIRST, 4)
    for move in parse_line("8D-F 5S-F 3H-F 5C-F 9D-F AH-2 JS-3 8S-1"):
        with pytest.raises(IllegalMove) as refusal:
            FIRST.steps[4].position.play(move)
        play(page, [move])
        expect(page.locator("#said")).to_have_text(refusal.value.words)


def test_the_first_progress_that_was_stored_is_taken_up(page):
    page.goto("/solitaire/lessons")
    expect(page.locator("#first-game .button")).to_have_text("Start")
    other = page.context.new_page()
    other.goto("/healthz")
    other.evaluate("(stored) => Object.assign(localStorage, stored)", SAMPLE)
    expect(page.locator("#first-game .star")).to_be_visible()
    expect(page.locator("#path .button:visible")).to_have_text(["Go on"])
    assert violations(page) == []
    page.get_by_role("link", name=KINGS.name).click()
    expect(page.locator("#progress")).to_have_accessible_name("Step 2 of 2")


@pytest.mark.parametrize(("width", "height"), looks.SIZES)
def test_the_task_the_cards_and_the_answer_share_the_first_screen(new_page, width, height):
    page = new_page(**PHONE | {"viewport": {"width": width, "height": height}})
    open_at(page, DRAWS, 1)
    play(page, ["draw"])
    for part in ("#task", "[data-card=JC]", "#said", "#again"):
        looks.expect_uncovered(page.locator(part))
    assert page.evaluate("scrollY") == 0


def test_a_lesson_can_be_read_without_a_script(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(KINGS.url)
    expect(page.locator(".board:visible")).to_have_count(len(KINGS.steps))
    page.get_by_text("The answer").first.click()
    expect(page.locator("details").first).to_contain_text("to an empty column", use_inner_text=True)
    expect(page.get_by_role("link", name="Next lesson")).to_be_visible()
