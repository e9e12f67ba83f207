"""Each kind of page fits the narrowest screen and passes axe, in light and in dark."""

import pytest

from solitaire_site.common import clock
from solitaire_site.community.models import Post
from tests.browser.audit import violations
from tests.browser.driver import Table
from tests.browser.players.shortcut import win
from tests.site.players.people import entered, new_player

NARROW = {"width": 320, "height": 640}


def assert_sound(page):
    assert page.evaluate("document.documentElement.scrollWidth") == 320, page.url
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert violations(page) == [], page.url


def test_a_guests_pages(new_page, today):
    page = new_page(viewport=NARROW)
    page.goto("/solitaire/leaderboard?board=scores")
    assert_sound(page)
    page.goto("/accounts/signup/")
    page.locator("main form").evaluate("form => form.submit()")
    page.wait_for_selector(".error")
    assert_sound(page)


@pytest.mark.slow
def test_a_players_pages(new_page, today, sign_in):
    wide, now = new_player("W" * 30, is_staff=True), clock.now()
    result = entered(wide, day=today, finished=now, par=114)
    for topic in ("tip", "record"):
        Post.objects.create(
            author=wide, topic=topic, day=today, text="W" * 99, result=result, created=now
        )
    page = sign_in(new_page(viewport=NARROW), new_player("Ada"))
    win(Table(page, f"/solitaire/{today}"))
    page.click("#sheet summary")
    for loaded in ("#result-rank ol", "#rank .mine", "#latest-posts .post"):
        page.wait_for_selector(loaded)
    assert_sound(page)
    for url in ("/solitaire/leaderboard", "/accounts/", "/solitaire/community"):
        page.goto(url)
        if "community" in url:
            page.get_by_role("radio", name="Record").check()
            page.get_by_role("link", name="Reply").first.click()
            page.get_by_role("link", name="Report").last.click()
            page.wait_for_function("() => document.querySelectorAll('.thread form').length === 2")
        assert_sound(page)
