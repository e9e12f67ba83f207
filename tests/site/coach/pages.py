"""Reaching the coach's pages as a browser would."""

import html
import re

from solitaire_site.play.sealed_game import seal
from solitaire_site.play.state import GameState, Kind
from tests.pseudo import english_in

HTMX = {"HX-Request": "true"}


def sealed(game, kind=Kind.RANDOM, **fields):
    return seal(GameState.deal(game.deal, game.options, kind)._replace(game=game, **fields))


def field(response, name):
    return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', response.text)[1])


def form_of(response):
    return {name: field(response, name) for name in ("game", "findings", "subject")}


def words(response):
    """The text of a page, with each card by its name."""
    cards = r'<span class="card-word.*?"unseen">(.*?)</span></span>'
    text = re.sub(r"<[^>]+>", " ", re.sub(cards, r"\1", response.text))
    return " ".join(html.unescape(text).split())


def english_left(markup):
    """The English that a player would read or hear in some HTML."""
    markup = re.sub(r"(?s)<(script|style).*?</\1>", " ", markup)
    names = 'aria-label|title|data-(?:played|mistake|better)|name="description" content'
    said = re.findall(rf' (?:{names})="([^"]*)"', markup)
    return english_in(html.unescape(" ".join([re.sub(r"<[^>]+>", " ", markup), *said])))


def reviewed(client, game, **fields):
    """The finished report, and the form that asks for it again."""
    response = client.post("/solitaire/review", {"game": game, **fields}, headers=HTMX)
    while "<progress" in response.text:
        response = client.post("/solitaire/review", form_of(response), headers=HTMX)
    assert response.status_code == 200, response.text
    return response, form_of(response)


def offered(table):
    """The actions of the buttons in the coach's box."""
    box = re.search(r'<section id="advice".*?</section>', table.html, re.DOTALL)
    return re.findall(r'name="action" value="([^"]+)"', box[0]) if box else []


def frames_of(client, form):
    frames = []
    while True:
        stretch = {"stretch": len(frames) // 50}
        response = client.post("/solitaire/review/frames", form | stretch)
        if response.status_code != 200 or len(frames) % 50:
            return frames
        frames += response.json()["frames"]
