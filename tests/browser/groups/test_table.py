"""A member's table: what is reported, the race, and the line on the result card."""

import pytest
from playwright.sync_api import expect

from solitaire_site.common import clock
from solitaire_site.groups.marks import Mark
from solitaire_site.groups.models import FirstTry, Group
from solitaire_site.leaderboard.models import Result
from tests.browser.audit import violations
from tests.browser.driver import Table
from tests.browser.groups.steps import join, make_group, press, standing
from tests.browser.players.shortcut import win
from tests.browser.table.test_result import assert_within_budget, hold, places
from tests.browser.test_page_budgets import assert_within_budgets
from tests.dailies import best_line, par_line
from tests.services import wait_for
from tests.site.groups.family import Visitor, give_marks, helped, invitation_of, lost, won
from tests.site.players.people import PASSWORD, new_player

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("today")]


def results():
    return {one.member.nickname: str(Mark(one.mark).words)[:9] for one in FirstTry.objects.all()}


def wait_for_results(**expected):
    wait_for(lambda: results() == expected, f"the results {expected}")


@pytest.fixture
def kitchen(today):
    """Mum has won."""
    mum = Visitor()
    group = mum.make(nickname="Mum")
    mum.report(mum.win(day=today, line=par_line()), day=today)
    return group


def test_a_member_races_the_leader_and_the_line_moves_nothing(new_page, kitchen, sign_in):
    page = sign_in(new_page(permissions=["clipboard-read", "clipboard-write"]), new_player("Ada"))
    table = join(page, invitation_of(kitchen), "Ada").send("AC-F")
    expect(page.locator("#race")).to_contain_text("Beat 114 movesYou1Mum")
    wait_for_results(Mum="114 moves", Ada="Playing")
    reports = hold(page, "/groups/report")
    win(table)
    expect(standing(page)).to_have_text("Rank 1 of 1")
    before = places(page)
    for report in reports:
        report.continue_()
    page.unroute("**/groups/report")
    expect(standing(page)).to_have_text("1st of 2 in The Kitchen")
    assert places(page) == before
    assert Result.objects.get().unranked == ""
    assert_within_budget(page, 40)
    page.click("#sheet summary")
    page.get_by_role("button", name="Share the day").click()
    expect(page.locator(".copied")).to_be_visible()
    assert "\n2. Mum: 114 moves in " in page.evaluate("navigator.clipboard.readText()")
    assert violations(page) == []


def test_the_first_try_counts_though_it_was_restarted_before_joining(page, kitchen):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    Table(page, "/solitaire/").send("AC-F", "AH-F").send("restart").send(*best_line())
    expect(page.locator("#result")).to_be_visible()
    assert not [url for url in asked if "member" in url or "groups" in url]
    join(page, invitation_of(kitchen), "Gran")
    expect(standing(page)).to_have_text("Your first try: 2nd of 2")
    assert results() == {"Mum": "114 moves", "Gran": "2 cards h"}


@pytest.mark.console_errors("503 /solitaire/groups/report")
def test_a_game_that_is_taken_back_is_won_and_outlasts_an_outage(page, kitchen):
    table = join(page, invitation_of(kitchen), "Gran").send("AC-F")
    page.click("[data-opens=menu]")
    page.locator("#menu").get_by_role("button", name="Restart").click()
    wait_for_results(Mum="114 moves", Gran="1 card ho")
    expect(page.locator("#aside")).to_contain_text("The Kitchen counts only your first try.")
    page.get_by_role("button", name="Take it back").click()
    down = {"status": 503, "headers": {"Solitaire-Answer": "1"}}
    page.route("**/groups/report", lambda route: route.fulfill(**down))
    table.settle().send(*best_line()[1:])
    expect(standing(page)).to_have_text("Waiting to tell The Kitchen")
    page.unroute("**/groups/report")
    expect(standing(page)).to_have_text("1st of 2 in The Kitchen")


def test_people_who_share_a_browser_stay_apart(page, kitchen):
    def table_after(moves):
        expect(page.locator("#table")).to_have_attribute("data-moves", str(moves))
        return Table(page).settle()

    invitation = invitation_of(kitchen)
    join(page, invitation, "Gran").send("AC-F")
    page.goto(invitation)
    page.get_by_text("I am not Gran").click()
    page.get_by_label("Your nickname").fill("Pa")
    press(page, "Join and play")
    table_after(0).send("AC-F", "AH-F")

    new_player("Ada")
    page.goto("/accounts/login/")
    page.fill("[name=login]", "Ada")
    page.fill("[name=password]", PASSWORD)
    press(page, "Sign in")
    press(page, "No, somebody else")
    win(table_after(0))
    page.goto("/accounts/logout/")
    press(page, "Sign out")
    table_after(2).send("give-up")
    expect(standing(page)).to_have_text("2nd of 3 in The Kitchen")

    page.goto("/solitaire/groups")
    press(page, "Switch to Gran")
    press(page, "Finish today’s deal")
    table_after(1).send("give-up")
    wait_for_results(Mum="114 moves", Gran="1 card ho", Pa="2 cards h")


def test_a_second_guest_gets_a_fresh_table_after_the_first_has_won(page, kitchen):
    invitation = invitation_of(kitchen)
    win(join(page, invitation, "Gran"))
    page.goto(invitation)
    page.get_by_text("I am not Gran").click()
    page.get_by_label("Your nickname").fill("Pa")
    press(page, "Join and play")
    expect(page.locator("#table")).to_have_attribute("data-moves", "0")
    expect(page.locator("#announcer")).to_contain_text("The same cards are dealt again.")
    expect(page.locator("#result")).to_have_count(0)
    Table(page).settle().send("AC-F", "give-up")
    expect(standing(page)).to_have_text("3rd of 3 in The Kitchen")


def test_a_guest_who_signs_up_in_mid_game_keeps_it(page, kitchen):
    join(page, invitation_of(kitchen), "Gran").send("AC-F")
    wait_for_results(Mum="114 moves", Gran="Playing")
    page.goto("/accounts/signup/")
    for name, value in {"username": "Edith", "password1": PASSWORD, "password2": PASSWORD}.items():
        page.fill(f"[name={name}]", value)
    page.uncheck("[name=brings-games]")
    with page.expect_navigation():
        page.click("main .primary")
    press(page, "Yes, that is me")
    page.goto(kitchen.get_absolute_url())
    press(page, "Finish today’s deal")
    Table(page).settle().send(*best_line()[1:])
    expect(standing(page)).to_have_text("1st of 2 in The Kitchen")


def test_the_pages_keep_the_budgets_and_are_accessible(new_page, today, server_clock):
    server_clock.skip(-14 * 24 * 3600)
    page, joined = new_page(has_touch=True), clock.now().date()
    invitation = make_group(page, "W" * 30, "W" * 30)
    group = Group.objects.get()
    for nickname in ("Gran", "Cy"):
        Visitor().join(group, nickname)
    server_clock.skip(14 * 24 * 3600)
    for nickname, mark in {"W" * 30: helped(1234, 4000), "Gran": won(100), "Cy": lost(12)}.items():
        give_marks(group, nickname, joined, [mark] * 15)
    url = group.get_absolute_url()
    paths = [f"?day={joined}", "", "/invite", "/settings", "/settings/leave"]
    for path in [*(url + path for path in paths), "/solitaire/groups", None]:
        if not path:
            page.context.clear_cookies()
        page.goto(path or invitation)
        assert violations(page) == []
        assert_within_budgets(page)
