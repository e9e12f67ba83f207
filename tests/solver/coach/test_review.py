import pytest

import solver
from game import Game, count_moves
from solver import Verdict
from solver.coach.fairness import Blame
from solver.coach.review import Review, Stage, review
from solver.coach.turning_point import positions_of, turning_point
from tests.dailies import DEAL, best_line
from tests.solver.coach import cases
from tests.tables import played


@pytest.mark.parametrize(
    "game",
    [
        cases.won,
        cases.never_winnable,
        cases.given_up_too_soon,
        cases.lost_by_bad_luck,
        cases.dead_end,
    ],
)
def test_halving_agrees_with_solving_every_position(game):
    positions = positions_of(game())
    point = turning_point(positions)
    assert [point.verdict_at(depth) for depth in range(len(positions))] == [
        solver.verdict_of(position) for position in positions
    ]


def test_positions_that_the_search_cannot_settle_are_called_neither_won_nor_lost(monkeypatch):
    positions, verdict_of = positions_of(cases.lost_by_a_mistake()), solver.verdict_of
    hard = positions[40:50]
    monkeypatch.setattr(
        solver, "verdict_of", lambda at, **_: Verdict.UNKNOWN if at in hard else verdict_of(at)
    )
    found = review(cases.lost_by_a_mistake())
    assert found.point.last_winnable == 39
    assert found.point.first_lost >= 50
    assert found.trial is None


def test_a_real_mistake_is_found_and_blamed():
    game = cases.lost_by_a_mistake()
    found = review(game)
    assert game.line[found.point.last_winnable] == "JH-1"
    assert found.saving == ("draw", "JD-1")
    assert found.trial.blame is Blame.MISTAKE


def test_a_real_guess_is_found_and_excused():
    found = review(cases.lost_by_bad_luck())
    assert (found.saving, found.trial.blame) == (("9H-7",), Blame.BAD_LUCK)


def test_a_review_in_many_slices_makes_progress_and_comes_to_the_same():
    game = cases.lost_by_bad_luck()
    slices = [Review()]
    while slices[-1].stage is not Stage.DONE:
        slices.append(review(game, slices[-1], seconds=0.005))
    progress = [part.progress for part in slices]
    assert len(slices) > 3
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (0, 1)
    assert slices[-1] == review(game)


def test_a_wasted_move_is_charged_where_it_was_made():
    line = best_line()
    at = line.index("6S-F") + 1
    game = played(Game.start(DEAL), " ".join(line[:at]))
    down = next(m for m in game.legal_moves() if m.card and game.position.source_of(m.card) == 0)
    game = played(game, " ".join([down, f"{down.card}-F", *line[at:]]))
    totals = review(game, Review(line=line)).totals(game.line)
    assert totals[: at + 1] == [count_moves(line)] * (at + 1)
    assert totals[at + 2 :] == [game.moves] * (len(totals) - at - 2)


def test_a_game_given_up_before_its_first_move_has_a_review():
    found = review(Game.start(DEAL).give_up())
    assert (found.point, len(found.shortcuts), found.trial) == ((0, 1), 1, None)
