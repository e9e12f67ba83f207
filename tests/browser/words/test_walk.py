"""Every page, dialog, hint, review, refusal and announcement, in the pseudo-language.

The walk fails on any English that a page ever held, and on any template that it did not reach.
"""

import re
from datetime import date, timedelta
from pathlib import Path

import pytest
from django.conf import settings
from django.core import mail
from django.template import Engine
from django.urls import resolve
from playwright.sync_api import expect

from game import DECK, Game, Options, Position, format_deal
from game.seen import seen_in
from solitaire_site.coach import search_queue
from solitaire_site.coach.positions import position_url
from solitaire_site.common import clock
from solitaire_site.community.models import Post
from solitaire_site.daily.background_seeder import Progress, preparer
from solitaire_site.groups.change_views import CHANGES
from solitaire_site.groups.models import Member
from solitaire_site.play.deck import sprite
from solitaire_site.sharing.replays import replay_url
from tests import pseudo
from tests.browser.console import OFFLINE
from tests.browser.driver import Table
from tests.browser.insights.pages import open_with_history
from tests.browser.players.conftest import sign_in, today  # noqa: F401
from tests.browser.players.shortcut import win
from tests.dailies import DEAL, best_line, store_daily
from tests.services import wait_for
from tests.site.players import people
from tests.site.players.people import entered, new_player
from tests.site.puzzles.test_pages import TWINS
from tests.solver.coach import cases
from tests.solver.coach.cases import played_to

TEMPLATES = Path(settings.ASSETS_DIR, "templates")
FOR_STAFF_AND_ROBOTS = {"admin/base_site.html", "sharing/robots.txt", "sharing/preview.svg"}
# These have no script, and tests/site/words/ reads them.
RARE = {
    "429.html",
    "account/email/address_in_use_message.txt",
    "account/email/address_in_use_subject.txt",
    "account/password_set.html",
    "review/question.html",
    "leaderboard/open_attempt.html",
}
# A refusal spells out what can be typed.
AS_TYPED = ("greenfelt:N", "kpat:N", "pysol:N", "microsoft:N", " draw.")
PASSWORD = "красная дама на чёрном короле"


class Walk:
    def __init__(self, new_page, language):
        self.english, self._new_page, self._language = set(), new_page, language

    def new_page(self, **options):
        page = self._new_page(locale=self._language, **options)
        page.context.expose_function("heard", self.hear)
        page.context.add_init_script(path=Path(__file__).with_name("listener.js"))
        return page

    def hear(self, where, text):
        if where != "/healthz" and pseudo.english_in(text, *AS_TYPED):
            self.english.add((where[:40], text.strip()[:200]))


def press(page, english, within="body"):
    page.locator(within).locator("button, a, summary").filter(
        has_text=re.compile(rf"^\s*{re.escape(pseudo.translated(english))}"), visible=True
    ).first.click()


def submit(page, form="main form", **fields):
    for name, value in fields.items():
        page.fill(f"{form} [name={name}]", value)
    with page.expect_navigation():
        page.locator(form).first.evaluate("form => HTMLFormElement.prototype.submit.call(form)")


def follow_links(page, *starts):
    """Open one page of each route that the links lead to."""
    waiting, routes = list(starts), set()
    while waiting:
        page.goto(waiting.pop())
        page.wait_for_load_state("networkidle")
        for path in page.eval_on_selector_all(
            "a[href^='/']:not([download])", "links => links.map(link => link.pathname)"
        ):
            route = resolve(path).route
            if route not in routes and not re.search("admin|download|kept", route):
                routes.add(route)
                waiting.append(path)


def play_in_a_group(owner, guest, today):  # noqa: F811
    owner.goto("/solitaire/groups")
    submit(owner, name="Кухня", nickname="Мама")
    invitation, group = owner.input_value("#link"), owner.url.removesuffix("/invite")
    win(Table(owner, f"/solitaire/{today}"))
    expect(owner.locator("#result .standing")).to_contain_text("Кухня")
    guest.goto(invitation)
    submit(guest, nickname="мама")
    submit(guest, nickname="Баба")
    Table(guest).settle().send("draw", "give-up")
    expect(guest.locator("#result .standing")).to_contain_text("Кухня")
    member = Member.objects.get(nickname="Баба").pk
    changes = [f"/settings/{what}?member={member}" for what in CHANGES]
    for path in ("", "/settings", *changes, "/settings/my-link"):
        owner.goto(group + path)
    submit(owner)
    guest.goto(owner.input_value("#link"))
    submit(guest)
    guest.goto("/accounts/login/")
    submit(guest, login=new_player("Дед").username, password=people.PASSWORD)


