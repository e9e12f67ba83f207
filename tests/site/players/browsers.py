"""Browsers that run the real scripts in Node, with the test as their network and their clock."""

import itertools
import json
import os
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from solitaire_site.common import clock, limits
from solitaire_site.players import exchanges
from solitaire_site.players.models import Bookmark, Player, SyncedRecord, SyncedSummary
from solitaire_site.puzzles.models import SyncedTry
from tests.site.players.people import NOON, client_of, record

TABLES = (SyncedRecord, SyncedSummary, SyncedTry, Bookmark)
HOUR = 3_600_000
SYNCS = ("records", "notes")
_names = itertools.count()


@pytest.fixture(scope="session")
def _node_process():
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Node is not on PATH.")
    script = Path(__file__).parents[2] / "js" / "syncing-browsers.js"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["node", script], encoding="utf-8", **pipes) as process:
        yield process


@pytest.fixture
def node(_node_process, monkeypatch):
    """With short pages, and a clock on which a second passes with each command."""
    short = SimpleNamespace(RECORDS_IN_A_SYNC=4, SYNC_RATE=limits.SYNC_RATE)
    monkeypatch.setattr(exchanges, "limits", short)
    node = SimpleNamespace(process=_node_process, now=int(NOON.timestamp() * 1000))
    monkeypatch.setattr(clock, "now_ms", lambda: node.now)
    return node


class Browser:
    def __init__(self, node, player, fast_by=0):
        self.node, self.name, self.fast_by = node, next(_names), fast_by
        self.account = ""
        if player:
            self.sign_in(player)

    def now(self):
        return self.node.now + self.fast_by

    def sign_in(self, player):
        self.account, self.client = player.browser_key, client_of(player)
        return self

    def do(self, *command):
        self.node.now += 1000
        line = json.dumps([self.name, self.account, self.now(), *command])
        print(line, file=self.node.process.stdin, flush=True)
        return json.loads(self.node.process.stdout.readline())

    def post(self, request):
        """Have the server answer, and return the command that gives the browser that answer."""
        answer = self.client.post(request["path"], request["body"], "application/json")
        self.refusal = answer.json().get("error", "")
        is_about_a_reset = "Reload" in self.refusal or "just sent" in self.refusal
        assert answer.status_code == (409 if is_about_a_reset else 200), answer.text
        return "answer", request["number"], answer.text, answer.status_code, dict(answer.headers)

    def finish(self, request):
        while request:
            request = self.do(*self.post(request))

    def sync(self, release=""):
        for name in SYNCS:
            self.finish(self.do("sync", release + name))
        if not release:
            self.finish(self.do("sync", "summaries"))

    def play(self, *numbers):
        for number in numbers:
            self.put(number)
            self.do("note", note(number))

    def put(self, number, **fields):
        self.node.now += 1000
        self.do("play", record(number, begunAt=self.now(), updatedAt=self.now()) | fields)

    def reset(self):
        """As the statistics page does it. Returns the export that it offers."""
        self.sync()
        exported = self.do("look")["records"]
        self.finish(self.do("sync", "reset"))
        self.sync()
        return exported

    def games(self):
        return sorted(int(game["id"], 16) for game in self.do("look")["records"])

    def summaries(self):
        return sorted(int(each["id"], 16) for each in self.do("summaries"))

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
    resets = dict(Player.objects.values_list("pk", "reset_at"))
    return [list(table.objects.all()) for table in TABLES], resets


def restore(backup):
    tables, resets = backup
    for pk, moment in resets.items():
        Player.objects.filter(pk=pk).update(reset_at=moment)
    for table, rows in zip(TABLES, tables, strict=True):
        table.objects.all().delete()
        table.objects.bulk_create(rows)
