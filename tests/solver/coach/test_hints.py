import pytest

import solver
from game import Position, count_moves, parse_line
from solver import Answer, Verdict
from solver.coach import hint
from solver.coach.wording import advice, instructions
from tests.dailies import DEAL, best_line
from tests.solver.coach.cases import PLAIN_MISTAKE, PURE_GUESS
from tests.tables import position_at

VARIANTS = [(1, None), (3, None), (3, 3)]


@pytest.mark.parametrize(("draw", "passes"), VARIANTS)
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


@pytest.mark.parametrize(("draw", "passes"), VARIANTS)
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


@pytest.mark.parametrize(
    ("picture", "line", "words"),
    [
        (
            "1: [2D] 9C\n2: TH",
            "9C-2",
            "Move the 9 of clubs onto the 10 of hearts. That turns the card under it.",
        ),
        ("stock: 2C QH\n1: KS", "draw draw QH-1", "Draw twice to reach the Queen of hearts."),
        (
            "stock: 2C\nwaste: 3C 4C QH 5C\n1: KS",
            "draw redeal draw draw draw QH-1",
            "Draw once, turn the waste over and draw 3 times to reach the Queen of hearts.",
        ),
        (
            "1: 9C\n2: TH\n3: [2D] KS",
            "9C-2 KS-1",
            "Move the 9 of clubs onto the 10 of hearts. That empties a column for a King.",
        ),
        (
            "1: 3H 2C\n2: 3D\nfoundations: 2H",
            "2C-2 3H-F",
            "Move the 2 of clubs onto the 3 of diamonds. That frees the 3 of hearts to go up.",
        ),
        (
            "1: 6S\n2: [KD] 4C\nfoundations: 5H",
            "5H-1 4C-1",
            "Bring the 5 of hearts back down onto the 6 of spades. "
            "That gives the 4 of clubs a place to go.",
        ),
        (
            "1: 6S\nwaste: 5H\nstock: 4C",
            "5H-1 draw 4C-1",
            "Move the 5 of hearts onto the 6 of spades. That gives a black 4 a place to go.",
        ),
        (
            "1: 6S\nwaste: AC 5H",
            "5H-1 AC-F",
            "Move the 5 of hearts onto the 6 of spades. "
            "That uncovers the Ace of clubs, which plays next.",
        ),
        (
            "1: [KD] 2C\nwaste: AC",
            "AC-F 2C-F",
            "Move the Ace of clubs up to its foundation. Then the 2 of clubs can follow it.",
        ),
        (
            "1: KC\nfoundations: rest",
            "KC-F",
            "Move the King of clubs up to its foundation. That wins the game.",
        ),
    ],
)
def test_a_reason_is_given_in_plain_words(picture, line, words):
    assert advice(position_at(picture), parse_line(line)) == words


def test_several_moves_are_told_with_their_draws_counted():
    position = position_at("stock: 2C KH\n1: QS")
    assert instructions(position, parse_line("draw draw KH-2 QS-2")) == (
        "draw twice, then move the King of hearts to an empty column, "
        "then move the Queen of spades onto the King of hearts"
    )
