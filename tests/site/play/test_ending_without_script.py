"""Without a script no game can be taken back, so a button that ends one asks first."""

import pytest

from game import Game
from solitaire_site.leaderboard.models import Attempt
from solitaire_site.players.models import Player
from tests import pseudo
from tests.dailies import DEAL
from tests.site.coach.pages import offered
from tests.site.table_client import TableClient
from tests.tables import game_at, played

pytestmark = pytest.mark.django_db


def press(table, action, **headers):
    form = {"game": table.sealed, "action": action}
    return table.read(table.client.post("/solitaire/move", form, headers=headers))


def dead_end():
    game = game_at("1: [AC] 8S 7H \n 2: [AD] 8C \n stock: 4D", 3, draw=3, rules="classic")
    return played(game, "draw")


@pytest.mark.parametrize(
    ("action", "after"),
    [("restart", ("playing", "0")), ("give-up", ("lost", "1")), ("ask:leave", ("lost", "1"))],
)
def test_a_game_under_way_ends_only_after_a_yes(client, action, after):
    table = TableClient.at(client, Game.start(DEAL)).send("draw")
    no, yes = offered(press(table, action))
    assert (press(table, no).data["status"], table.data["moves"]) == ("playing", "1")
    assert (press(table, yes).data["status"], table.data["moves"]) == after


def test_a_dead_end_with_undos_asks_and_one_that_is_over_does_not(client):
    table = press(TableClient.at(client, dead_end()), "restart")
    assert (offered(table), table.data["undos"]) == (["look", "sure:restart"], "3")
    assert "A new deal ends the game on the table." in table.html
    table = TableClient.at(client, Game.start(DEAL)).send("draw give-up")
    assert (offered(press(table, "restart")), table.data["moves"]) == ([], "0")


def test_an_untouched_game_asks_only_if_it_could_rank(client):
    assert press(TableClient.at(client, Game.start(DEAL)), "give-up").data["status"] == "lost"
    ranked = TableClient.at(client, Game.start(DEAL), player=Player.objects.create_user("Ada").pk)
    assert offered(press(ranked, "give-up")) == ["look", "sure:give-up"]
    assert not Attempt.objects.exists()


@pytest.mark.parametrize("action", ["restart", "give-up", "ask:leave"])
def test_the_question_is_in_the_pages_language(client, pseudo_language, action):
    table = TableClient.at(client, Game.start(DEAL)).send("draw")
    said = press(table, action, accept_language=pseudo_language).data["said"]
    assert said
    assert pseudo.english_in(said) == []
