"""A daily that was won shows as won: after a second try, offline, and on another device."""

from datetime import date

import pytest
from playwright.sync_api import expect

from solitaire_site.players.models import Player
from tests import pseudo
from tests.browser.audit import violations
from tests.browser.console import OFFLINE
from tests.browser.driver import Table
from tests.browser.players.conftest import sign_in  # noqa: F401
from tests.browser.stats.endgames import untouched_daily
from tests.browser.stats.history import daily, merge, set_clocks, stored
from tests.dailies import store_daily

pytestmark = pytest.mark.slow

DAY = "2026-03-11"
URL = f"/solitaire/{DAY}"


def won_elsewhere(page, **fields):
    store_daily(date.fromisoformat(DAY))
    page.goto("/healthz")
    merge(page, [daily(DAY, moves=110, **fields)])


@pytest.mark.parametrize("second_try", [[], ["draw", "give-up"]])
@pytest.mark.console_errors(OFFLINE)
def test_a_win_made_offline_keeps_its_card_and_share_after_play_again(page, second_try):
    table = untouched_daily(page, DAY).send("KH-F")
    page.context.set_offline(True)
    table.queue("KS-F")
    page.click("#sheet summary")
    page.locator("#result").get_by_role("button", name="Play again").click()
    table.queue(*second_try)
    page.context.set_offline(False)
    table.settle()
    page.goto("/healthz")
    assert Table(page, URL).data("status") == "won"
    expect(page.locator("#result .lead").get_by_role("button", name="Share")).to_be_visible()
    (win,) = (each for each in stored(page) if each["result"] == "won")
    assert win["score"] == table.game.score


def test_each_daily_that_is_played_again_keeps_its_own_win(page):
    for day in ("2026-03-10", DAY):
        untouched_daily(page, day).send("KH-F", "KS-F").send("restart")
    for day in ("2026-03-10", DAY):
        assert Table(page, f"/solitaire/{day}").data("status") == "won"


def test_a_guests_win_that_was_played_again_is_there_after_signing_in(page, sign_in):  # noqa: F811
    untouched_daily(page, DAY).send("KH-F", "KS-F").send("restart")
    sign_in(page, Player.objects.create_user("Ada")).goto("/healthz")
    assert Table(page, URL).data("status") == "won"


def test_a_second_device_shows_the_win_and_can_play_again(page, new_page, server_clock, sign_in):  # noqa: F811
    set_clocks(page, server_clock, f"{DAY}T12:00Z")
    player = Player.objects.create_user("Ada")
    table = untouched_daily(sign_in(page, player), DAY).send("KH-F")
    with page.expect_response(lambda answer: '"won"' in (answer.request.post_data or "")):
        table.send("KS-F")
    second = sign_in(new_page(), player)
    set_clocks(second, server_clock, f"{DAY}T12:00Z")
    table = Table(second, URL)
    expect(second.locator("#result")).to_contain_text("You won this daily")
    expect(second.locator("#result .numbers")).to_contain_text("Moves2")
    expect(second.locator("#result")).to_contain_text("Next daily in")
    expect(table.pile("stock")).to_be_hidden()
    assert violations(second) == []
    second.click("#sheet summary")
    second.get_by_role("button", name="Play again").click()
    table.drag("draw").settle()
    assert Table(second, URL).data("moves") == "1"
    expect(second.locator("#result")).to_have_count(0)


@pytest.mark.parametrize("buttons", [["Share"], ["More", "Share this deal"]])
@pytest.mark.console_errors(OFFLINE)
def test_a_win_from_elsewhere_is_shared_even_offline_and_keeps_its_card(
    page, live_server, server_clock, buttons
):
    page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    set_clocks(page, server_clock, f"{DAY}T12:00Z")
    won_elsewhere(page, draw=3)
    Table(page, f"{URL}?draw=3")
    expect(page.locator("#result")).to_be_visible()
    page.context.set_offline(True)
    for name in buttons:
        page.get_by_role("button", name=name, exact=True).click()
    assert page.wait_for_function("() => window.shared").json_value() == {
        "text": "Solitaire #70 ★★\nDraw 3 · 110 moves · 10 under par · 🔥 1 day\nCan you beat it?",
        "url": f"{live_server.url}{URL}?draw=3&rules=standard",
    }
    expect(page.locator("#result")).to_contain_text("You won this daily")


def test_the_next_games_rank_is_told_only_once_the_card_is_gone(page, server_clock, sign_in):  # noqa: F811
    set_clocks(page, server_clock, f"{DAY}T12:00Z")
    won_elsewhere(sign_in(page, Player.objects.create_user("Ada")))
    Table(page, URL)
    verdict = page.locator("#rank").get_by_text("This game is ranked")
    expect(page.locator("#result")).to_be_visible()
    expect(verdict).to_be_attached()
    expect(verdict).to_be_hidden()
    page.click("#sheet summary")
    page.get_by_role("button", name="Play again").click()
    expect(verdict).to_be_visible()


def test_the_card_outlasts_an_answer_and_returns_after_a_lost_second_try(page):
    won_elsewhere(page)
    table = Table(page, URL).send("look")
    expect(page.locator("#result")).to_contain_text("10 under par")
    page.get_by_role("button", name="Play again").click()
    table.send("draw", "give-up")
    expect(page.locator("#result")).to_contain_text("Game over")
    page.goto("/healthz")
    Table(page, URL)
    expect(page.locator("#result")).to_contain_text("You won this daily")
    expect(page.locator("#aside")).to_be_empty()


@pytest.mark.parametrize("fields", [{"draw": 3}, {"scoring": "vegas"}, {"result": "lost"}])
def test_only_a_win_with_these_options_covers_the_table(page, fields):
    won_elsewhere(page, **fields)
    assert Table(page, URL).drag("draw").settle().data("moves") == "1"


@pytest.mark.parametrize("key", ["d", "h", "p"])
def test_a_key_of_the_table_plays_again_too(page, key):
    won_elsewhere(page)
    table = Table(page, URL)
    expect(page.locator("#result")).to_be_visible()
    table.press(key)
    expect(page.locator("#result")).to_have_count(0)


def test_a_win_that_arrives_during_a_game_leaves_it_alone(page, settings):
    settings.USE_BUNDLES = False  # or `merge` would load a store of its own
    store_daily(date.fromisoformat(DAY))
    table = Table(page, URL).send("draw")
    merge(page, [daily(DAY)])
    expect(page.locator("#week .shown")).to_have_attribute("data-mark", "won")
    assert table.drag("draw").settle().data("moves") == "2"


def test_the_card_is_in_the_pages_language(new_page, pseudo_language):
    page = new_page(locale=pseudo_language)
    won_elsewhere(page, assisted=True)
    Table(page, URL)
    assert pseudo.english_in(page.inner_text("#result header")) == []
    assert pseudo.english_in(page.inner_text("#result .lead")) == []
