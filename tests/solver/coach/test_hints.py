import pytest

import solver
from game import Position, count_moves
from solver import Answer, Verdict
from solver.coach import hint
from tests.dailies import DEAL, best_line
from tests.solver.coach.cases import PLAIN_MISTAKE, PURE_GUESS
from tests.solver.variants import OF_DAILIES
from tests.tables import position_at


@pytest.mark.parametrize(("draw", "passes"), OF_DAILIES)
def test_hints_alone_win_nearly_as_quickly_as_the_best_line_after_one_search(
    draw, passes, monkeypatch
):
    position = Position.opening(DEAL, draw, passes)
    found, line = hint(position), []
    monkeypatch.setattr(solver, "shortest", None)
    while found.move:
        assert found.words.endswith(".")
        line.append(found.move)
        position = position.play(found.move)
        found = hint(position, found.plan[1:])
    assert position.is_won
    assert count_moves(line) <= 1.1 * count_moves(best_line(draw, passes))


def test_a_lost_position_gets_no_move():
    found = hint(position_at(PLAIN_MISTAKE).play("JD-2"))
    assert (found.verdict, found.move) == (Verdict.UNWINNABLE, None)


def test_a_hint_minds_the_passes_that_are_left():
    # The 10 of hearts frees everything, and only a redeal can reach it.
    stuck = """
        1: [TD QC QS] JH
        2: KH
        3: KD
        4: KS QH
        5: KC QD
        waste: TH JD
        foundations: rest
    """
    assert hint(position_at(stuck, 1, passes=3, pass_number=2)).verdict is Verdict.WINNABLE
    assert hint(position_at(stuck, 1, passes=3, pass_number=3)).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize(("draw", "passes"), OF_DAILIES)
def test_when_the_search_runs_out_the_hints_are_guesses_that_never_circle(
    draw, passes, monkeypatch
):
    monkeypatch.setattr(solver, "shortest", lambda *_, **__: Answer(Verdict.UNKNOWN))
    monkeypatch.setattr(solver, "verdict_of", lambda *_, **__: Verdict.UNKNOWN)
    position, visited = Position.opening(DEAL, draw, passes), set()
    while (found := hint(position)).move:
        assert (found.verdict, found.plan) == (Verdict.UNKNOWN, ())
        assert position not in visited
        visited.add(position)
        position = position.play(found.move)
    assert len(visited) > 20


def test_a_guess_passes_over_a_move_that_is_proved_to_lose(monkeypatch):
    monkeypatch.setattr(solver, "shortest", lambda *_, **__: Answer(Verdict.UNKNOWN))
    assert hint(position_at(PURE_GUESS)).move == "JD-3"


def test_it_sees_the_stock_and_says_what_it_is_drawing_for():
    found = hint(position_at("stock: KS QS JS \n foundations: rest"))
    assert found.words == "Draw 3 times to reach the Jack of spades."
