"""The cards of a ranked game, brought to the coach from outside its table."""

import copy
from itertools import pairwise
from urllib.parse import urlencode

import pytest
from django.test import Client

from game import DECK, Game, Position, format_position
from game.position_text import pile_texts
from game.seen import seen_in
from solitaire_site.coach.positions import position_url
from solitaire_site.leaderboard.likeness import comes_from
from solitaire_site.leaderboard.models import Attempt
from solitaire_site.leaderboard.outside_help import attempts_at
from solitaire_site.play.state import Kind
from tests.dailies import DEAL, best_line
from tests.site.coach.pages import HTMX, english_left, field
from tests.site.players.fixtures import *  # noqa: F403
from tests.site.players.people import DAILY, client_of, database_down, new_player, play_out
from tests.site.table_client import TableClient
from tests.tables import positions_of_a_game, seeded_deal

pytestmark = pytest.mark.django_db

PAGE, ACCEPT = "/solitaire/position", "/solitaire/position/help"
LINE, OPENING = best_line(), Position.opening(DEAL)
MIDWAY = OPENING.play_line(LINE[:10])


def unseen_in(position):
    return frozenset(DECK) - seen_in(position)


def link_to(position):
    return position_url(position, unseen_in(position))


def is_question(page):
    return "your game with these cards will not be ranked" in page.text


def accept(client, page, **changes):
    form = {name: field(page, name) for name in ("cards", "next")}
    return client.post(ACCEPT, form | changes)


def shuffle_of(player, client):
    fields = {"player": player.pk, "account": player.browser_key}
    table = TableClient.at(client, Game.start(DEAL), Kind.RANDOM, **fields)
    client.post("/solitaire/leaderboard/beside", {"game": table.sealed}, headers=HTMX)
    return table


def brought(client, way, position):
    unseen = unseen_in(position)
    text = format_position(position, unseen)
    if way == "typed":
        piles = {f"pile-{pile}": cards for pile, cards in pile_texts(position, unseen).items()}
        return client.post(PAGE, piles, follow=True)
    url = {
        "pasted": f"{PAGE}?",
        "new game": "/solitaire/new?deal=link&",
        "link": f"{PAGE}?v=1&",
        "puzzle": "/solitaire/puzzles/kept?",
    }[way]
    return client.get(url + urlencode({"cards": text}), follow=True)


@pytest.mark.parametrize("way", ["typed", "pasted", "new game", "link", "puzzle"])
def test_every_way_in_asks_first_and_only_a_yes_costs_the_rank(daily, ada_client, way):
    table = TableClient(ada_client, DAILY).play(LINE[:10])
    page = brought(ada_client, way, MIDWAY)
    assert (is_question(page), 'class="board"' in page.text) == (True, False)
    assert Attempt.objects.get().is_open
    for _double_tap in range(2):
        answer = ada_client.get(accept(ada_client, page).url)
        assert (is_question(answer), 'class="board"' in answer.text) == (False, True)
    assert play_out(table, LINE[10:]).state.unranked == "assisted"


@pytest.mark.parametrize("moves", [0, 10])
@pytest.mark.parametrize("kind", [Kind.DAILY, Kind.RANDOM])
def test_any_ranked_game_counts_even_before_its_first_move(request, ada, ada_client, kind, moves):
    if kind is Kind.DAILY:
        request.getfixturevalue("daily")
    table = TableClient(ada_client, DAILY) if kind is Kind.DAILY else shuffle_of(ada, ada_client)
    position = table.play(LINE[:moves]).game.position
    other_device = client_of(ada)
    accept(other_device, other_device.get(link_to(position)))
    assert table.play(LINE[moves : moves + 1]).state.unranked == "assisted"


def test_the_table_is_known_at_every_move_by_its_face_up_cards_alone(ada, ada_client):
    table = shuffle_of(ada, ada_client)
    for move in LINE[:-1]:
        position = table.send(move).game.position
        unseen = unseen_in(position).union(position.stock, position.waste)
        assert attempts_at(ada, position, unseen), table.game.depth


