"""Plays through Django's test client as the table's script would."""

import html
import re

from solitaire_site.play.sealed_game import seal, unseal
from solitaire_site.play.state import GameState, Kind


class TableClient:
    def __init__(self, client, url=None):
        self.client = client
        if url:
            self.read(client.get(url))

    @classmethod
    def at(cls, client, game, kind=Kind.RANDOM, **fields):
        """Sit down at a game built by hand."""
        table = cls(client)
        state = GameState.deal(game.deal, game.options, kind)._replace(game=game, **fields)
        table.sealed = seal(state)
        return table.send("look")

    def post(self, actions):
        form = {"game": self.sealed, "actions": actions}
        return self.client.post("/solitaire/move", form, headers={"HX-Request": "true"})

    def send(self, actions):
        return self.read(self.post(actions))

    def play(self, line):
        for move in line:
            assert "refused" not in self.send(move).data, self.data["said"]
        return self

    def read(self, response):
        self.html = response.content.decode()
        assert response.status_code == 200, self.html
        self.sealed = re.search(r'name="game" value="([^"]+)"', self.html)[1]
        table = re.search(r'<div id="table" ([^>]+)>', self.html)[1]
        self.data = {k: html.unescape(v) for k, v in re.findall(r'data-([\w-]+)="([^"]*)"', table)}
        return self

    @property
    def state(self):
        return unseal(self.sealed)

    @property
    def game(self):
        return self.state.game
