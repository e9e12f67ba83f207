"""The real scripts sync with the real views, through lost answers and restores from backups."""

import itertools
import json
import os
import random
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from solitaire_site.common import limits
from solitaire_site.players import bookmarks, exchanges
from solitaire_site.players.models import Bookmark, SyncedRecord
from solitaire_site.puzzles.models import SyncedTry
from tests.site.players.people import client_of, new_player, record

pytestmark = pytest.mark.django_db

TABLES = (SyncedRecord, SyncedTry, Bookmark)
SYNCS = ("records", "notes")
_names = itertools.count()


@pytest.fixture(scope="module")
def node():
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Node is not on PATH.")
    script = Path(__file__).parents[2] / "js" / "syncing-browsers.js"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["node", script], encoding="utf-8", **pipes) as process:
        yield process


@pytest.fixture(autouse=True)
def _short_pages(monkeypatch):
    short = SimpleNamespace(RECORDS_IN_A_SYNC=4, SYNC_RATE=limits.SYNC_RATE)
    monkeypatch.setattr(exchanges, "limits", short)


class Browser:
    def __init__(self, node, player):
        self.node, self.name = node, next(_names)
        self.sign_in(player)

    def sign_in(self, player):
        self.account, self.client = player.browser_key, client_of(player)
        return self

    def do(self, *command):
        print(json.dumps([self.name, self.account, *command]), file=self.node.stdin, flush=True)
        return json.loads(self.node.stdout.readline())

    def post(self, request):
        """Have the server answer, and return the command that gives the browser that answer."""
        answer = self.client.post(request["path"], request["body"], "application/json")
        assert answer.status_code == 200, answer.text
        return "answer", request["number"], answer.text, 200, dict(answer.headers)

    def finish(self, request):
        while request:
            request = self.do(*self.post(request))

    def sync(self, release=""):
        for name in SYNCS:
            self.finish(self.do("sync", release + name))

    def play(self, *numbers):
        for number in numbers:
            self.do("play", record(number))
            self.do("note", note(number))

    def games(self):
        return sorted(int(game["id"], 16) for game in self.do("look")["records"])

    def puzzles(self):
        return sorted(int(each["code"]) for each in self.do("look")["notes"])

    def go_back_to_serial_numbers(self):
        """The first release's cursors were the positions themselves."""
        positions = dict(Bookmark.objects.values_list("cursor", "position"))
        for key, text in self.do("storage", {}).items():
            value = json.loads(text)
            if ":account:" in key:
                value["cursor"] = positions.get(value["cursor"], 1)
            elif ":puzzle-cursor:" in key:
                value = positions.get(value, 1)
            self.do("storage", {key: json.dumps(value)})


def note(number, at=1, cards=""):
    rest = {"theme": "", "level": 0, "right": at % 2 == 0, "due": 0}
    return {"code": f"{number:013}", "at": at, "cards": cards} | rest


def back_up():
    return [list(table.objects.all()) for table in TABLES]


def restore(backup):
    for table, rows in zip(TABLES, backup, strict=True):
        table.objects.all().delete()
        table.objects.bulk_create(rows)


@pytest.mark.parametrize("release", ["", "first "])
@pytest.mark.parametrize("has_old_ledgers", [False, True])
def test_a_device_that_returns_late_to_a_restored_database_agrees(
    node, ada, release, has_old_ledgers
):
    a, b = Browser(node, ada), Browser(node, ada)
    a.play(1)
    a.sync(release), b.sync(release)
    backup = back_up()
    b.play(2, 3)
    b.sync(release)
    if has_old_ledgers:
        a.go_back_to_serial_numbers(), b.go_back_to_serial_numbers()
    restore(backup)
    a.play(4, 5, 6)
    a.sync(release), b.sync(release), a.sync(release)
    assert a.games() == b.games() == a.puzzles() == b.puzzles() == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("name", SYNCS)
