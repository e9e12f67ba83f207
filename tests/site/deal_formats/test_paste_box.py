import pytest
from django.http import QueryDict

from game import Options, Position, format_deal, format_position
from game.options import ALL_OPTIONS
from game.variants import VARIANTS
from solitaire_site.coach.positions import position_url
from solitaire_site.play.options import changed_options, options_from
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
        (format_position(Position.opening(DEAL, 3, 3)), f"{LINK}?draw=3&passes=3&scoring=vegas"),
        (format_position(Position.opening(DEAL, 1, 1)), f"{LINK}?passes=1&scoring=vegas"),
        (f"{forms.by_column(OPENING)}\nThat was in draw 3.", f"{LINK}?draw=3&scoring=vegas"),
        (f"name,deal,note,draw\nAnn,{format_deal(DEAL)},,3", f"{LINK}?draw=3&scoring=vegas"),
        (f"I was stuck on the 7H\nhttps://example.org{LINK}", LINK + VEGAS),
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
    assert client.post("/solitaire/new", form).url == address


@pytest.mark.parametrize("options", ALL_OPTIONS[::5], ids=str)
@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_the_rules_of_a_pasted_opening_hold_whatever_was_chosen(client, variant, options):
    text = format_position(Position.opening(DEAL, variant.draw, variant.passes))
    url = client.post(
        "/solitaire/new", changed_options(options) | {"deal": "link", "cards": text}
    ).url
    assert options_from(QueryDict(url.partition("?")[2])).variant == variant


def test_a_limit_that_no_game_has_is_refused_by_name(client):
    text = format_position(Position.opening(DEAL, 3, 2))
    page = client.post("/solitaire/new", {"deal": "link", "cards": text})
    assert page.status_code == 400
    assert "Draw 3 is not played with a limit of 2 passes" in page.text


def test_a_long_paste_is_refused_in_words(client):
    for path in ("/solitaire/new", "/solitaire/new/pasted", "/solitaire/position"):
        assert (
            "too long for one deal"
            in client.post(path, {"deal": "link", "cards": "7H" * 100_000}).text
        )


def test_the_box_shows_what_it_understood_and_no_face_down_card(client):
    cards = "".join(forms.by_column(OPENING).split())
    shown = client.get("/solitaire/new/pasted", {"cards": cards, "order": "columns"}).text
    assert "data-order-open" in shown
    assert {card for card in DEAL if card.name in shown} == set(OPENING.uncovered)
    assert "data-order-open" not in client.get("/solitaire/new/pasted", {"cards": "kpat:1"}).text
    assert "&lt;b" in client.get("/solitaire/new/pasted", {"cards": "kpat:<b>"}).text
