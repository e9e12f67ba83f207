"""The result card: what it says, how little it shows, and that it holds still."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from game import Game, Options
from solitaire_site.common import clock
from solitaire_site.daily.models import DailyVariant
from tests.browser import looks
from tests.browser.audit import violations
from tests.browser.console import OFFLINE
from tests.browser.driver import Table
from tests.browser.players.conftest import sign_in  # noqa: F401
from tests.browser.players.shortcut import win
from tests.browser.stats.history import merge, record, stored, texts
from tests.browser.table import endings
from tests.dailies import DEAL, par_line, store_daily
from tests.site.players.people import new_player
from tests.tables import played

pytestmark = pytest.mark.slow

# "2nd of 5 in The Kitchen" must still fit.
WORDS_KEPT_FOR_A_GROUP = 6
COACH_MOVES = 134
COVERED = """() => {
    const card = document.querySelector("#result").getBoundingClientRect();
    return [...document.querySelectorAll(".toolbar, .notice:not(:empty)")].filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return left < card.right && right > card.left && top < card.bottom && bottom > card.top;
    }).map((part) => part.id || part.className);
}"""


@pytest.fixture(autouse=True)
def _daily(live_server):
    store_daily(endings.DAY)
    DailyVariant.objects.update(fair_moves=COACH_MOVES)


def places(page):
    return page.locator("#result, #result .lead > *, #sheet summary").evaluate_all(
        "parts => parts.map(part => part.getBoundingClientRect().toJSON())"
    )


def hold(page, path):
    """Requests to it wait in the list, until the test lets them go."""
    held = []
    page.route(f"**{path}", lambda route: held.append(route))
    return held


def release(page, held):
    while not held:
        page.wait_for_timeout(20)
    held.pop().continue_()


def assert_within_budget(page, words):
    expect(page.locator("#result")).to_be_visible()
    for width, height in looks.SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert len(looks.words_in_view(page, "#result")) <= words
        assert len(looks.controls_in_view(page, "#result")) <= 6
        assert looks.smallest_text(page, "#result")[0] >= 12
        assert looks.small_targets(page, "#result") == looks.cut_off(page, "#result") == []
        expect(page.locator("#sheet summary")).to_be_in_viewport(ratio=0.95)
    expect(page.locator("#result .primary:visible")).to_have_count(1)


@pytest.mark.parametrize(
    ("reach", "headline", "stars", "buttons"),
    [
        (endings.three_stars, "Your first win", 3, ["Next deal", "Share", "Review"]),
        (endings.one_star, "Your first win", 1, ["Next deal", "Share", "Review"]),
        (endings.no_star, "Your first win", 0, ["Next deal", "Share", "Review"]),
        (endings.vegas, "Your first win", 2, ["Next deal", "Share", "Review"]),
        (endings.challenge_won, "You win the challenge", 3, ["Reply", "Next deal", "Review"]),
        (endings.challenge_behind, "Your first win", 1, ["Reply", "Next deal", "Rematch"]),
        (endings.given_up, "Game over", 0, ["Next deal", "Review", "Play again"]),
        (endings.dead_end, "No way forward", 0, ["Undo (3 left)", "Next deal", "Review"]),
        (endings.practice, "You won", 0, ["Next deal", "Share", "Review"]),
        (endings.offline, "Your first win", 3, ["Next deal", "Share", "Review"]),
        (endings.won_elsewhere, "Your first win", 0, ["Next deal", "Share", "Play again"]),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
@pytest.mark.console_errors(OFFLINE)
def test_every_ending_is_brief_and_leads_on(page, reach, headline, stars, buttons):
    reach(page)
    expect(page.locator("#result h2")).to_have_text(headline)
    expect(page.locator("#result .earned .star")).to_have_count(stars)
    expect(page.locator("#result .lead > *")).to_have_text(buttons)
    assert_within_budget(page, 40 - WORDS_KEPT_FOR_A_GROUP)
    seen = " ".join(looks.words_in_view(page, "#result")).lower()
    assert not any(scolding in seen for scolding in ("assisted", "over par", "0 wins"))
    page.click("#sheet summary")
    assert looks.small_targets(page, "#result") == []


def test_the_card_is_accessible_open_and_folded(page):
    endings.challenge_behind(page)
    expect(page.locator("#result")).to_be_focused()
    page.click("#sheet summary")
    assert violations(page) == []
    page.get_by_role("button", name="See table").click()
    expect(page.locator("#result h2")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.locator("#result h2")).to_be_visible()


def test_the_coach_is_asked_before_the_last_move_and_makes_the_headline(page):
    page.goto("/healthz")
    merge(page, [record(moves=90)])
    game, last = endings.before_the_win(par_line(1))
    with page.expect_response("**/fair-result") as answer:
        table = Table.at(page, game, **endings.DAILY)
    answer.value.finished()
    table.send("look").send(last)
    expect(page.locator("#result h2")).to_have_text("You beat the coach by 20 moves")


def test_nothing_moves_when_the_coach_or_a_remark_comes_late(new_page):
    page = new_page(viewport={"width": 390, "height": 844})
    coach = hold(page, "/fair-result")
    game, last = endings.before_the_win(par_line(1), ms=endings.SLOW_MS, undo=True)
    table = Table.at(page, game, **endings.DAILY).send(last)
    before = places(page)
    release(page, coach)
    expect(page.locator("#result .second")).to_have_text("You beat the coach by 20 moves")
    table.send("draw")
    expect(page.locator("#aside:not(:empty), .prompts > *").first).to_be_visible()
    assert places(page) == before


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("reach", [endings.taken_back_offer, endings.lost_practice])
def test_the_card_leaves_the_tools_and_what_is_said_in_view(page, reach, large_print):
    endings.store(page, "settings", {"largePrint": large_print})
    reach(page)
    expect(page.locator("#aside button, #advice").first).to_be_visible()
    for width, height in looks.SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(COVERED) == [], width
        assert looks.cut_off(page, "#result") == []


@pytest.mark.console_errors(OFFLINE)
def test_a_win_with_no_connection_keeps_its_card_when_the_score_comes(page):
    table = endings.offline(page)
    expect(page.locator("#result dd").last).to_have_text("…")
    before = places(page)
    page.locator("#result").evaluate("card => (card.isTheSame = true)")
    page.context.set_offline(False)
    expect(page.locator("#result dd").last).to_have_text(f"{table.settle().game.score:,}")
    expect(page.locator("#sheet tfoot")).to_contain_text(f"{table.game.score:,}")
    assert page.locator("#result").evaluate("card => card.isTheSame")
    assert places(page) == before


def ranked_win(page):
    today = store_daily(clock.now().date()).date
    win(Table(page, f"/solitaire/{today}").send("draw", "undo"))


def test_the_rank_has_its_place_and_its_own_count(page, sign_in):  # noqa: F811
    rank = hold(sign_in(page, new_player("Ada")), "/leaderboard/result")
    ranked_win(page)
    before = places(page)
    release(page, rank)
    expect(page.locator("#result .standing")).to_have_text("Rank 1 of 1")
    assert places(page) == before
    expect(page.locator("#result dd").nth(1)).to_have_text("100")
    expect(page.locator("#result-rank")).to_contain_text("The rank counts 101 moves")
    assert_within_budget(page, 40)


def test_a_second_device_can_review_the_win(page, new_page, sign_in):  # noqa: F811
    ada = new_player("Ada")
    ranked_win(sign_in(page, ada))
    second = sign_in(new_page(), ada)
    Table(second, page.url)
    second.locator("#result").get_by_role("button", name="Review").click()
    expect(second.locator("form#review")).to_contain_text("Daily deal")


def test_hiding_the_clock_and_score_hides_them_here_too(page):
    page.goto("/healthz")
    merge(page, [record(scoring="vegas", ms=900_000, score=1, moves=90)])
    endings.store(page, "settings", {"calm": True})
    score = endings.vegas(page).game.score
    seen = page.inner_text("#result")
    page.click("#sheet summary")
    seen += page.inner_text("#result")
    assert "Brisk" in seen
    for hidden in ("3:1", f"{score}", "$", "min", "Time", "Score", "best"):
        assert hidden not in seen


def test_a_loss_sets_no_record_and_counts_no_wins(page):
    page.goto("/healthz")
    merge(page, [record(result="lost", score=0)])
    endings.given_up(page)
    page.click("#sheet summary")
    assert texts(page, "#result :is(.second, .prize, .news)") == ["2 cards home", "", ""]


def second_win(page, **fields):
    """In 100 moves, with a par of 114. It reaches level 2 unless the coach helped."""
    page.goto("/healthz")
    merge(page, [record(moves=90)])
    game, last = endings.before_the_win(ms=192_000)
    return Table.at(page, game, **endings.DAILY | {"best": 90} | fields).send(last)


@pytest.mark.parametrize("assisted", [False, True])
def test_par_is_told_once_and_is_a_feat_only_with_its_star(page, assisted):
    second_win(page, assisted=assisted)
    assert bool(re.search(r"14\sunder", page.inner_text("#result header"))) is not assisted
    page.click("#sheet summary")
    assert len(re.findall(r"14\sunder\spar", page.inner_text("#result"))) == 1
    assert texts(page, "#result .missed li") == ["Win under par without a hint"] * assisted


def test_more_scrolls_under_the_way_on(page):
    endings.one_star(page)
    page.click("#sheet summary")
    for width, height in looks.SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.locator("#sheet tfoot").scroll_into_view_if_needed()
        for part in (".close", ".lead .primary", "summary"):
            expect(page.locator(f"#result {part}")).to_be_in_viewport(ratio=0.95)
        widths = page.locator("#sheet .rest > *").evaluate_all("all => all.map(b => b.offsetWidth)")
        assert max(widths) - min(widths) <= 1


def test_a_new_look_opens_the_settings_at_it(page):
    second_win(page)
    assert_within_budget(page, 40)
    page.get_by_role("button", name="New card back: Tartan").click()
    expect(page.get_by_role("radio", name="Tartan")).to_be_focused()
    page.keyboard.press("Space")
    expect(page.locator("html")).to_have_attribute("data-back", "tartan")


def test_a_bankroll_is_no_reward_and_the_card_cuts_through_no_figures(page):
    Table.at(page, Game.start(DEAL, Options(scoring="vegas")).play("draw")).send("give-up")
    expect(page.locator("#result .prize:not(.reward)")).to_have_text("Bankroll −$52")
    for width, height in looks.SIZES:
        page.set_viewport_size({"width": width, "height": height})
        moves, card = page.locator("#moves"), page.locator("#result").bounding_box()
        figure = moves.bounding_box()
        assert moves.is_hidden() or figure["y"] + figure["height"] <= card["y"], width


def test_a_win_from_an_earlier_release_keeps_its_stars(page):
    page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    game, last = endings.before_the_win(ms=endings.SLOW_MS, undo=True)
    table = Table.at(page, game, **endings.DAILY).send(last)
    expect(page.locator("#result .earned .star")).to_have_count(1)
    (won,) = stored(page)
    old = {name: value for name, value in won.items() if name != "stars"}
    key = f"solitaire:1:game:{page.get_attribute('html', 'data-slot')}"
    saved = json.loads(page.evaluate("key => localStorage[key]", key))
    endings.store(page, key.removeprefix("solitaire:1:"), saved | {"record": old})
    merge(page, [old | {"revision": old["revision"] + 1}])
    Table(page, f"/solitaire/{endings.DAY}").send("study:review")
    expect(page.locator("#result .earned .star")).to_have_count(3)
    page.click("#result [data-shares]")
    page.keyboard.press("Enter")
    assert "#67 ★★★\n" in page.wait_for_function("() => window.shared").json_value()["text"]
    assert ["stars" in each for each in stored(page)] == [False]
    assert table.data("status") == "won"


class TestTaps:
    @pytest.fixture
    def spot(self, page):
        """Where More will be, on a table that is about to be given up."""
        table = endings.given_up(page)
        spot = table.centre(page.locator("#sheet summary"))
        Table.at(page, played(Game.start(DEAL), "AC-F AH-F draw"))
        return spot

    def mouse(self, page, spot, kind, at):
        event = {"type": kind, "x": spot[0], "y": spot[1], "button": "left", "clickCount": 1}
        page.context.new_cdp_session(page).send(
            "Input.dispatchMouseEvent", event | {"timestamp": at}
        )

    @pytest.mark.parametrize(
        ("seconds", "away", "is_taken"), [(0.2, 0, False), (0.2, 60, True), (0.6, 0, True)]
    )
    def test_only_the_second_half_of_a_double_tap_is_ignored(
        self, page, spot, seconds, away, is_taken
    ):
        start, first = time.time(), (spot[0] + away, spot[1])
        self.mouse(page, first, "mousePressed", start)
        self.mouse(page, first, "mouseReleased", start)
        Table(page).send("give-up")
        self.mouse(page, spot, "mousePressed", start + seconds)
        self.mouse(page, spot, "mouseReleased", start + seconds)
        assert page.locator("#sheet").evaluate("more => more.open") is is_taken

    def test_a_press_from_before_the_card_is_ignored_and_the_next_is_not(self, page, spot):
        page.mouse.move(5, 5)
        page.mouse.down()
        Table(page).send("give-up")
        # A finger's click goes to whatever is under it when it lifts.
        page.dispatch_event("#sheet summary", "click", {"detail": 1})
        page.mouse.up()
        assert not page.locator("#sheet").evaluate("more => more.open")
        page.mouse.click(*spot)
        assert page.locator("#sheet").evaluate("more => more.open")
