import html
import re
from datetime import date
from pathlib import Path

import pytest

from game import DECK, Position, format_line, format_position
from game.position_text import pile_texts
from game.seen import seen_in
from game.variants import VARIANTS
from solitaire_site.coach import search_queue
from solitaire_site.coach.positions import position_url
from solitaire_site.common import clock
from solitaire_site.deal_formats.reader import read
from solitaire_site.deal_formats.source import Defaults
from tests.dailies import DEAL, best_line, store_daily
from tests.site.deal_formats import forms
from tests.tables import position_at, positions_of_a_game

pytestmark = pytest.mark.django_db

PAGE = "/solitaire/position"
LINE = best_line()
MIDWAY = Position.opening(DEAL).play_line(LINE[:30])
UNSEEN = frozenset(DECK) - seen_in(MIDWAY)


def heading(response):
    return re.search("<h1>(.*?)</h1>", response.text)[1]


def choices(response):
    return list(map(html.unescape, re.findall(r'<li><a href="([^"]+)"', response.text)))


def fields(response):
    return dict(re.findall(r'name="(pile-\w+)" value="([^"]*)"', response.text))


def test_with_every_card_known_there_is_a_line_to_step_through(client):
    page = client.get(position_url(MIDWAY, ()))
    moves = int(re.fullmatch(r"Yes, in (\d+) moves", heading(page))[1])
    form = {name: html.unescape(value) for name, value in re.findall(
        r'hidden" name="(\w+)" value="([^"]*)"', page.text
    )}  # fmt: skip
    last = len(form["line"].split())
    assert f"Won in {moves} moves" in client.get(PAGE, form | {"go": last}).text
    frames = client.get(f"{PAGE}/frames", form | {"chunk": last // 50}).json()["frames"]
    assert frames[-1]["label"] == "The end"
    short = form | {"line": format_line(LINE[30:40])}
    assert "do not win" in client.get(f"{PAGE}/frames", short).text


def test_a_lost_position_is_called_lost(client):
    lost = position_at("7: [JH] QH\n6: [JD] QD\n5: [JC KH KD] QC\n4: [JS KC KS] QS")._replace(
        foundations=(10,) * 4
    )
    assert heading(client.get(position_url(lost, ()))) == "No, it cannot be won"


def test_with_unseen_cards_there_are_chances_and_no_unseen_card_is_drawn_or_named(client):
    for position in positions_of_a_game(0)[:60:6]:
        unseen = frozenset(DECK) - seen_in(position) | set(position.waste[:-1])
        page = client.get(position_url(position, unseen))
        assert re.fullmatch(r"\d+% to win|No useful moves left", heading(page))
        shown = page.text.partition('<div class="review')[2]
        assert not [card for card in unseen if card.name in shown or f'"{card}"' in shown]


def test_a_choice_leads_on_and_asks_for_the_card_that_turned(client):
    opening = Position.opening(DEAL)
    first = client.get(position_url(opening, frozenset(DECK) - seen_in(opening)))
    asking = client.get(choices(first)[0])
    assert "Which card is face up in column 7?" in asking.text
    form = fields(asking)
    assert (form["pile-7"], form["pile-stock"]) == (" ".join(["??"] * 6), " ".join(["??"] * 24))
    form["pile-7"] = form["pile-7"][:-2] + opening.column(7).hidden[-1]
    after = opening.play("AC-F")
    assert client.get(PAGE, form).url == position_url(after, frozenset(DECK) - seen_in(after))


def test_an_impossible_position_is_refused_at_its_field_and_the_typing_is_kept(client):
    form = {f"pile-{pile}": cards for pile, cards in pile_texts(MIDWAY, UNSEEN).items()}
    form["pile-waste"] += " <b>"
    page = client.get(PAGE, form)
    assert page.status_code == 400
    assert re.search(r'name="pile-waste"[^>]* autofocus', page.text)
    assert {
        name: html.unescape(cards) for name, cards in fields(page).items()
    }.keys() == form.keys()
    assert html.unescape(fields(page)["pile-waste"]) == form["pile-waste"].strip().replace(
        "T", "10"
    )
    assert "&lt;p&gt; 7H</textarea>" in client.get(PAGE, {"cards": "<p> 7H"}).text


def test_it_goes_through_the_coachs_queue(client, monkeypatch):
    monkeypatch.setattr(search_queue.limits, "SOLVER_QUEUE", 0)
    for unseen in ((), UNSEEN):
        assert client.get(position_url(MIDWAY, unseen)).status_code == 503


def test_a_daily_that_can_still_rank_is_not_solved_here(client):
    store_daily(date(2026, 1, 5))
    assert heading(client.get(position_url(MIDWAY, ()))).startswith("Yes")
    store_daily(clock.now().date())
    for position in (MIDWAY, MIDWAY._replace(columns=MIDWAY.columns[:5] + MIDWAY.columns[:4:-1])):
        page = client.get(position_url(position, ()))
        assert heading(page) == "This is a daily deal"
        assert 'name="line"' not in page.text


def test_the_first_link_still_opens(client):
    samples = Path(__file__).parents[2] / "samples"
    page = client.get((samples / "position-link-1.txt").read_text().strip())
    assert fields(page)["pile-4"] == "?? (2H) 10S"
    assert "Draw 3 · Pass 2 of 3" in page.text


def test_pasted_text_leads_to_the_link(client):
    assert client.get(PAGE, {"cards": format_position(MIDWAY)}).url == position_url(MIDWAY, ())


def sent(client, **form):
    """The page that the one form leads to, from its fresh state."""
    fresh = fields(client.get(PAGE)) | {"draw": "1", "pass": "1", "cards": ""}
    return client.post(PAGE, fresh | form, follow=True)


def test_the_chosen_draw_and_pass_hold_for_pasted_text(client):
    board = forms.pysol(read("pysol:7", Defaults()).position)
    for text in ("pysol:7", board):
        assert heading(sent(client, cards=text)).startswith("Yes")
        page = sent(client, cards=text, draw="3")
        assert heading(page) == "No, it cannot be won"
        assert "Draw 3 · No limit on passes" in page.text
    assert "Draw 1 · Pass 3 of 3" in sent(client, cards="pysol:7", **{"pass": "3 of 3"}).text
    assert "Draw 3 · Pass 1 of 2" in sent(client, cards="pysol:7 draw 3, 2 passes").text


def test_the_form_offers_the_passes_of_every_variant(client):
    page = client.get(PAGE).text
    for limit in filter(None, (variant.passes for variant in VARIANTS)):
        assert f'<option value="{limit} of {limit}"' in page


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"draw": "3", "cards": "kpat:1 draw 1"}, "another draw or pass than you chose"),
        ({"pass": "2 of 3", "cards": "kpat:1 in 5 passes"}, "another draw or pass than you chose"),
        ({"pile-1": "7H", "cards": "kpat:1"}, "both in the fields and in the box"),
    ],
)
def test_two_things_that_disagree_are_refused_and_both_are_kept(client, form, cause):
    page = sent(client, **form)
    assert (page.status_code, cause in page.text) == (400, True)
    assert f"{form['cards']}</textarea>" in page.text
    assert fields(page)["pile-1"] == form.get("pile-1", "")
