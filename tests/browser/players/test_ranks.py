"""The promise of a rank, and the questions before it is lost."""

import pytest
from playwright.sync_api import expect

from game import DECK, format_position
from solitaire_site.leaderboard.models import Attempt
from tests.browser.console import TIMED_OUT
from tests.browser.driver import Table
from tests.site.players.fixtures import daily  # noqa: F401
from tests.site.players.people import DAILY, client_of, new_player
from tests.site.table_client import TableClient

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _from_sources(settings):
    settings.USE_BUNDLES = False


def come_back_to(page):
    page.evaluate("dispatchEvent(new Event('focus'))")


def test_a_daily_that_a_guest_reviewed_here_is_unranked_from_the_start(page, sign_in, today):
    Table(page, f"/solitaire/{today}?draw=3").send("draw", "give-up")
    page.locator("#result").get_by_role("button", name="Review").click()
    page.wait_for_url("**/review")
    table = Table(sign_in(page, new_player("Ada")), f"/solitaire/{today}")
    expect(page.locator("#rank")).to_contain_text("Unranked: these cards were reviewed")
    assert not Attempt.objects.exists()
    table.press("d")
    expect(page.locator("#table")).to_have_attribute("data-unranked", "assisted")
    expect(page.locator("#rank")).not_to_contain_text("A move here")
    expect(page.locator("#rank")).to_contain_text("Unranked: these cards were reviewed")


def test_a_table_hears_that_the_attempt_was_begun_on_another_device(page, sign_in, today):
    ada = new_player("Ada")
    Table(sign_in(page, ada), f"/solitaire/{today}")
    expect(page.locator("#rank")).to_contain_text("This game is ranked")
    TableClient(client_of(ada), f"/solitaire/{today}").send("draw")
    come_back_to(page)
    expect(page.locator("#rank")).to_contain_text("only your first attempt")


@pytest.mark.console_errors(TIMED_OUT)
def test_a_table_left_open_hears_that_its_date_is_over(page, sign_in, daily, server_clock):  # noqa: F811
    server_clock.skip(23 * 3600)
    page.clock.install(time="2026-06-11T11:00:00Z")
    Table(sign_in(page, new_player("Ada")), DAILY)
    expect(page.locator("#rank")).to_contain_text("This game is ranked")
    server_clock.skip(3610)
    page.clock.fast_forward(3610_000)
    expect(page.locator("#rank")).to_contain_text("this date is over")


def test_the_cards_of_an_untouched_shuffle_are_asked_about_in_another_tab(page, sign_in):
    game = Table(sign_in(page, new_player("Ada")), "/solitaire/random").game
    expect(page.locator("#rank")).to_contain_text("This game is ranked")
    other = page.context.new_page()
    other.goto("/solitaire/position")
    other.get_by_text("Paste it instead").click()
    other.fill("[name=cards]", format_position(game.position, frozenset(DECK) - game.seen))
    other.get_by_role("button", name="Can it be won?").click()
    expect(other.locator("h1")).to_have_text("These cards are from your ranked game")
    other.get_by_role("button", name="Show me").click()
    expect(other.locator(".board")).to_be_visible()
    come_back_to(page)
    expect(page.locator("#rank")).to_contain_text("the coach helped")


def test_the_replay_of_another_variant_waits_for_the_attempt(page, sign_in, today):
    ada = new_player("Ada")
    TableClient(client_of(ada), f"/solitaire/{today}").send("draw")
    table = Table(sign_in(page, ada), f"/solitaire/{today}?draw=3").send("draw", "give-up")
    page.locator("#result summary").click()
    page.get_by_role("button", name="Replay").click()
    expect(page.locator("#advice")).to_contain_text("is still open")
    assert table.data("deal") is None
    page.get_by_role("button", name="Give up my rank").click()
    table.settle()
    page.get_by_role("button", name="Replay").click()
    page.wait_for_url("**/solitaire/replay/*")