def test_a_shuffle_with_every_card_known_is_asked_about_too(ada, ada_client):
    shuffle_of(ada, ada_client).play(LINE[:10])
    assert is_question(ada_client.get(position_url(MIDWAY, ())))


def test_a_daily_with_every_card_known_gets_no_help_and_so_no_question(daily, ada_client):
    assert "This is a daily deal" in ada_client.get(position_url(MIDWAY, ())).text


def test_other_columns_a_slip_or_another_draw_are_the_same_cards():
    slipped = list(DEAL)
    slipped[27], slipped[40] = slipped[40], slipped[27]
    mirrored = OPENING._replace(columns=OPENING.columns[::-1])
    for position in (mirrored, Position.opening(tuple(slipped)), Position.opening(DEAL, 3, 3)):
        assert comes_from(DEAL, position, unseen_in(position))


def test_positions_of_other_deals_are_not_taken_for_it():
    for seed, other in pairwise(range(30)):
        for position in positions_of_a_game(seed)[::5]:
            for unseen in (unseen_in(position), frozenset()):
                assert not comes_from(seeded_deal(other), position, unseen)


def test_nobody_else_is_asked(daily, ada_client, client, server_clock):
    table = TableClient(ada_client, DAILY).play(LINE[:10])
    assert "to win" in client.get(link_to(MIDWAY)).text
    assert "to win" in ada_client.get(link_to(Position.opening(seeded_deal(1)))).text
    server_clock.skip(24 * 3600 + 1)
    assert "to win" in ada_client.get(link_to(MIDWAY)).text
    server_clock.skip(-24 * 3600)
    copy.copy(table).send("give-up")
    assert "to win" in ada_client.get(link_to(MIDWAY)).text


def test_another_accounts_shuffle_is_nothing_to_the_visitor(ada, ada_client):
    shuffle_of(ada, ada_client).play(LINE[:10])
    bo = client_of(new_player("Bo"))
    assert not is_question(bo.get(link_to(MIDWAY)))
    accept(bo, ada_client.get(link_to(MIDWAY)))
    assert Attempt.objects.get().is_open


def test_a_yes_after_the_win_leaves_it_ranked(daily, ada_client):
    page = ada_client.get(link_to(OPENING))
    play_out(TableClient(ada_client, DAILY), LINE)
    accept(ada_client, page)
    assert Attempt.objects.get().unranked == ""


def test_a_puzzle_that_was_open_before_signing_in_goes_to_the_question(daily, ada_client):
    url = "/solitaire/puzzles/kept?" + urlencode(
        {"cards": format_position(MIDWAY, unseen_in(MIDWAY)), "line": ""}
    )
    answer = ada_client.get(url, headers=HTMX)
    assert (answer["HX-Redirect"], answer.text) == (url, "")


def test_the_yes_comes_from_this_site_and_stays_on_it(daily, ada, ada_client):
    page = ada_client.get(link_to(MIDWAY))
    strict = Client(enforce_csrf_checks=True)
    strict.force_login(ada)
    assert (accept(strict, page).status_code, Attempt.objects.count()) == (403, 0)
    assert accept(ada_client, page, cards="7H").status_code == 400
    for address in ("//example.org", "https://example.org", "today", ""):
        assert accept(ada_client, page, next=address).url == link_to(MIDWAY)


def test_the_odds_need_no_database(daily, ada_client):
    with database_down():
        assert "to win" in Client().get(link_to(MIDWAY)).text


def test_the_question_is_translated(daily, ada_client, pseudo_language):
    page = ada_client.get(link_to(MIDWAY), headers={"Accept-Language": pseudo_language})
    assert ACCEPT in page.text
    assert not english_left(
        page.text.partition("<main")[2].partition(">")[2].partition("</main")[0]
    )
