"""Skipping the middle of a game, which would take a browser seconds to paint."""

import json

from django.test import Client

from tests.browser.driver import Table
from tests.dailies import best_line
from tests.site.players.people import play_out
from tests.site.table_client import TableClient


def win(table):
    """Send the server all but the last move of the best line, and drag that one."""
    client, line = TableClient(Client()), best_line()
    client.sealed = table.page.input_value("#table [name=game]")
    state = play_out(client, line[client.game.depth : -1]).state
    saved = {"id": state.id, "revision": state.revision, "sealed": client.sealed, "pending": []}
    slot = f"{state.slot}@{state.account}" if state.account else state.slot
    table.page.goto("/healthz")
    table.page.evaluate(
        "([key, value]) => localStorage.setItem(key, value)",
        [f"solitaire:1:game:{slot}", json.dumps(saved)],
    )
    Table(table.page, state.url).drag(str(line[-1])).settle()
