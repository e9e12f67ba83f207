"""Reaching the coach's pages as a browser would."""

import html
import re

from solitaire_site.play.sealing import seal
from solitaire_site.play.state import GameState, Kind

HTMX = {"HX-Request": "true"}


def sealed(game, kind=Kind.RANDOM, **fields):
    return seal(GameState.deal(game.deal, game.options, kind)._replace(game=game, **fields))


def field(response, name):
    return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', response.text)[1])


def words(response):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


def reviewed(client, game):
    """The finished report, and the form that asks for it again."""
    form = {"game": game}
    response = client.post("/solitaire/review", form)
    while "<progress" in response.text:
        form["findings"] = field(response, "findings")
        response = client.post("/solitaire/review", form, headers=HTMX)
    assert response.status_code == 200, response.text
    return response, form | {"findings": field(response, "findings")}
