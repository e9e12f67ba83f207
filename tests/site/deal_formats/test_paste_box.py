import pytest

from game import Options, Position, format_deal, format_position
from solitaire_site.coach.positions import position_url
from solitaire_site.sharing.replays import replay_url
from tests.site.deal_formats import forms
from tests.tables import positions_of_a_game, seeded_deal

DEAL = seeded_deal(3)
LINK, OPENING = f"/solitaire/deal/{format_deal(DEAL)}", Position.opening(DEAL)
REPLAY = replay_url(DEAL, Options(3), ())
MIDWAY = positions_of_a_game(1)[30]
UNSEEN = set(MIDWAY.column(7).hidden)
VEGAS = "?scoring=vegas"


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (forms.by_column(OPENING), LINK + VEGAS),
        (f"Monday’s game\n{forms.by_column(OPENING)}", LINK + VEGAS),
        (f"Draw: 3\n{format_deal(DEAL)}", f"{LINK}?draw=3&scoring=vegas"),
        (f"https://example.org{LINK}", LINK + VEGAS),
        (f"https://example.org{LINK}?draw=3&rules=classic.", f"{LINK}?draw=3&rules=classic"),
        (
            format_position(Position.opening(DEAL, 3, 3)),
            f"{LINK}?draw=3&rules=classic&scoring=vegas",
        ),
        (f"Watch this: https://example.org{REPLAY}.", REPLAY),
        (
            "Solitaire #3 ★★☆\nDraw 3 · 99 moves\nhttps://example.org/solitaire/2026-10-30"
            "?draw=3&rules=standard&vs=1abc&utm=x",
            "/solitaire/2026-10-30?draw=3&vs=1abc",
        ),
        (format_position(MIDWAY, UNSEEN), position_url(MIDWAY, UNSEEN)),
        (forms.solvitaire(MIDWAY), position_url(MIDWAY._replace(pass_number=1), ())),
    ],
)
def test_deal_leads_to_whatever_was_pasted(client, text, address):
    form = {"deal": "link", "cards": text, "scoring": "vegas"}
    assert client.get("/solitaire/new", form).url == address


def test_the_box_shows_what_it_understood_and_no_face_down_card(client):
    cards = "".join(forms.by_column(OPENING).split())
    shown = client.get("/solitaire/new/pasted", {"cards": cards, "order": "columns"}).text
    assert "data-order-open" in shown
    assert {card for card in DEAL if card.name in shown} == set(OPENING.uncovered)
    assert "data-order-open" not in client.get("/solitaire/new/pasted", {"cards": "kpat:1"}).text
    assert "&lt;b" in client.get("/solitaire/new/pasted", {"cards": "kpat:<b>"}).text
