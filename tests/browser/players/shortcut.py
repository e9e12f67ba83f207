"""Skipping the middle of a game, which would take a browser seconds to paint."""

import json

from django.test import Client

from tests.browser.driver import Table
from tests.dailies import best_line
from tests.site.players.people import play_out
from tests.site.seat import Seat


def win(table):
    """Send the server all but the last move of the best line, and drag that one."""
    seat, line = Seat(Client()), best_line()
    seat.sealed = table.page.input_value("#table [name=game]")
    sitting = play_out(seat, line[seat.game.depth : -1]).sitting
    saved = {"id": sitting.id, "revision": sitting.revision, "sealed": seat.sealed, "pending": []}
    table.page.goto("/healthz")
    table.page.evaluate(
        "([key, value]) => localStorage.setItem(key, value)",
        [f"solitaire:1:game:{sitting.slot}", json.dumps(saved)],
    )
    Table(table.page, sitting.url).drag(str(line[-1])).settle()
