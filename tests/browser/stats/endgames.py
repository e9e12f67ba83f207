"""Tables one move from a win, since playing a whole game in a browser takes seconds."""

from datetime import date

from game import Game, Options
from solitaire_site.play.state import Kind
from tests.browser.driver import Table
from tests.dailies import DEAL, best_line, store_daily
from tests.tables import game_at, played


def win(page, day=None, draw=1):
    """Play the last move of the best line on DEAL, as a random deal or as a date's daily."""
    *earlier, last = best_line(draw)
    game = played(Game.start(DEAL, Options(draw)), " ".join(earlier))
    return Table.at(page, game, **_as_daily(day)).send(last)


def untouched_daily(page, day):
    """A daily that KH-F begins and KS-F wins."""
    return Table.at(page, game_at("1: KH\n2: KS\nfoundations: rest"), **_as_daily(day))


def _as_daily(day):
    if day is None:
        return {}
    return {
        "kind": Kind.DAILY,
        "day": store_daily(date.fromisoformat(day)).date,
        "par": 114,
        "best": 80,
    }
