import itertools
import re

import pytest

from game import DECK, Game, Position, format_deal
from game.options import ALL_OPTIONS
from solitaire_site.play.options import options_query
from tests.site.players.people import client_of, new_player
from tests.site.table_client import TableClient
from tests.tables import seeded_deal

DEAL = seeded_deal(4)
LINK = f"/solitaire/deal/{format_deal(DEAL)}"


def test_the_front_page_leads_to_todays_deal(client):
    assert client.get("/?draw=3")["Location"] == "/solitaire/?draw=3"


@pytest.mark.parametrize("options", ALL_OPTIONS, ids=options_query)
def test_every_combination_of_options_opens_a_playable_table(client, options):
    table = TableClient(client, LINK + options_query(options)).send("draw")
    assert table.game.options == options
    assert table.game.position == Position.opening(DEAL, options.draw, options.passes).play("draw")
    assert table.state.url == LINK + options_query(options)


def test_random_deals_differ_and_say_that_they_may_have_no_solution(client):
    first, second = (TableClient(client, "/solitaire/random") for _ in range(2))
    assert first.game.deal != second.game.deal
    assert re.search(r'class="prompts">.*It may have no solution', first.html)


@pytest.mark.parametrize(
    ("url", "status", "cause"),
    [
        ("/solitaire/random?draw=2", 400, "“2” is not a choice for draw. Use 1 or 3."),
        ("/solitaire/random?rules=<b>", 400, "“&lt;b&gt;” is not a choice for rules"),
        (LINK[:-2], 404, f"Missing: {DEAL[-1]}"),
        ("/solitaire/new?deal=link&cards=7H+7H", 400, "Doubled: 7H"),
        ("/solitaire/new?deal=old", 400, "“old” is not a choice for deal"),
    ],
)
def test_a_bad_address_is_a_page_that_names_the_cause(client, url, status, cause):
    response = client.get(url)
    assert response.status_code == status
    assert cause in response.text


@pytest.mark.parametrize(
    ("form", "address"),
    [
        ({"deal": "daily", "draw": "3", "rules": "standard"}, "/solitaire/?draw=3"),
        ({"deal": "random", "grade": "easy"}, "/solitaire/random?new=1"),
        ({"deal": "winnable", "grade": "easy"}, "/solitaire/winnable?grade=easy&new=1"),
        ({"deal": "link", "cards": ", ".join(DEAL).lower()}, LINK),
        ({"deal": "link", "cards": f"https://example.org{LINK}?draw=3"}, f"{LINK}?draw=3"),
    ],
)
def test_the_new_game_form_leads_to_its_table(client, form, address):
    assert client.get("/solitaire/new", form)["Location"] == address


@pytest.mark.django_db
def test_ranked_deals_that_look_alike_give_the_same_answer_so_no_hidden_card_can_leak(client):
    player = new_player("Ada").pk
    seen = Position.opening(DECK).play("draw")
    shown = {*seen.waste, *(column.face_up[0] for column in seen.columns)}
    others = itertools.cycle([card for card in reversed(DECK) if card not in shown])
    twin = tuple(card if card in shown else next(others) for card in DECK)

    def answers(deal):
        table = TableClient.at(client, Game.start(deal), player=player).send("draw@0")
        for action in ("look@0", "read@0", "moves@0", "2C-1@0", "tap:KS@0"):
            html = table.send(action).html
            yield len(table.sealed), re.sub(r'(data-id|name="game" value)="[^"]+"', "", html)

    assert twin != DECK
    assert list(answers(DECK)) == list(answers(twin))


@pytest.mark.django_db
def test_a_ranked_page_does_not_spell_out_its_deal():
    table = TableClient(client_of(new_player("Ada")), "/solitaire/random")
    face_up = [column.face_up[0] for column in table.game.position.columns]
    assert re.findall(r'data-card="(..)"', table.html) == face_up
    assert format_deal(table.game.deal)[:20] not in table.html
