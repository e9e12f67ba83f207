"""Against other solvers' answers: the sample, and the whole set if it is at hand."""

import pytest

from game import count_moves
from solver import Verdict, decide, shortest, verdict_of
from tests.solver.reference import FOLDER, SAMPLE, opening_of, rows_of

in_each_folder = pytest.mark.parametrize("folder", sorted({SAMPLE, FOLDER}), ids=lambda f: f.name)


@in_each_folder
def test_no_verdict_differs_from_lonelybots(folder):
    rows = rows_of(folder / "verdicts.tsv")
    verdicts = [
        verdict_of(opening_of(row), budget=50_000 if folder != SAMPLE else 5_000_000)
        for row in rows
    ]
    for row, verdict in zip(rows, verdicts, strict=True):
        assert verdict in (row["verdict"], Verdict.UNKNOWN), row
    assert verdicts.count(Verdict.UNKNOWN) < len(rows) / 50


@pytest.mark.skipif(FOLDER == SAMPLE, reason="Those deals belong to other projects.")
def test_the_published_deals_get_their_verdicts():
    for row in rows_of(FOLDER / "published.tsv"):
        assert decide(opening_of(row)).verdict == row["verdict"], row


@in_each_folder
def test_a_modest_effort_comes_within_two_percent_of_minimalklondikes_lines(folder):
    rows = [row for row in rows_of(folder / "shortest.tsv") if row["moves"]]
    lengths = [count_moves(shortest(opening_of(row), effort=300).line) for row in rows]
    assert all(lengths)
    assert sum(lengths) <= 1.02 * sum(int(row["moves"]) for row in rows)
