from datetime import date

from django.urls import reverse

from game import Game, count_moves
from solitaire_site.coach import rests
from solitaire_site.daily.models import DailyVariant
from solitaire_site.play.sealed_game import seal
from solitaire_site.play.state import GameState, Kind
from solver.coach import autoplay
from tests.dailies import DEAL, best_line, store_daily
from tests.site.table_client import TableClient
from tests.tables import game_at, played

BEGUN = played(Game.start(DEAL), "AC-F draw")


def fair_result(client, game, **fields):
    sealed = TableClient.at(client, game, **fields).sealed
    return client.post(reverse("fair-result"), {"game": sealed}).text


def test_it_tells_how_the_fair_player_did_with_the_same_cards(client):
    fair = autoplay(DEAL, 1, None)
    outcome = f"won in {count_moves(fair.line)} moves" if fair.won else "lost"
    assert fair_result(client, BEGUN.give_up()).endswith(f"the coach {outcome}.")


def test_a_daily_keeps_the_figure_that_it_was_stored_with(client, db):
    day = date(2026, 3, 8)
    store_daily(day)
    DailyVariant.objects.update(fair_moves=777)
    assert "won in 777 moves" in fair_result(client, BEGUN.give_up(), kind=Kind.DAILY, day=day)


def test_it_says_nothing_where_that_would_be_a_hint(client):
    assert fair_result(client, BEGUN) == ""
    assert fair_result(client, Game.start(DEAL).give_up()) == ""


def test_it_leaves_a_crowded_server_to_the_hints(client, monkeypatch):
    monkeypatch.setattr(rests, "is_crowded", lambda: True)
    assert fair_result(client, BEGUN.give_up()) == ""


def test_it_answers_once_no_column_hides_a_card(client):
    game = played(Game.start(DEAL), " ".join(best_line()[:-1]))
    answer = client.post(reverse("fair-result"), {"game": TableClient.at(client, game).sealed})
    assert answer["Coach-Moves"] == str(count_moves(autoplay(DEAL, 1, None).line))


def test_a_game_that_may_rank_must_have_seen_its_stock_too(client, db):
    game = game_at("1: KS \n stock: KH \n foundations: rest")._replace(deal=DEAL).play("KS-F")
    for position, is_told in [(game, False), (game.play("draw"), True)]:
        state = GameState.deal(DEAL, game.options, Kind.RANDOM)._replace(game=position, player=1)
        assert bool(client.post(reverse("fair-result"), {"game": seal(state)}).text) is is_told
