import pytest

from game import Challenge, replay
from solitaire_site.play.sitting import Kind
from tests.site.coach.pages import sealed
from tests.site.seat import Seat
from tests.solver.coach import cases
from tests.solver.coach.cases import played_to


def practise(client, game, step):
    return Seat(client).read(
        client.post("/solitaire/practice", {"game": sealed(game), "step": step})
    )


def test_try_from_here_is_an_assisted_practice_game_at_that_position(client):
    game = played_to(cases.lost_by_a_mistake(), 50, challenge="no-undo").give_up()
    sitting = practise(client, game, 43).sitting
    assert (sitting.kind, sitting.assisted) == (Kind.PRACTICE, True)
    assert sitting.game.position == played_to(game, 43).position
    assert (sitting.game.options.challenge, sitting.game.combo) == (Challenge.NONE, 0)
    assert replay(game.deal, sitting.game.options, sitting.game.log).line == game.line[:43]


def test_practice_accepts_any_move_that_still_wins_and_names_one_that_does_not(client):
    seat = practise(client, cases.lost_by_bad_luck(), 12)
    for winning in ("9H-7", "draw"):
        assert seat.send(winning).data["said"].endswith("That still wins.")
        assert seat.send("undo").data["said"].endswith("From here you can still win.")
    assert seat.send("9D-7").data["said"].endswith("This game can no longer be won.")
    assert 'value="retry"' in seat.html


def test_going_back_in_practice_needs_no_undos(client):
    game = cases.dead_end()
    seat = Seat.at(client, game, Kind.PRACTICE, assisted=True).send("retry")
    assert (seat.game.depth, seat.game.undos_left, seat.data["status"]) == (43, 3, "playing")


def test_other_games_get_no_comments_and_no_free_undos(client):
    seat = Seat.at(client, played_to(cases.lost_by_bad_luck(), 12)).send("9D-7")
    assert "won" not in seat.data["said"]
    assert "refused" in seat.send("retry").data
    assert seat.game.depth == 13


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
    seat = Seat(client, "/solitaire/practice?draw=3")
    assert seat.sitting.slot.startswith("practice:3")
    assert seat.send("check").data["said"].startswith("Yes")
