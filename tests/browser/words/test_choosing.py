"""Changing the language in a browser."""

import pytest
from playwright.sync_api import expect

from game import Game
from tests.browser.console import OFFLINE
from tests.browser.driver import Table
from tests.browser.words.test_walk import submit
from tests.dailies import DEAL


def open_languages(page):
    page.click("[popovertarget=you]")
    page.click("[popovertarget=languages]")


def choose(page, name):
    open_languages(page)
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()
    return Table(page).settle()


def test_a_change_in_mid_game_loses_nothing_and_another_tab_keeps_its_language(page):
    other = Table(page.context.new_page(), "/solitaire/random")
    Table.dealt(page, DEAL).send("draw", "draw")
    table = choose(page, "Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#moves")).to_have_text("Züge2")
    table.send("undo", "give-up")
    choose(page, "English")
    expect(page.locator("#result")).to_contain_text("Next deal")

    choose(page, "Русский")
    other.send("draw")
    expect(other.page.locator("#moves")).to_have_text("Moves1")


@pytest.mark.console_errors(OFFLINE)
def test_offline_the_menu_says_why_it_cannot(page):
    page.goto("/solitaire/rules")
    page.context.set_offline(True)
    open_languages(page)
    page.get_by_role("button", name="Español").click()
    expect(page.locator("#languages p")).to_have_text("That needs a connection.")


def test_without_a_script_the_game_is_carried_over(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/solitaire/random")
    page.locator("[data-pile=stock] .place").press("Enter")
    expect(page.locator("#moves")).to_have_text("Moves1")
    open_languages(page)
    page.get_by_role("button", name="Deutsch").click()
    expect(page.locator("#moves")).to_have_text("Züge1")


def test_a_country_s_letters_are_offered_and_are_kept_through_another_language(new_page):
    page = Table.at(new_page(locale="de"), Game.start(DEAL)).page

    def set_and_close(name):
        page.click("[data-opens=menu]")
        page.click("#menu [data-opens=settings]")
        page.check(f"[name={name}]")
        page.keyboard.press("Escape")

    queen = page.locator("#rank-Q .own-letter")
    expect(queen).to_have_css("display", "none")
    set_and_close("ownLetters")
    expect(queen).to_have_css("display", "inline")
    choose(page, "English")
    expect(page.locator("[name=ownLetters], .own-letter")).to_have_count(0)
    set_and_close("fourColours")
    choose(page, "Deutsch")
    expect(queen).to_have_css("display", "inline")


def test_an_invitation_outlasts_a_refused_nickname_and_a_change_of_language(new_page):
    owner, page = new_page(), new_page()
    owner.goto("/solitaire/groups")
    submit(owner, name="Kitchen", nickname="Mum")
    invitation = owner.input_value("#link")
    page.goto(invitation)
    page.wait_for_load_state("networkidle")
    page.fill("#id_nickname", "Mum")
    page.keyboard.press("Enter")
    expect(page.locator("#id_nickname_error")).to_be_visible()
    page.wait_for_load_state("networkidle")
    open_languages(page)
    page.get_by_role("button", name="Deutsch").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert page.url == invitation
    assert page.evaluate("localStorage.getItem('solitaire:1:name')") is None
