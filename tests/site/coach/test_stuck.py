import pytest

from game import Ending
from solitaire_site.leaderboard.models import Result
from solitaire_site.players.models import Player
from tests.site.coach.pages import offered
from tests.site.table_client import TableClient
from tests.solver.coach import cases
from tests.tables import game_at, played

ONE_WAY_ON = "1: [AC] 8S \n 2: [AD] QC \n waste: 7H \n stock: 4D 9C 4H"


def stuck_table(client, **choices):
    game = game_at(ONE_WAY_ON, pass_number=2, **choices)
    return TableClient.at(client, game).send("7H-1")


@pytest.mark.parametrize(
    ("choices", "undo"),
    [
        ({}, ["unstick"]),
        ({"draw": 3}, ["unstick"]),
        ({"draw": 3, "rules": "classic"}, ["undo"]),
        ({"challenge": "no-undo"}, []),
    ],
)
def test_every_table_says_so_and_neither_ends_the_game_nor_marks_it(client, choices, undo):
    table = stuck_table(client, **choices)
    assert table.data["said"].endswith("No useful moves left.")
    assert offered(table.send("draw")) == [*undo, "ask:leave", "give-up"]
    assert (table.data["stuck"], table.data["status"]) == ("", "playing")
    assert "assisted" not in table.data


def test_it_is_spoken_again_at_each_redeal_and_outlasts_a_refusal(client):
    table = stuck_table(client, draw=3)
    assert "No useful moves" not in table.send("draw").data["said"]
    assert "No useful moves" in table.send("redeal").data["said"]
    assert "No useful moves left" in table.send("QC-1").html


def test_undo_goes_back_past_the_idle_draws(client):
    table = stuck_table(client).send("draw draw draw redeal draw unstick")
    assert (table.game.depth, "stuck" in table.data, offered(table)) == (0, False, [])
    assert "refused" in table.send("unstick").data


@pytest.mark.parametrize("action", ["give-up", "ask:leave"])
def test_leaving_reads_as_a_dead_end_and_cannot_be_undone(client, action):
    table = stuck_table(client).send(action)
    assert "No way forward" in table.data["said"]
    assert "Game over" not in table.html
    assert "assisted" not in table.data
    assert "refused" in table.send("undo").data


def test_a_game_with_a_move_left_is_still_given_up(client):
    game = played(game_at(ONE_WAY_ON, pass_number=2), "draw")
    assert "Game over" in TableClient.at(client, game).send("give-up").html


@pytest.mark.django_db
def test_a_ranked_game_that_was_left_stuck_verifies(client):
    game = cases.lost_by_a_mistake()
    player = Player.objects.create_user("Ada")
    table = TableClient.at(client, cases.played_to(game, game.depth), player=player.pk)
    assert table.send("ask:leave").game.outcome is Ending.DEAD_END
    assert (Result.objects.get().won, Result.objects.get().unranked) == (False, "")
