"""A whole week of five members in three time zones."""

import re
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from solitaire_site.common import clock
from solitaire_site.groups.marks import Mark
from solitaire_site.groups.models import FirstTry, Group
from tests.browser.console import OFFLINE
from tests.browser.driver import Table
from tests.browser.groups.steps import join, make_group, press, rows, standing
from tests.dailies import best_line, par_line, store_daily
from tests.services import wait_for

pytestmark = pytest.mark.slow

MONDAY = date(2026, 6, 8)
# Tokyo plays while it is yesterday in London, and Los Angeles while it is tomorrow there.
HOMES = {
    "Kenji": ("Asia/Tokyo", 7),
    "Mum": ("Europe/London", 12),
    "Gran": ("Europe/London", 15),
    "Lou": ("America/Los_Angeles", 19),
    "Max": ("America/Los_Angeles", 20),
}
GAMES = {
    "W": best_line(),
    "w": par_line(),
    "1": ("AC-F", "give-up"),
    "2": ("AC-F", "AH-F", "give-up"),
}
# From Monday to Sunday. A dash is a missed day.
PLAYED = {
    "Kenji": "w-1w1-1",
    "Mum": "W2-11W2",
    "Gran": "12W-w-1",
    "Lou": "2--W--w",
    "Max": "1W-----",
}
WEDNESDAY, THURSDAY, FRIDAY = 2, 3, 4


@pytest.mark.console_errors(OFFLINE)
def test_a_week(new_page, live_server, server_clock):
    for days in range(-1, 9):
        store_daily(MONDAY + timedelta(days))
    pages = {name: new_page(timezone_id=zone) for name, (zone, _) in HOMES.items()}

    def at(moment, page):
        server_clock.set(moment)
        page.clock.set_system_time(moment)
        return page

    def moment_of(name, days):
        zone, hour = HOMES[name]
        return datetime.combine(MONDAY + timedelta(days), time(hour), ZoneInfo(zone))

    def is_won(name, days):
        tries = FirstTry.objects.filter(member__nickname=name, day=MONDAY + timedelta(days))
        return any(Mark(one.mark).is_win for one in tries)

    invitation = make_group(at(moment_of("Mum", -1), pages["Mum"]), "Mum")
    group = Group.objects.get().get_absolute_url()
    lines = {}
    turns = [(name, days) for name in HOMES for days in range(7) if PLAYED[name][days] != "-"]
    for name, days in sorted(turns, key=lambda turn: moment_of(*turn)):
        page = at(moment_of(name, days), pages[name])
        if (name, days) == ("Kenji", THURSDAY):
            page.goto(group)
            press(page, "Play on another device")
            press(page, "Get my private link")
            link = page.input_value("#link")
            page = pages[name] = at(clock.now(), new_page(timezone_id=HOMES[name][0]))
            page.goto(link)
            press(page, "Continue as Kenji")
        if (name, days) == ("Mum", FRIDAY):
            page.goto(f"{group}/settings")
            page.locator("summary", has_text="Max").click()
            press(page, "Remove")
            press(page, "Remove")
        is_new = days == 0 and name != "Mum"
        table = join(page, invitation, name) if is_new else Table(page, "/solitaire/")
        expect(page.locator("#play")).to_have_attribute("data-day", str(MONDAY + timedelta(days)))
        if (name, days) == ("Gran", WEDNESDAY):
            page.context.set_offline(True)
            table.queue(*GAMES["W"])
            expect(standing(page)).to_have_text("Waiting to tell The Kitchen")
            page.goto("about:blank")
            page.context.set_offline(False)
            page.goto("/solitaire/rules")
            wait_for(lambda: is_won("Gran", WEDNESDAY), "her win")
            continue
        table.send(*GAMES[PLAYED[name][days]])
        expect(standing(page)).to_have_text(
            re.compile(r"^(\d\w\w of \d|First to play) in The Kitchen$")
        )
        lines[name, days] = standing(page).text_content().removesuffix(" in The Kitchen")

    mondays = [lines[name, 0] for name in HOMES]
    assert mondays == ["First to play", "1st of 2", "3rd of 3", "3rd of 4", "4th of 5"]
    assert lines["Gran", 1] == "1st of 2"  # level with Mum

    page = at(datetime(2026, 6, 15, 13, tzinfo=UTC), pages["Gran"])
    page.goto(group)
    expect(rows(page, "champions")).to_have_text(["Mum and Gran Week of 8 June 11 points"])
    expect(rows(page, "records")).to_have_text(["Mum112", "Kenji211", "Lou002"])
    rows(page, "champions").get_by_role("link").click()
    cells = rows(page, "week").evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.textContent || '-').join(' '))"
    )
    assert cells == [
        "1 Mum 4 1 - 1 1 4 1 11",
        "1 Gran 1 1 4 - 4 - 1 11",
        "3 Kenji 3 - 1 3 1 - 1 9",
        "3 Lou 1 - - 4 - - 4 9",
    ]
    assert FirstTry.objects.count() == len(turns) - 2

    response = at(clock.now(), pages["Max"]).request.get(group)
    assert response.status == 404
