"""A game that was just ended can be taken back. Where that would not be honest, it asks first."""

import json
import time
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game import Game
from solitaire_site.leaderboard.models import Attempt, Result
from solitaire_site.play.state import Kind
from solitaire_site.players.models import Player
from tests.browser.conftest import PHONE
from tests.browser.console import OFFLINE, TIMED_OUT
from tests.browser.driver import Table
from tests.browser.players.conftest import sign_in, today  # noqa: F401
from tests.browser.stats.history import STATS, merge, record, set_clocks, stored
from tests.dailies import DEAL, best_line, store_daily
from tests.tables import game_at

pytestmark = pytest.mark.slow

RANDOM = "/solitaire/random"
SAMPLE = Path(__file__).parents[2] / "samples" / "ended-games-1.json"
TWO_FROM_A_WIN = "1: KH\n2: KS\nfoundations: rest"
STUCK = "1: [AC] 8S \n 2: [AD] QC \n waste: 7H \n stock: 4D 9C 4H"


def results(page):
    return sorted(each["result"] for each in stored(page) if each["kind"] != "practice")


def offer(page):
    return page.get_by_role("button", name="Take it back")


def take_back(page):
    game = page.input_value("#table [name=game]")
    offer(page).click()
    page.wait_for_function(
        "(old) => document.querySelector('#table [name=game]')?.value !== old", arg=game
    )
    return Table(page).settle()


def menu_button(page, name):
    page.get_by_role("button", name="More", exact=True).click()
    return page.locator("#menu").get_by_role("button", name=name)


def end(page, how):
    if how == "New deal":
        page.goto(f"{RANDOM}?new=1")
    else:
        menu_button(page, how).click()


def dead_end(page, **fields):
    game = game_at("1: [AC] 8S 7H \n 2: [AD] 8C \n stock: 4D", 3, draw=3, rules="classic")
    return Table.at(page, game, **fields).press("d")


def stuck(page, **fields):
    return Table.at(page, game_at(STUCK, pass_number=2), **fields).send("7H-1")


