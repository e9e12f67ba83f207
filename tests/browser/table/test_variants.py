"""The limits on passes and undos, which the script knows only from the server."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game import DECK, Game, Options
from game import options as game_options
from game.variants import VARIANTS
from tests.browser.console import OFFLINE, TIMED_OUT
from tests.browser.driver import Table
from tests.dailies import DEAL
from tests.tables import game_at, played

LIMITED = [variant for variant in VARIANTS if variant.passes]
each_limit = pytest.mark.parametrize("variant", LIMITED, ids=lambda variant: str(variant.name))
OFFLINE_SAMPLE = Path(__file__).parents[2] / "samples" / "offline-storage-1.json"


def query_of(variant):
    return f"?draw={variant.draw}&passes={variant.passes}"


def open_more_options(page):
    page.get_by_role("button", name="New game").click()
    page.get_by_text("More options").click()
    return page.locator("#choices")


def turn_the_stock_to_its_end(table, variant):
    """Without waiting for the server."""
    draws = ["draw"] * (24 // variant.draw)
    table.queue(*[*draws, "redeal"] * (variant.passes - 1), *draws)


def test_new_game_deals_a_limit_remembers_it_and_offers_only_those_of_the_draw(page):
    Table(page, "/solitaire/random")
    choices = open_more_options(page)
    one_pass = choices.get_by_label("1 pass", exact=True)
    one_pass.check()
    choices.get_by_label("Draw 3").check()
    expect(one_pass).to_be_disabled()
    expect(choices.get_by_label("Usual")).to_be_checked()
    for label in ("Draw 1", "1 pass", "Random"):
        choices.get_by_label(label, exact=True).check()
    page.get_by_role("button", name="Deal", exact=True).click()
    page.wait_for_url("**/random?passes=1")
    assert Table(page).settle().game.options == Options(passes=1)
    expect(page.locator("#pass dd")).to_have_text("1 of 1")
    page.get_by_role("button", name="New game").click()
    expect(page.locator("#chosen")).to_have_text("1 pass · Random")

    Table(page, "/solitaire/random?draw=3")
    expect(open_more_options(page).get_by_label("Usual")).to_be_checked()
    expect(one_pass).to_be_disabled()


def test_each_limit_has_its_own_saved_game(page):
    queries = ("", "?passes=1", "?passes=3")
    for draws, query in enumerate(queries, 1):
        Table.dealt(page, DEAL, query).send(*["draw"] * draws)
    assert [Table.dealt(page, DEAL, query).data("moves") for query in queries] == ["1", "2", "3"]
    expect(page.locator("#under-way a")).to_have_text(
        ["Shared deal · Draw 1 in one pass", "Shared deal · Draw 1"]
    )


@each_limit
@pytest.mark.console_errors(OFFLINE)
def test_the_passes_are_counted_and_end_with_no_connection_and_after_a_restart(page, variant):
    table = Table.dealt(page, DEAL, query_of(variant)).press("d")
    page.context.set_offline(True)
    table.queue("restart")
    expect(page.locator("#pass dd")).to_have_text(f"1 of {variant.passes}")
    turn_the_stock_to_its_end(table, variant)
    expect(page.locator("#pass dd")).to_have_text(f"{variant.passes} of {variant.passes}")
    expect(page.get_by_role("button", name="Stock: empty, 0 redeals left")).to_be_attached()
    expect(table.pile("stock").locator(".place svg")).to_have_count(0)
    table.queue("redeal")
    expect(page.locator("#aside")).to_have_text("That is not possible here.")
    page.context.set_offline(False)
    position = table.settle().game.position
    assert (position.stock, position.pass_number) == ((), variant.passes)


@each_limit
@pytest.mark.console_errors(OFFLINE)
def test_a_dead_end_is_seen_with_no_connection_and_undone_without_limit(page, variant):
    picture = "1: [AC] 8S 7H \n 2: [AD] 8C \n stock: 4D"
    game = game_at(picture, variant.passes, draw=variant.draw, passes=variant.passes)
    table = Table.at(page, game)
    page.context.set_offline(True)
    for _ in range(4):
        page.keyboard.press("d")
        page.locator(".result").get_by_role("button", name="Undo").click()
    page.keyboard.press("d")
    expect(page.get_by_role("heading", name="No way forward")).to_be_visible()
    page.context.set_offline(False)
    assert (table.settle().data("ending"), table.game.undos_used) == ("dead-end", 4)


def test_a_challenge_keeps_its_limit_and_stays_off_the_same_cards_without_it(page, new_page):
    game = game_at("1: KS \n foundations: rest", passes=1)
    table = Table.at(page, played(game, "KS-F")._replace(deal=DEAL))
    link = page.evaluate(
        """async () => {
            const { session } = await import(document.querySelector("script[type=module]").src);
            return (await session.ask("link")).link;
        }"""
    )
    friend = new_page()
    table = Table(friend, f"{link}&vs=1-30-6o-2-l6oxn6cczx8ehs31r253pbz").press("d")
    assert table.game.options == Options(passes=1)
    Table.dealt(friend, DEAL)
    expect(friend.locator("#race")).to_be_empty()
    Table.dealt(friend, DEAL, "?passes=1")
    expect(friend.locator("#race")).to_contain_text("Beat 108 moves")


@pytest.mark.console_errors(OFFLINE, TIMED_OUT)
def test_another_speed_run_time_on_the_server_is_the_scripts_too(page, monkeypatch, server_clock):
    monkeypatch.setitem(game_options.SPEED_RUN_SECONDS, 1, 90)
    page.clock.install()
    table = Table.dealt(page, DEAL, "?challenge=speed").press("d")
    page.context.set_offline(True)
    server_clock.skip(91)
    page.clock.fast_forward(91_000)
    expect(page.get_by_role("heading", name="Time is up")).to_be_visible()
    expect(page.locator("#result dd").first).to_have_text("1:30")
    page.context.set_offline(False)
    assert table.settle().data("ending") == "time-up"


@pytest.mark.console_errors("ERR_FAILED /solitaire/move")
def test_a_game_whose_release_stored_no_limits_restarts_offline_with_the_pages(page):
    stored = json.loads(OFFLINE_SAMPLE.read_text(encoding="utf-8"))
    old_rules = json.loads(stored["solitaire:1:unsent:f74b8cfaa2805736"])["layout"]["rules"]
    Table.at(page, Game.start(DECK, Options(3, "classic"))).press("d")
    page.goto("/healthz")
    page.evaluate(
        """([key, rules]) => {
            const saved = JSON.parse(localStorage[key]);
            localStorage[key] = JSON.stringify({ ...saved, layout: { ...saved.layout, rules } });
        }""",
        ["solitaire:1:game:random:3:classic:points:none", old_rules | {"classic": True}],
    )
    page.route("**/solitaire/move", lambda route: route.abort())
    page.goto("/solitaire/random?draw=3&rules=classic")
    expect(page.locator("#connection")).to_have_text("Offline")
    Table(page).queue("restart", "draw", "undo")
    expect(page.locator("#pass dd")).to_have_text("1 of 3")
    expect(page.locator("#undos dd")).to_have_text("2")