def play_at_the_table(page):
    table = Table.dealt(page, DEAL, "?draw=3&rules=classic&scoring=vegas&challenge=speed")
    table.press("d", "u", "y", "t", "a", "1", "Enter", "2", "Enter", "Escape", "b", "y")
    table.send("KS-1", "redeal", "finish", "redo", "hint", "odds", "check")
    table = Table.dealt(page, DEAL, "?passes=1").press("p", "p", "h").send("draw")
    for name in ("Restart", "Give up"):
        page.click("[data-opens=menu]")
        press(page, name, "#menu")
        press(page, "Take it back", "#aside")
    page.click("[data-opens=menu]")
    press(page, "Share this deal", "#menu")
    page.keyboard.press("Escape")
    page.click("[data-opens=new-game]")
    page.click("#choices summary")
    page.check("#choices [value=link]")
    for text in ("kpat:1", "kpat:0", "7H 8H", format_deal(DEAL)):
        with page.expect_response("**/pasted"):
            page.fill("#choices [name=cards]", text)
    page.fill("#choices [name=cards]", "815")
    page.click("#deal")
    expect(page.locator("#choices-error")).not_to_be_empty()
    page.keyboard.press("Escape")
    page.context.set_offline(True)
    page.keyboard.press("d")
    page.keyboard.press("h")
    expect(page.locator("#aside")).not_to_be_empty()
    page.context.set_offline(False)
    table.settle().send("give-up")
    page.wait_for_load_state("networkidle")


def ask_the_coach(page, monkeypatch):
    Table.at(page, played_to(cases.lost_by_bad_luck(), 16)).send("check", "rewind")
    stuck = cases.lost_by_a_mistake()
    Table.at(page, played_to(stuck, stuck.depth))
    press(page, "Review", "#advice")
    page.click("#confirm-yes")
    page.wait_for_selector("#review[data-done]", timeout=90_000)
    page.click("#give-up")
    page.click("#keep")
    page.click("[name=show][value=game]")
    page.wait_for_selector("#scrubber[aria-valuetext]")
    for step in range(stuck.depth + 1):
        page.locator("#scrubber").fill(str(step))
    page.locator("#scrubber").fill("3")
    page.click("#try")
    page.wait_for_url("**/practice")
    Table(page).settle().press("d").send("give-up")
    Table.at(page, Game.start(DEAL))
    page.click("[data-opens=menu]")
    press(page, "Show the solution", "#menu")
    page.wait_for_selector("#scrubber[aria-valuetext]")
    page.click("#forward")

    opening = Position.opening(DEAL)
    page.goto(position_url(opening.play_line(best_line()[:40]), ()))
    page.goto(position_url(opening, frozenset(DECK) - seen_in(opening)))
    page.click(".choices a")
    submit(page, "#piles", **{"pile-1": "7H 7H"})
    with monkeypatch.context() as patch:
        patch.setattr(search_queue.limits, "SOLVER_QUEUE", 0)
        page.goto(position_url(opening, frozenset(opening.stock)))
        Table.at(page, Game.start(DEAL, Options(3))).send("odds")

    page.goto(TWINS)
    for key in ("4", "Enter", "5", "Enter"):
        page.keyboard.press(key)
    page.click("#forward")


def take_a_lesson(page):
    page.goto("/solitaire/lessons")
    page.goto("/solitaire/lessons/first-game")
    for key in ("1", "Enter", "2", "Enter", "d", "h", "1", "b", "Enter", "4", "b"):
        page.keyboard.press(key)
    expect(page.locator("#next")).to_be_visible()


def win_the_daily(page, day):
    win(Table(page, f"/solitaire/{day}"))
    page.wait_for_load_state("networkidle")
    page.click("#result [data-shares]")
    page.keyboard.press("Enter")
    page.goto("/solitaire/stats")
    page.locator("#import-file").set_input_files(
        {"name": "x", "mimeType": "text/plain", "buffer": b"[1"}
    )
    expect(page.locator("#transfer-said")).not_to_be_empty()
    with page.expect_download() as download:
        page.click("#export")
    page.locator("#import-file").set_input_files(download.value.path())


def keep_an_account(page):
    def open_mailed_link():
        page.goto(re.search(r"/accounts/\S+", mail.outbox[-1].body)[0])

    page.goto("/accounts/signup/")
    submit(page)
    twice = {"password1": PASSWORD, "password2": PASSWORD}
    submit(page, username="Зоя", email="z@example.org", **twice)
    open_mailed_link()
    submit(page)
    for path in ("email", "password/change", "reauthenticate", "confirm-email", "inactive"):
        page.goto(f"/accounts/{path}/")
    page.goto("/accounts/logout/")
    submit(page)
    page.goto("/accounts/password/reset/")
    submit(page, email="z@example.org")
    open_mailed_link()
    submit(page, **twice)
    page.goto("/accounts/login/")
    submit(page, login="Зоя", password="нет")
    submit(page, login="Зоя", password=PASSWORD)
    page.goto("/accounts/delete/")
    submit(page, password=PASSWORD)


