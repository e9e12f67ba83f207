"""Players and their games, for the tests of accounts, boards and posts."""

import itertools
from contextlib import contextmanager
from datetime import UTC, date, datetime

from django.db import OperationalError, connection
from django.test import Client

from game import format_deal
from solitaire_site.leaderboard.entries import enter
from solitaire_site.leaderboard.models import Result
from solitaire_site.players.models import Player
from tests.dailies import DEAL, best_line
from tests.site.table_client import TableClient

PASSWORD = "seven of hearts"
DAY = date(2026, 6, 10)
NOON = datetime(2026, 6, 10, 12, tzinfo=UTC)
DAILY = f"/solitaire/{DAY}"
HTMX = {"HX-Request": "true"}

_game_numbers = itertools.count(1)


def new_player(name, **fields):
    return Player.objects.create_user(name, password=PASSWORD, **fields)


def client_of(player):
    client = Client()
    client.force_login(player)
    return client


@contextmanager
def database_down():
    def refuse(*_):
        raise OperationalError("connection refused")

    with connection.execute_wrapper(refuse):
        yield


def play_out(table, line):
    for start in range(0, len(line), 50):
        table.send(" ".join(map(str, line[start : start + 50])))
        assert "refused" not in table.data, table.data["said"]
    return table


def win_daily(client, query="", line=None):
    return play_out(TableClient(client, DAILY + query), line or best_line())


def entered(player, **fields):
    """A result put straight on the boards, with no game behind it."""
    usual = {
        "game_id": f"{next(_game_numbers):016x}",
        "finished": NOON,
        "kind": "daily",
        "day": DAY,
        "draw": 1,
        "rules": "standard",
        "scoring": "points",
        "challenge": "none",
        "won": True,
        "moves_made": 120,
        "ms": 200_000,
        "score": 3000,
        "cards": format_deal(DEAL),
        "log": b"",
    }
    result = Result.objects.create(player=player, **usual | fields)
    enter(player.pk, [result])
    return result


def record(number, **fields):
    """A game's record as a browser sends it."""
    usual = {
        "id": f"{number:016x}",
        "revision": 5,
        "kind": "daily",
        "day": str(DAY),
        "draw": 1,
        "rules": "standard",
        "scoring": "points",
        "challenge": "none",
        "result": "won",
        "moves": 111,
        "ms": 240_000,
        "score": 4000,
        "par": 114,
        "goals": ["no-undo"],
        "assisted": False,
        "begunDay": str(DAY),
        "begunAt": 1_781_092_800_000,
        "updatedAt": 1_781_093_040_000,
    }
    return usual | fields


def summary(number, **fields):
    """A game's summary as a browser sends it."""
    mistake = {
        "move": 1, "cost": 120, "habit": "twins", "played": "draw", "better": "7H-3",
        "position": "G/1a/2U/3c/4d/5e/6f/996///1",
    }  # fmt: skip
    usual = {
        "id": f"{number:016x}", "draw": 1, "passes": 0, "aim": "win", "restarted": False,
        "opening": "7HAC8S", "accuracy": 88, "luck": 370, "adjusted": 630, "ease": 100,
        "tilt": -20, "mistakes": [mistake],
    }  # fmt: skip
    return usual | fields
