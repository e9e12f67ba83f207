import pytest

from game import Challenge, replay
from solitaire_site.play.state import Kind
from tests.site.coach.pages import sealed
from tests.site.table_client import TableClient
from tests.solver.coach import cases
from tests.solver.coach.cases import played_to


def practise(client, game, step):
    return TableClient(client).read(
        client.post("/solitaire/practice", {"game": sealed(game), "step": step})
    )


def test_try_from_here_is_an_assisted_practice_game_at_that_position(client):
    game = played_to(cases.lost_by_a_mistake(), 50, challenge="no-undo").give_up()
    state = practise(client, game, 43).state
    assert (state.kind, state.assisted) == (Kind.PRACTICE, True)
    assert state.game.position == played_to(game, 43).position
    assert (state.game.options.challenge, state.game.combo) == (Challenge.NONE, 0)
    assert replay(game.deal, state.game.options, state.game.log).line == game.line[:43]


def test_practice_accepts_any_move_that_still_wins_and_names_one_that_does_not(client):
    table = practise(client, cases.lost_by_bad_luck(), 12)
    for winning in ("9H-7", "draw"):
        assert table.send(winning).data["said"].endswith("That still wins.")
        assert table.send("undo").data["said"].endswith("From here you can still win.")
    assert table.send("9D-7").data["said"].endswith("This game can no longer be won.")
    assert 'value="retry"' in table.html


def test_going_back_in_practice_needs_no_undos(client):
    game = cases.dead_end()
    table = TableClient.at(client, game, Kind.PRACTICE, assisted=True).send("retry")
    assert (table.game.depth, table.game.undos_left, table.data["status"]) == (43, 3, "playing")


def test_other_games_get_no_comments_and_no_free_undos(client):
    table = TableClient.at(client, played_to(cases.lost_by_bad_luck(), 12)).send("9D-7")
    assert "won" not in table.data["said"]
    assert "refused" in table.send("retry").data
    assert table.game.depth == 13


@pytest.mark.parametrize(
    ("step", "cause"), [(9999, "not a step"), ("-1", "not a step"), (None, "already over")]
)
def test_a_step_with_nothing_to_try_is_refused(client, step, cause):
    game = cases.won()
    response = client.post(
        "/solitaire/practice", {"game": sealed(game), "step": step or game.depth}
    )
    assert response.status_code == 400
    assert cause in response.text


def test_the_practice_page_by_itself_deals_a_winnable_game_to_practise(client):
    table = TableClient(client, "/solitaire/practice?draw=3")
    assert table.state.slot.startswith("practice:3")
    assert table.send("check").data["said"].startswith("Yes")