def tap_twice(page, spot, apart_ms):
    """With a finger, at these times, however busy the machine is."""
    devtools, start = page.context.new_cdp_session(page), time.time() - apart_ms / 1000
    for ms in (0, apart_ms):
        for kind, points in (("touchStart", [{"x": spot[0], "y": spot[1]}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": start + ms / 1000}
            devtools.send("Input.dispatchTouchEvent", touch)
        page.evaluate("new Promise(requestAnimationFrame)")


def without_time(game):
    return game._replace(elapsed_ms=0)


@pytest.mark.parametrize(
    ("how", "result"), [("Restart", "abandoned"), ("Give up", "lost"), ("New deal", "abandoned")]
)
@pytest.mark.console_errors(TIMED_OUT)
def test_a_game_comes_back_with_its_moves_undos_and_clock(page, server_clock, how, result):
    page.clock.install()
    table = Table(page, RANDOM).send("draw", "draw", "draw", "undo")
    before = table.game
    server_clock.skip(500)
    page.clock.fast_forward(70_000)
    end(page, how)
    expect(page.locator("#aside")).to_contain_text("Your game ended after 2 moves.")
    table.settle()
    assert results(page) == [result]
    page.clock.fast_forward(200_000)
    back = take_back(page).game
    assert without_time(back) == without_time(before)
    assert 70 <= back.seconds < 130
    assert results(page) == ["playing"]
    expect(offer(page)).to_have_count(0)
    assert table.press("y").game.line == ("draw",) * 3


@pytest.mark.parametrize("name", ["Next deal", "Play again"])
def test_a_dead_end_comes_back_with_its_undos(page, name):
    dead_end(page)
    page.click("#sheet summary")
    page.locator("#result").get_by_text(name).locator("visible=true").click()
    expect(page.locator("#table")).to_have_attribute("data-status", "playing")
    table = take_back(page)
    assert results(page) == ["lost"]
    page.get_by_role("button", name="Undo (3 left)").click()
    assert (table.settle().data("status"), results(page)) == ("playing", ["playing"])


def test_a_stuck_daily_that_was_left_for_a_new_deal_comes_back_from_that_table(page):
    day = store_daily(date(2026, 3, 10)).date
    before = stuck(page, kind=Kind.DAILY, day=day).game
    page.locator("#advice").get_by_role("button", name="New deal").click()
    page.wait_for_url("**/winnable")
    expect(page.locator("#aside")).to_contain_text("Daily deal, 10 March 2026 · Draw 1 ended")
    offer(page).click()
    page.wait_for_url("**/2026-03-10")
    assert without_time(Table(page).settle().game) == without_time(before)
    assert results(page) == ["playing"]


def test_the_streak_and_the_account_forget_the_loss(page, sign_in):  # noqa: F811
    player = Player.objects.create_user("Ada")
    sign_in(page, player)
    table = Table.at(page, game_at(TWO_FROM_A_WIN)).send("KH-F")
    merge(page, [record(), record()])

    def wait_for_account(result):
        for _ in range(500):
            if [each.record["result"] for each in player.records.all()] == [result]:
                return
            page.wait_for_timeout(20)
        raise AssertionError(f"The account never heard that the game was {result}.")

    for how, result in (("Give up", "lost"), ("Restart", "abandoned")):
        end(page, how)
        wait_for_account(result)
        table.settle()
        take_back(page)
        wait_for_account("playing")
    table.send("KS-F")
    wait_for_account("won")
    expect(page.locator("#result")).to_contain_text("3 wins in a row")


@pytest.mark.parametrize("how", ["Restart", "Give up"])
@pytest.mark.console_errors(OFFLINE)
def test_with_no_connection_the_unsent_moves_come_back_too(page, how):
    table = Table.dealt(page, DEAL).send("draw")
    page.context.set_offline(True)
    table.queue("draw", "draw")
    end(page, how)
    offer(page).click()
    expect(table.pile("stock")).to_have_attribute("data-count", "21")
    page.context.set_offline(False)
    assert table.settle().send("draw").game.line == ("draw",) * 4
    assert results(page) == ["playing"]
    assert "unsent:" not in page.evaluate("Object.keys(localStorage).join()")


def test_the_offer_outlasts_a_reload_and_one_stray_move_which_counts_for_nothing(page):
    deal = Table(page, RANDOM).send("draw", "draw").game.deal
    end(page, "New deal")
    Table(page).settle().press("d")
    page.reload()
    Table(page).settle()
    assert take_back(page).game.deal == deal
    assert results(page) == ["playing"]


@pytest.mark.parametrize("how", ["Restart", "Give up", "New deal"])
def test_two_endings_with_a_stray_move_between_are_taken_back_in_turn(page, how):
    table = Table(page, RANDOM).send("draw", "draw", "draw")
    end(page, "Restart")
    table.settle().send("draw")
    end(page, how)
    expect(page.locator("#aside")).to_contain_text("after 1 move.")
    table.settle()
    assert take_back(page).game.line == ("draw",)
    expect(page.locator("#aside")).to_contain_text("after 3 moves.")
    assert take_back(page).game.line == ("draw",) * 3
    assert results(page) == ["playing"]


def wait_until_the_offer_clears(page, selector):
    page.wait_for_function(
        """(selector) => {
            const offer = document.querySelector("#aside").getBoundingClientRect();
            return [...document.querySelectorAll(selector)]
                .map((element) => element.getBoundingClientRect())
                .every(({ top, bottom }) => bottom <= offer.top || top >= offer.bottom);
        }""",
        arg=selector,
    )


@pytest.mark.parametrize("screen", [PHONE, {}], ids=["phone", "desktop"])
def test_the_offer_covers_neither_the_result_nor_the_figures_and_cards(new_page, screen):
    page = new_page(**screen)
    Table.dealt(page, DEAL).send("draw")
    end(page, "Give up")
    expect(page.locator("#result")).to_be_visible()
    expect(offer(page)).to_be_visible()
    wait_until_the_offer_clears(page, "#result, .figures, #table [data-card]")
    page.get_by_role("button", name="See table").click()
    wait_until_the_offer_clears(page, "#result, .figures, #table [data-card]")


def test_the_offer_leaves_the_foot_to_a_result_that_grows_into_it(new_page):
    page = new_page(**PHONE)
    Table.dealt(page, DEAL).send("draw")
    end(page, "Give up")
    expect(offer(page)).to_be_visible()
    page.click("#sheet summary")
    wait_until_the_offer_clears(page, "#sheet")


def test_the_offer_goes_at_the_second_move_and_after_an_hour(page):
    table = Table(page, RANDOM).send("draw")
    end(page, "Restart")
    expect(offer(page)).to_be_visible()
    table.send("draw", "draw")
    expect(offer(page)).to_have_count(0)
    end(page, "Restart")
    expect(offer(page)).to_be_visible()
    # In one step: any answer or record that came between would remove the stale offer.
    page.wait_for_function(
        """() => {
            const [button, now] = [document.querySelector("#aside button"), Date.now()];
            if (button) (Date.now = () => now + 3_601_000), button.click();
            return button;
        }"""
    )
    expect(page.locator("#aside")).to_have_text("That game can no longer be taken back.")
    assert results(page) == ["abandoned", "abandoned"]


def test_a_second_tab_can_take_it_back_and_the_first_follows(page):
    first = Table(page, RANDOM).send("draw", "draw")
    other = Table(page.context.new_page(), RANDOM).page
    end(page, "Give up")
    expect(other.locator("#table")).to_have_attribute("data-status", "lost")
    take_back(other)
    expect(page.locator("#table")).to_have_attribute("data-status", "playing")
    expect(offer(page)).to_have_count(0)
    assert first.settle().press("d").data("moves") == "3"


def test_a_game_ended_from_the_statistics_is_offered_at_the_next_table(page):
    Table(page, RANDOM).send("draw")
    page.goto(STATS)
    page.get_by_role("button", name="End as a loss").click()
    Table(page, RANDOM)
    assert take_back(page).game.line == ("draw",)
    assert results(page) == ["playing"]


def test_a_game_whose_review_was_seen_stays_ended(page):
    Table.at(page, Game.start(DEAL)).send("draw")
    end(page, "Give up")
    expect(offer(page)).to_be_visible()
    page.locator("#result").get_by_role("button", name="Review").click()
    page.wait_for_selector("#review[data-done]")
    Table(page, RANDOM).press("m")
    expect(offer(page)).to_have_count(0)


def test_a_restarted_game_stays_ended_once_the_next_try_at_its_cards_is_reviewed(page):
    table = Table.at(page, Game.start(DEAL)).send("draw", "draw")
    end(page, "Restart")
    table.settle().send("draw")
    end(page, "Give up")
    page.locator("#result").get_by_role("button", name="Review").click()
    page.wait_for_selector("#review[data-done]")
    Table(page, RANDOM).press("m")
    expect(offer(page)).to_have_count(0)


def test_leaving_for_the_review_asks_first(page):
    table = stuck(page)
    page.locator("#advice").get_by_role("button", name="Review").click()
    expect(page.locator("#confirm")).to_contain_text("End this game and review it?")
    assert table.answer("Keep playing").data("status") == "playing"


def test_it_asks_first_if_storage_cannot_keep_the_game(page):
    table = Table(page, RANDOM).send("draw")
    page.evaluate("() => void (Storage.prototype.setItem = () => { throw new Error('no'); })")
    end(page, "Restart")
    assert table.answer("Keep playing").data("moves") == "1"


@pytest.mark.parametrize("how", ["Restart", "Give up", "New deal"])
def test_a_ranked_game_ends_only_after_a_yes_and_for_good(page, sign_in, how):  # noqa: F811
    table = Table(sign_in(page, Player.objects.create_user("Ada")), RANDOM).send("draw")
    end(page, how)
    expect(page.locator("#confirm")).to_be_visible()
    # The saved game must not be taken up behind the question.
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    table.answer("Continue it" if how == "New deal" else "Keep playing")
    assert (table.data("moves"), results(page)) == ("1", ["playing"])
    end(page, how)
    table.answer(how)
    assert results(page) == ["lost" if how == "Give up" else "abandoned"]
    expect(offer(page)).to_have_count(0)


def test_a_ranked_dead_end_asks_before_the_next_deal(page, sign_in):  # noqa: F811
    player = Player.objects.create_user("Ada")
    owner = {"player": player.pk, "account": player.browser_key}
    table = dead_end(sign_in(page, player), **owner)
    page.get_by_role("link", name="Next deal").click()
    assert table.answer("Continue it").data("undos") == "3"


def test_a_ranked_stuck_game_asks_before_a_new_deal(page, sign_in):  # noqa: F811
    player = Player.objects.create_user("Ada")
    table = stuck(sign_in(page, player), player=player.pk, account=player.browser_key)
    page.locator("#advice").get_by_role("button", name="New deal").click()
    assert table.answer("Keep playing").data("status") == "playing"
    assert not Attempt.objects.get().is_over
    page.locator("#advice").get_by_role("button", name="New deal").click()
    with page.expect_navigation():
        page.click("#confirm-yes")
    assert Attempt.objects.get().is_over


def test_an_accounts_unranked_game_comes_back_and_its_win_is_stored(page, sign_in):  # noqa: F811
    table = Table.dealt(sign_in(page, Player.objects.create_user("Ada")), DEAL)
    first, *rest = best_line()
    table.send(first)
    end(page, "Give up")
    expect(page.locator("#result")).to_be_visible()
    assert not Result.objects.get().won
    take_back(page).send(*rest)
    assert Result.objects.get().won


@pytest.mark.console_errors(TIMED_OUT)
def test_a_speed_run_comes_back_with_its_clock_run_on(page, server_clock):
    page.clock.install()
    table = Table(page, f"{RANDOM}?challenge=speed").send("draw")
    end(page, "Restart")
    table.settle()
    server_clock.skip(60)
    page.clock.fast_forward(60_000)
    assert take_back(page).send("draw").game.seconds >= 60


def test_another_account_is_not_offered_the_game(page, sign_in):  # noqa: F811
    Table.dealt(sign_in(page, Player.objects.create_user("Ada")), DEAL).send("draw")
    end(page, "Restart")
    expect(offer(page)).to_be_visible()
    Table.dealt(sign_in(page, Player.objects.create_user("Bob")), DEAL).press("m")
    expect(offer(page)).to_have_count(0)


def test_giving_up_an_untouched_ranked_daily_asks(page, sign_in, today):  # noqa: F811
    table = Table(sign_in(page, Player.objects.create_user("Ada")), f"/solitaire/{today}")
    end(page, "Give up")
    expect(page.locator("#confirm")).to_contain_text("cannot be ranked")
    table.answer("Keep playing")
    assert not Attempt.objects.exists()


def test_the_statistics_ask_before_they_end_a_ranked_game(page, sign_in):  # noqa: F811
    Table(sign_in(page, Player.objects.create_user("Ada")), RANDOM).send("draw")
    page.goto(STATS)
    for answer, result in (("dismiss", "playing"), ("accept", "lost")):
        page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        page.get_by_role("button", name="End as a loss").click()
        assert results(page) == [result]


def test_a_question_goes_when_another_tab_plays_on(page, sign_in):  # noqa: F811
    Table(sign_in(page, Player.objects.create_user("Ada")), RANDOM).send("draw")
    other = Table(page.context.new_page(), RANDOM)
    end(page, "Give up")
    expect(page.locator("#confirm")).to_be_visible()
    other.press("d")
    expect(page.locator("#confirm")).to_be_hidden()


@pytest.mark.parametrize("apart_ms", [150, 400, 650])
def test_a_second_tap_does_not_answer_a_question_that_opens_under_it(new_page, sign_in, apart_ms):  # noqa: F811
    page = sign_in(new_page(**PHONE), Player.objects.create_user("Ada"))
    table = Table(page, RANDOM).send("draw")
    spot = table.centre(menu_button(page, "Give up"))
    # Wherever a screen's size puts the two, and with the question's own delay over.
    page.evaluate(
        """([x, y]) => {
            const dialog = document.querySelector("#confirm");
            dialog.style.setProperty("animation", "none", "important");
            Object.assign(dialog.querySelector("#confirm-yes").style,
                { position: "fixed", left: `${x - 20}px`, top: `${y - 20}px` });
        }""",
        spot,
    )
    tap_twice(page, spot, apart_ms)
    expect(page.locator("#confirm")).to_be_visible()
    assert table.press("Escape").data("status") == "playing"


def test_a_question_takes_no_tap_for_most_of_a_second(page):
    stuck(page)
    guard = page.evaluate(
        """() => {
            document.querySelector("#advice [value='ask:leave']").click();
            const [guard] = document.querySelector("#confirm").getAnimations();
            guard.pause();
            guard.currentTime = 700;
            return getComputedStyle(document.querySelector("#confirm-yes")).pointerEvents;
        }"""
    )
    assert guard == "none"


def test_a_second_tap_in_the_statistics_ends_no_second_game(new_page):
    page = new_page(**PHONE)
    page.goto("/healthz")
    merge(page, [record(result="playing"), record(result="playing")])
    page.goto(STATS)
    button = page.get_by_role("button", name="End as a loss").first
    button.scroll_into_view_if_needed()
    tap_twice(page, Table(page).centre(button), 600)
    expect(page.locator("#games-under-way li")).to_have_count(1)
    assert results(page) == ["abandoned", "playing"]


def test_an_ended_game_and_a_replayed_win_stored_in_format_1_still_open(page, server_clock):
    set_clocks(page, server_clock, "2026-03-11T12:30Z")
    store_daily(date(2026, 3, 11))
    page.goto("/healthz")
    frozen = json.loads(SAMPLE.read_text(encoding="utf-8"))
    page.evaluate("stored => void Object.assign(localStorage, stored)", frozen)
    Table(page, RANDOM)
    assert take_back(page).game.line == ("draw", "draw")
    assert Table(page, "/solitaire/2026-03-11").data("status") == "won"