def test_a_slow_tabs_answer_does_not_hide_what_another_tab_sent(node, ada, name):
    browser = Browser(node, ada)
    browser.sync()
    backup, slow = back_up(), browser.post(browser.do("sync", name))
    browser.play(1)
    browser.sync()
    restore(backup)
    browser.finish(browser.do(*slow))
    browser.sync()
    assert (ada.records.count(), ada.puzzle_tries.count()) == (1, 1)


@pytest.mark.parametrize("is_restored", [False, True])
def test_a_shared_browser_drops_only_the_games_that_their_account_still_has(node, ada, is_restored):
    shared, backup = Browser(node, ada), back_up()
    shared.play(1)
    shared.sync()
    if is_restored:
        restore(backup)
    shared.sign_in(new_player("Bo")).sync()
    assert shared.games() == []
    assert any(":record:" in key for key in shared.do("storage", {})) == is_restored
    shared.sign_in(ada).sync()
    assert (shared.games(), ada.records.count()) == ([1], 1)


def test_bookmarks_are_few_and_a_browser_that_lost_its_own_catches_up(node, ada, monkeypatch):
    monkeypatch.setattr(bookmarks, "_KEPT", 3)
    idle, busy = Browser(node, ada), Browser(node, ada)
    idle.sync()
    for number in (1, 2, 3):
        busy.play(number)
        busy.sync()
    kept = back_up()
    busy.sync()
    assert (back_up(), Bookmark.objects.count()) == (kept, 3)
    idle.sync()
    assert idle.games() == idle.puzzles() == [1, 2, 3]


@pytest.mark.parametrize("seed", range(12))
def test_whatever_happens_every_device_ends_with_every_game_and_note(node, ada, seed):
    chance, browsers = random.Random(seed), [Browser(node, ada) for _ in range(3)]
    backups, on_the_way, results, notes = [back_up()], [], {}, {}
    revisions = itertools.count(1)

    def send(browser, request):
        if request:
            fate = chance.random()
            answer = browser.post(request) if fate > 0.1 else None
            on_the_way.append((browser, answer if fate > 0.2 else ("lose", request["number"])))

    def play(browser):
        # A game goes on only in the browser that began it.
        number = browser.name * 10 + chance.randrange(6)
        if results.get(number) == "lost":
            browser.do("reopen", f"{number:016x}")
            results[number] = "playing"
        elif results.get(number) != "won":
            results[number] = chance.choice(["playing", "lost", "won"])
            browser.do("play", record(number, revision=next(revisions), result=results[number]))

    def try_a_puzzle(browser):
        number = chance.randrange(10)
        is_kept_mistake = number % 2
        tried = note(number, chance.randrange(1000), "1: KS" * is_kept_mistake)
        browser.do("note", tried)
        rivals = [notes.get(number, tried), tried]
        notes[number] = (max if is_kept_mistake else min)(rivals, key=lambda each: each["at"])

    def start_a_sync(browser):
        send(browser, browser.do("sync", chance.choice(SYNCS)))

    def deliver(_):
        if on_the_way:
            browser, answer = on_the_way.pop(chance.randrange(len(on_the_way)))
            send(browser, browser.do(*answer))

    weights = {
        play: 8,
        try_a_puzzle: 5,
        start_a_sync: 6,
        deliver: 8,
        Browser.sync: 2,
        (lambda browser: browser.sync("first ")): 1,
        (lambda _: backups.append(back_up())): 2,
        (lambda _: restore(chance.choice(backups))): 2,
        Browser.go_back_to_serial_numbers: 0.3,
    }
    for step in chance.choices(list(weights), list(weights.values()), k=120):
        step(chance.choice(browsers))
    while on_the_way:
        deliver(None)

    for browser in [*browsers, *browsers, Browser(node, ada)]:
        browser.sync()
    held = [each.do("look") for each in [*browsers, browser]]
    assert held == held[:1] * 4
    assert {int(game["id"], 16): game["result"] for game in held[0]["records"]} == results
    assert {int(each["code"]): each for each in held[0]["notes"]} == notes
