import pytest
from playwright.sync_api import expect

from game import Options, Position
from solitaire_site.common import limits
from solitaire_site.sharing.replays import replay_url
from tests.browser.console import OFFLINE, TIMED_OUT
from tests.browser.stats.endgames import win
from tests.dailies import DEAL, best_line
from tests.site.sharing import long_games

URL = replay_url(DEAL, Options(), best_line())


def assert_at(page, step, deal=DEAL, line=None):
    expect(page.locator("#replay")).to_have_attribute("data-step", str(step), timeout=20_000)
    position = Position.opening(deal).play_line((line or best_line())[:step])
    shown = page.locator(".column [data-card]").evaluate_all("all => all.map(c => c.dataset.card)")
    assert shown == [card for column in position.columns for card in column.face_up]


def test_a_won_game_is_played_back_by_keyboard_and_announced(page):
    win(page)
    page.locator("#sheet summary").click()
    page.get_by_role("button", name="Replay").click()
    assert_at(page, 0)
    page.wait_for_selector("#back[aria-disabled=true]")
    page.keyboard.press("ArrowRight")
    assert_at(page, 1)
    expect(page.locator("#announcer")).to_have_text(
        "Move 1 of 100. Ace of clubs to its foundation. Turned Queen of clubs."
    )
    expect(page.locator("#in-words")).to_contain_text("Column 7: 5 hidden, Queen of clubs")
    page.keyboard.press("End")
    assert_at(page, 100)
    slider = page.get_by_role("slider")
    assert slider.get_attribute("aria-valuetext") == (
        "Move 100 of 100. King of hearts to its foundation. Column 4 is empty. The game is won."
    )
    slider.press("ArrowLeft")
    assert_at(page, 99)
    slider.fill("49")
    assert_at(page, 49)


@pytest.mark.console_errors(TIMED_OUT)
def test_it_plays_pauses_and_stops_at_the_end(new_page):
    page = new_page(reduced_motion="no-preference")
    page.clock.install(time=0)
    page.goto(f"{URL}?step=96")
    page.clock.pause_at(600)
    page.keyboard.press("Space")
    assert_at(page, 97)
    page.clock.run_for(900)
    assert_at(page, 98)
    page.get_by_role("button", name="Pause").click()
    page.clock.run_for(5000)
    assert_at(page, 98)
    page.get_by_role("button", name="Speed").click()
    page.get_by_role("button", name="Play").click()
    assert_at(page, 99)
    page.clock.run_for(450)
    assert_at(page, 100)
    expect(page.locator("#run")).to_have_text("Play")


@pytest.mark.console_errors(OFFLINE)
def test_a_lost_connection_is_said_and_the_replay_goes_on_afterwards(page):
    page.goto(URL)
    page.context.set_offline(True)
    page.keyboard.press("End")
    expect(page.locator("#said")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    page.keyboard.press("End")
    assert_at(page, 100)


def test_the_longest_game_scrubs_in_few_requests_and_warns_of_its_link(page, client):
    line, fetched = long_games.wandering_line(limits.ACTIONS_IN_A_GAME), []

    # The test server takes each path for a file's name first, and fails on one this long.
    def answer(route):
        fetched.append(route.request.url)
        response = client.get(route.request.url)
        route.fulfill(body=response.content, headers=dict(response.headers))

    page.route("**/solitaire/replay/**", answer)
    page.goto(replay_url(long_games.DEAL, Options(), line))
    page.get_by_role("slider").evaluate("""(slider) => {
        for (let step = 77; step <= 9977; step += 100) {
            slider.value = step;
            slider.dispatchEvent(new Event("input"));
        }
    }""")
    assert_at(page, 9977, long_games.DEAL, line)
    assert len(fetched) < 10
    page.get_by_role("button", name="Share").click()
    expect(page.locator("#to-copy")).to_contain_text("some chat programs will cut it short")
