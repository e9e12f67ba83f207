"""One file, so that a run compiles this search in as few processes as may be."""

import json
import random

import pytest
from django.core.management import call_command

from game import count_moves, format_position, parse_position
from solver import Verdict, minimal, shortest
from solver.beam_search import NO_WIN
from solver.exact.minimal_line import shortest_below
from solver.kernel_input import pack
from solver.limits import Limits
from solver.move_line import write_line
from tests.solver.reference import SAMPLE, opening_of, rows_of
from tests.solver.small_positions import drawn, fewest_moves, small_position

pytestmark = pytest.mark.slow

QUICKEST = sorted(
    (row for row in rows_of(SAMPLE / "shortest.tsv") if row["peer_result"] == "minimal"),
    key=lambda row: float(row["peer_ms"]),
)


def check_against_a_plain_search(seed, size):
    """False if the position is lost."""
    chance = random.Random(seed)
    table = chance.choice((1, 3)), chance.choice((None, 0, 1))
    position = small_position(chance, size, chance.randint(0, 6), *table)
    win = shortest_below(pack(position), NO_WIN, Limits(memory_mb=16))
    if win is NO_WIN:
        return False
    line = write_line(position, win.steps)
    assert count_moves(line) == win.moves <= (fewest_moves(position) or win.moves), drawn(position)
    # A bound that is too high anywhere on the way would cut this line off.
    just_above = NO_WIN._replace(moves=win.moves + 1)
    assert shortest_below(pack(position), just_above, Limits(memory_mb=16)).moves == win.moves
    return True


def test_no_plain_search_finds_a_shorter_line_in_a_small_position():
    assert sum(check_against_a_plain_search(seed, 12) for seed in range(150)) > 75


def fewest(position):
    return shortest_below(pack(position), NO_WIN, Limits(memory_mb=16)).moves


def check_each_move(position):
    """The fewest moves are one more than after the best move. This needs no other search."""
    after = [count_moves([move]) + fewest(position.play(move)) for move in position.legal_moves()]
    assert fewest(position) == min([*after, NO_WIN.moves]), format_position(position)


def test_no_legal_move_leads_to_a_shorter_line_than_the_one_found():
    for seed in range(60):
        chance = random.Random(seed)
        check_each_move(small_position(chance, 22, chance.randint(0, 6), 3, chance.choice((0, 1))))


def test_a_card_may_have_to_come_back_only_until_another_has_passed():
    position, _ = parse_position(
        "KS QH / (9S) 9H 8S 7D 6C 5D / KC QD JC TH / (AS 7H) TS 9D / 8D 7C 6H 5S 4D 3S / - /"
        "(8C JD TD) 6D / JH 7S 4S QS 8H QC / 2S 5H TC KD 6S KH JS 9C / 5C 3D 4H / Pass: 3 of 3",
        draw=3,
    )
    assert fewest(position) == 67


def test_it_proves_what_minimalklondike_proves():
    for row in QUICKEST[:4]:
        answer = minimal(opening_of(row))
        assert (answer.is_minimal, count_moves(answer.line)) == (True, int(row["moves"]))


def test_a_line_that_is_too_long_is_beaten(monkeypatch):
    monkeypatch.setattr("solver.exact.minimal_line.DEFAULT_EFFORT", 1)
    position = opening_of(QUICKEST[0])
    answer, short = minimal(position), shortest(position, effort=1)
    assert (answer.is_minimal, count_moves(answer.line)) == (True, int(QUICKEST[0]["moves"]))
    assert answer.saved == count_moves(short.line) - count_moves(answer.line) > 0


@pytest.mark.parametrize("limit", [{"memory_mb": 1}, {"seconds": 0.001}])
def test_at_a_limit_it_keeps_the_line_and_claims_no_proof(limit):
    answer = minimal(opening_of(QUICKEST[-1]), **limit)
    assert (answer.verdict, answer.is_minimal) == (Verdict.WINNABLE, False)


def test_solve_says_whether_it_has_a_proof(tmp_path, capsys):
    row, path = QUICKEST[0], tmp_path / "deal.txt"
    path.write_text(row["deal"])
    rules = ["--draw", row["draw"], *(["--passes", row["passes"]] if row["passes"] else [])]
    call_command("solve", str(path), "--minimal", *rules)
    assert f"in {row['moves']} moves, proved the fewest possible" in capsys.readouterr().out
    call_command("solve", str(path), "--minimal", "--json", "--seconds", "0.001", *rules)
    assert json.loads(capsys.readouterr().out)["minimal"] is False
