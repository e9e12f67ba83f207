"""The pages beside the table are legible, easy to tap and whole, on every screen."""

import pytest

from game import DECK, Options, Position
from game.seen import seen_in
from solitaire_site.coach.positions import position_url
from solitaire_site.common import clock
from solitaire_site.community.models import Post
from solitaire_site.sharing.replays import replay_url
from tests.browser import looks
from tests.browser.coach.test_coach import open_review
from tests.browser.players.conftest import sign_in, today  # noqa: F401
from tests.dailies import DEAL, best_line
from tests.site.players.people import entered, new_player
from tests.site.puzzles.test_pages import TWINS
from tests.solver.coach import cases

OPENING = Position.opening(DEAL)
# The narrowest, also in large print, the lowest and the widest.
SCREENS = [((320, 568), False), ((320, 568), True), ((740, 360), False), ((1440, 900), False)]
WITH_A_BOARD = [
    "/solitaire/position",
    position_url(OPENING, frozenset(DECK) - seen_in(OPENING)),
    position_url(OPENING.play_line(best_line()[:80]), ()),
    "/solitaire/lessons/first-game",
    TWINS,
    f"{TWINS}?line=",
    replay_url(DEAL, Options(), best_line()),
]
FOR_A_GUEST = [
    "/solitaire/lessons", "/solitaire/leaderboard", "/solitaire/community",
    "/solitaire/rules", "/solitaire/offline", "/solitaire/review", "/accounts/login/",
    "/accounts/signup/", "/solitaire/2999-01-01", "/missing",
]  # fmt: skip
FOR_A_PLAYER = ["/solitaire/leaderboard", "/solitaire/community", "/accounts/", "/accounts/delete/"]
START = "(selector) => document.querySelector(selector).getBoundingClientRect().left"


def assert_within_budgets(page, *, has_board=False):
    for (width, height), is_large in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(
            "(on) => document.documentElement.toggleAttribute('data-large-print', on)", is_large
        )
        where = (page.url[:70], width, is_large)
        assert looks.smallest_text(page)[0] >= 12, where
        assert looks.small_targets(page) == looks.cut_off(page) == [], where
        assert page.evaluate("document.documentElement.scrollWidth") == width, where
        if has_board and page.locator(".board").is_visible():
            edge = page.evaluate(START, "[data-pile=stock]")
            assert page.evaluate(START, ".wordmark") == pytest.approx(edge, abs=1), where
    assert page.locator(".primary:visible").count() <= 1, page.url


@pytest.mark.slow
@pytest.mark.console_errors("404 /solitaire/2999-01-01", "404 /missing")
def test_every_page_keeps_the_budgets(new_page, today, sign_in):  # noqa: F811
    page = new_page(has_touch=True)
    for url in WITH_A_BOARD + FOR_A_GUEST:
        page.goto(url)
        assert_within_budgets(page, has_board=url in WITH_A_BOARD)
    open_review(page, cases.lost_by_a_mistake())
    assert_within_budgets(page, has_board=True)

    player, now = new_player("W" * 30), clock.now()
    result = entered(player, day=today, finished=now, par=114)
    post = Post.objects.create(
        author=player, topic="record", day=today, text="At last!", result=result, created=now
    )
    sign_in(page, player)
    for url in [*FOR_A_PLAYER, post.get_absolute_url()]:
        page.goto(url)
        assert_within_budgets(page)
