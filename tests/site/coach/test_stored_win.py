import pytest
from django.urls import reverse

from solitaire_site.play.sealed_game import unseal
from tests.site.players.fixtures import *  # noqa: F403
from tests.site.players.people import DAILY, client_of, new_player, win_daily
from tests.site.table_client import TableClient

pytestmark = pytest.mark.usefixtures("daily")


def ask(client, game_id):
    return client.get(reverse("stored-win"), {"game": game_id})


def test_a_player_gets_their_own_win_and_can_review_it(ada_client):
    won = win_daily(ada_client).state
    sealed = ask(ada_client, won.id).text
    state = unseal(sealed)
    assert (state.game.log, state.day, state.account) == (won.game.log, won.day, won.account)
    assert ada_client.post(reverse("review"), {"game": sealed, "recent": "yes"}).status_code == 200


def test_nobody_else_gets_it(client, ada_client):
    game_id = win_daily(ada_client).state.id
    for other in (client, client_of(new_player("Bo"))):
        assert ask(other, game_id).status_code == 404


def test_a_loss_or_an_unknown_game_is_refused_with_the_cause(ada_client):
    lost = TableClient(ada_client, DAILY).send("draw give-up").state.id
    for game_id in (lost, "0" * 16, "", "\0"):
        answer = ask(ada_client, game_id)
        assert answer.status_code == 404
        assert "does not hold the moves" in answer.text