def wait_for_a_deal(page, monkeypatch):
    for progress in (Progress.PREPARING, Progress.OVER_RATION, Progress.FAILED):
        with monkeypatch.context() as patch:
            patch.setattr(preparer, "ask_for", lambda *_, answer=progress: answer)
            page.goto("/solitaire/2026-03-03")
            page.goto("about:blank")  # or it would go on asking


def be_refused(page, day):
    for path in (
        f"/solitaire/{day + timedelta(3)}", f"/solitaire/{day}?passes=1", "/solitaire/2026-02-30",
        "/solitaire/1999-01-01", "/solitaire/random?draw=2", "/solitaire/deal/7H", "/404",
        "/solitaire/replay/1", "/solitaire/review?game=1", "/solitaire/puzzles/1",
        "/solitaire/move", "/solitaire/community/999", "/solitaire/offline",
    ):  # fmt: skip
        page.goto(path)


@pytest.mark.slow
@pytest.mark.console_errors(
    OFFLINE,
    "400 /solitaire/new",
    "400 /solitaire/position",
    "503 /solitaire/position",
    "503 /solitaire/2026-03-03",
    "404 /solitaire/2*",
    "404 /solitaire/1999-01-01",
    "400 /solitaire/random",
    "404 /solitaire/deal/7H",
    "404 /404",
    "404 /solitaire/replay/1",
    "404 /solitaire/puzzles/1",
    "404 /solitaire/community/999",
    "403 /solitaire/leaderboard/replay/*",
    "422 /solitaire/community/new",
)
def test_no_english_is_left(new_page, pseudo_language, today, sign_in, monkeypatch):  # noqa: F811
    rendered, find = set(), Engine.find_template

    def note_template(engine, name, *args, **options):
        rendered.add(name.partition("#")[0])
        return find(engine, name, *args, **options)

    monkeypatch.setattr(Engine, "find_template", note_template)
    sprite.cache_clear()  # or its template would count as missed after any earlier test
    walk, now = Walk(new_page, pseudo_language), clock.now()
    rival = new_player("Борис")
    result = entered(rival, day=today, finished=now, par=114)
    for topic in ("tip", "record"):
        Post.objects.create(
            author=rival, topic=topic, day=today, text="Привет", result=result, created=now
        )
    store_daily(date(2026, 3, 10))

    guest = walk.new_page()
    play_at_the_table(guest)
    ask_the_coach(guest, monkeypatch)
    take_a_lesson(guest)
    win_the_daily(guest, today)
    wait_for_a_deal(guest, monkeypatch)
    be_refused(guest, today)
    follow_links(guest, "/solitaire/stats", replay_url(DEAL, Options(), best_line()))
    keep_an_account(guest)
    for games in (1, 25):
        open_with_history(walk.new_page(), games)

    player = sign_in(walk.new_page(), new_player("Ада"))
    Table(player, f"/solitaire/{today}?draw=3").press("d", "h")
    Table(player, f"/solitaire/{today}?scoring=vegas")
    opening = Position.opening(DEAL)
    player.goto(position_url(opening, frozenset(DECK) - seen_in(opening)))
    follow_links(player, "/solitaire/community", "/solitaire/leaderboard")
    win_the_daily(player, today)
    player.goto("/solitaire/community")
    submit(player, "main form[method=post]")
    submit(player, "main form[method=post]", text="Здравствуйте")
    follow_links(player, "/solitaire/community", "/solitaire/leaderboard?board=scores")

    play_in_a_group(walk.new_page(), walk.new_page(), today)

    plain = walk.new_page(java_script_enabled=False)
    plain.goto(f"/solitaire/deal/{format_deal(DEAL)}")
    plain.click("[value='ask:hint']")
    walk.hear("without a script", plain.inner_text("body"))

    for letter in mail.outbox:
        walk.hear("mail", f"{letter.subject} {letter.body}")
    assert not walk.english, "\n".join(map(str, sorted(walk.english)))
    templates = {path.relative_to(TEMPLATES).as_posix() for path in TEMPLATES.rglob("*.*")}
    missed = templates - rendered - FOR_STAFF_AND_ROBOTS - RARE
    assert not missed, ", ".join(sorted(missed))


def test_english_is_noticed_wherever_it_appears(new_page, pseudo_language):
    walk = Walk(new_page, pseudo_language)
    page = walk.new_page()
    page.goto("/solitaire/offline")
    page.evaluate("""() => {
        document.body.append("Well done");
        document.body.ariaLabel = "Big table";
        document.body.lastChild.remove();
    }""")
    wait_for(lambda: page.evaluate("1") and len(walk.english) == 2, "the two texts")
    assert {text for _, text in walk.english} == {"Well done", "Big table"}
