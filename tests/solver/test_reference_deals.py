"""Against other solvers' answers, where a folder of them lies beside the repository."""

import pytest

from game import count_moves
from solver import Verdict, decide, shortest, verdict_of
from tests.solver.reference import FOLDER, opening_of, rows_of

pytestmark = pytest.mark.skipif(not FOLDER.is_dir(), reason=f"{FOLDER} is not there")


def test_no_verdict_differs_from_lonelybots():
    rows = rows_of(FOLDER / "verdicts.tsv")
    verdicts = [verdict_of(opening_of(row), budget=50_000) for row in rows]
    for row, verdict in zip(rows, verdicts, strict=True):
        assert verdict in (row["verdict"], Verdict.UNKNOWN), row
    assert verdicts.count(Verdict.UNKNOWN) < len(rows) / 50


def test_the_published_deals_get_their_verdicts():
    for row in rows_of(FOLDER / "published.tsv"):
        assert decide(opening_of(row)).verdict == row["verdict"], row


def test_a_modest_effort_comes_within_two_percent_of_minimalklondikes_lines():
    rows = [row for row in rows_of(FOLDER / "shortest.tsv") if row["moves"]]
    lengths = [count_moves(shortest(opening_of(row), effort=300).line) for row in rows]
    assert all(lengths)
    assert sum(lengths) <= 1.02 * sum(int(row["moves"]) for row in rows)
