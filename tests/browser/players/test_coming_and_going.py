"""What a browser says and keeps as accounts are made, signed out of and deleted."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from solitaire_site.common import limits
from solitaire_site.players.models import Player
from tests.browser.driver import Table
from tests.browser.players.test_journeys import games_in, games_of, open_account, store
from tests.pseudo import english_in
from tests.site.players.people import PASSWORD, new_player, record
from tests.site.puzzles.test_note_sync import TRIED

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parents[2] / "samples"
CHALLENGE = json.loads((SAMPLES / "challenge-link-1.json").read_text("utf-8"))["code"]
WAITING = "You are signed out. Your game is waiting"
BOX = "Add my games and streak from this browser"


@pytest.fixture(autouse=True)
def _from_sources(settings):
    settings.USE_BUNDLES = False


def put(page, storage):
    page.goto("/healthz")
    page.evaluate("(stored) => Object.assign(localStorage, stored)", storage)


def stored_keys(page):
    return page.evaluate("Object.keys(localStorage).join(' ')")


def come_back_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def change_password_elsewhere(player):
    player.set_password(PASSWORD)
    player.save()


def fill_in_sign_up(page, name, again=PASSWORD):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password again").fill(again)
    page.get_by_role("button", name="Create account").click()


def fill_in_sign_in(page, name):
    page.get_by_label("Name or email").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()


def sign_out(page, takes_statistics=False):
    page.goto("/accounts/logout/?next=/solitaire/stats")
    page.get_by_label("Take my statistics off this browser").set_checked(takes_statistics)
    page.get_by_role("button", name="Sign out").click()
    page.wait_for_url("**/solitaire/stats")


@pytest.mark.console_errors("403 /accounts/records")
def test_a_player_whose_session_ends_is_told_and_finds_the_game_again(page, sign_in, today):
    ada, daily = new_player("Ada"), f"/solitaire/{today}"
    Table(sign_in(page, ada), daily).send("draw", "draw")
    change_password_elsewhere(ada)
    come_back_to(page)
    expect(page.locator("#aside")).to_contain_text(WAITING)
    expect(page.locator("[data-account-link]")).to_have_text("Sign in")

    for _ in range(2):
        assert Table(page, daily).data("moves") == "0"
        expect(page.locator("#aside")).to_contain_text(WAITING)
    page.locator("#aside").get_by_role("button", name="Sign in").click()
    fill_in_sign_in(page, "Ada")
    assert Table(page).settle().data("moves") == "2"
    expect(page.locator("#aside")).not_to_contain_text("signed out")


@pytest.mark.console_errors("403 /accounts/records")
def test_an_old_tab_syncs_again_once_its_player_has_signed_in_in_another(page, sign_in):
    ada = new_player("Ada")
    open_account(sign_in(page, ada))
    page.context.clear_cookies()
    store(page, "records.putRecord(argument)", record(1))
    expect(page.get_by_role("alert")).to_contain_text("You are signed out. Sign in again")
    other = page.context.new_page()
    other.goto("/accounts/login/?next=/healthz")
    fill_in_sign_in(other, "Ada")
    other.wait_for_url("**/healthz")
    come_back_to(page)
    expect(page.locator("#sync-state")).to_have_text("This browser is up to date.")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator("[data-account-link]")).to_have_text("Account")
    assert games_of(ada) == [1]


def test_an_ended_session_is_told_once_where_no_game_waits(page):
    put(page, json.loads((SAMPLES / "signed-in-1.json").read_text("utf-8"))["storage"])
    page.goto("/solitaire/stats")
    expect(page.locator("#sync-trouble")).to_contain_text("You are signed out.")
    store(page, "records.mergeRecords(argument)", [record(1), record(2)])
    assert games_in(page) == [1]
    page.reload()
    expect(page.locator("#sync-trouble")).to_have_count(0)


@pytest.mark.parametrize("address", ["records", "puzzles"])
@pytest.mark.console_errors("403 /accounts/records", "403 /accounts/puzzles")
def test_a_sync_that_fails_says_so_until_one_succeeds(page, sign_in, address):
    gateway = {"status": 403, "json": {"message": "Forbidden"}}
    page.route(f"**/accounts/{address}", lambda route: route.fulfill(**gateway))
    sign_in(page, new_player("Ada")).goto("/solitaire/stats")
    expect(page.locator("#sync-trouble")).to_contain_text("The server did not answer.")
    page.unroute(f"**/accounts/{address}")
    come_back_to(page)
    expect(page.locator("#sync-trouble")).to_have_count(0)


@pytest.mark.console_errors("400 /accounts/records")
def test_a_refused_sync_is_told_at_the_table(page, sign_in, monkeypatch):
    monkeypatch.setattr(limits, "RECORDS_IN_AN_ACCOUNT", 0)
    Table(sign_in(page, new_player("Ada")), "/solitaire/random").send("draw")
    expect(page.locator("#aside")).to_contain_text("Later ones stay in this browser.")


@pytest.mark.parametrize("is_ticked", [True, False])
def test_a_guests_games_join_a_new_account_by_the_box(page, is_ticked):
    page.goto("/accounts/signup/")
    expect(page.get_by_label(BOX)).to_be_hidden()
    store(page, "records.mergeRecords(argument)", [record(1), record(2)])
    put(page, {f"solitaire:1:puzzle:guest:{TRIED['code']}": json.dumps(TRIED)})
    page.goto("/accounts/signup/")
    expect(page.get_by_label(BOX)).to_be_checked()
    page.get_by_label(BOX).set_checked(is_ticked)
    fill_in_sign_up(page, "Ada", again="a slip")
    expect(page.locator(".error")).to_be_visible()
    expect(page.get_by_label(BOX)).to_be_checked(checked=is_ticked)
    fill_in_sign_up(page, "Ada")
    page.wait_for_url("**/accounts/")
    page.wait_for_load_state("networkidle")
    ada = Player.objects.get()
    assert (games_of(ada), ada.puzzle_tries.count()) == (([1, 2], 1) if is_ticked else ([], 0))

    # What is imported later waits to be asked for.
    store(page, "records.mergeRecords(argument)", [record(3)])
    offer = open_account(page).locator("#guest-history")
    expect(offer).to_contain_text("holds 1 game" if is_ticked else "holds 3 games")


def test_a_deleted_accounts_daily_and_challenge_go_on_under_a_new_account(page, sign_in, today):
    daily = f"/solitaire/{today}"
    Table(sign_in(page, new_player("Ada")), f"{daily}?vs={CHALLENGE}").send("draw")
    page.goto("/accounts/delete/")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Delete my account").click()
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => /@|signed/.test(key))")
    page.goto(f"/accounts/signup/?next={daily}")
    fill_in_sign_up(page, "Ada")
    table = Table(page).settle()
    assert table.data("moves") == "1"
    expect(page.locator("#race")).to_contain_text("Your friend")
    expect(page.locator("#rank")).to_contain_text("dealt before you signed in")
    table.send("restart").send("draw")
    expect(page.locator("#rank")).to_contain_text("his game is ranked")


def test_a_challenge_and_a_game_under_way_stay_with_their_account(page, sign_in, today):
    ada, daily = new_player("Ada"), f"/solitaire/{today}"
    Table(page, f"{daily}?vs={CHALLENGE}")
    Table(sign_in(page, ada), daily).send("draw")
    expect(page.locator("#race")).to_contain_text("Your friend")
    sign_out(page, takes_statistics=True)
    for player in (None, new_player("Bo")):
        Table(sign_in(page, player) if player else page, daily)
        assert (page.locator("#race b").count(), games_in(page)) == (0, [])
        expect(page.locator("#aside")).to_be_empty()
    Table(sign_in(page, ada), daily)
    expect(page.locator("#race")).to_contain_text("Your friend")


@pytest.mark.console_errors("409 /accounts/records")
def test_what_one_account_shared_or_may_review_is_not_anothers(page, sign_in, today):
    ada, link = new_player("Ada"), f"/solitaire/{today}?vs={CHALLENGE}"
    reviews = """async () => {
        const { gamesToReview } = await import("/static/js/records/reviewable.js");
        return gamesToReview().size;
    }"""
    Table(sign_in(page, ada), f"/solitaire/{today}").send("draw").send("give-up")
    page.evaluate(
        "async (code) => (await import('/static/js/table/challenge.js')).noteSent(code)", CHALLENGE
    )
    for player, races, games in [(new_player("Bo"), 1, 0), (ada, 0, 1)]:
        Table(sign_in(page, player), link)
        assert (page.locator("#race b").count(), page.evaluate(reviews)) == (races, games)


def test_a_game_that_is_confirmed_after_signing_out_still_reaches_its_account(page, sign_in):
    ada = new_player("Ada")
    open_account(sign_in(page, ada))
    store(page, "records.putRecord(argument)", record(1, score=0))
    open_account(page)
    sign_out(page)
    expect(page.locator("#sync-trouble")).to_have_count(0)
    store(page, "records.putRecord(argument)", record(1, revision=9))
    open_account(sign_in(page, ada))
    assert ada.records.get().record["score"] == 4000


def test_the_puzzles_of_an_account_that_was_deleted_elsewhere_become_a_guests(page, sign_in):
    ada = new_player("Ada")
    open_account(sign_in(page, ada))
    put(page, {f"solitaire:1:puzzle:{ada.browser_key}:{TRIED['code']}": json.dumps(TRIED)})
    ada.delete()
    open_account(sign_in(page, new_player("Bo")))
    assert f"puzzle:guest:{TRIED['code']}" in stored_keys(page)


def test_the_box_and_the_word_of_an_ended_session_are_translated(new_page, pseudo_language):
    page = new_page(locale=pseudo_language)
    put(page, json.loads((SAMPLES / "signed-in-1.json").read_text("utf-8"))["storage"])
    put(page, {f"solitaire:1:puzzle:guest:{TRIED['code']}": json.dumps(TRIED)})
    page.goto("/accounts/signup/")
    for place in ("#sync-trouble", "#brings-games"):
        expect(page.locator(place)).to_be_visible()
        assert english_in(page.inner_text(place)) == []
