import pytest

from game import Position, count_moves
from solver import Verdict, qualify, verdict_of
from tests.tables import seeded_deal


@pytest.fixture(scope="module")
def candidates():
    return {deal: qualify(deal) for deal in map(seeded_deal, range(8))}


def test_par_is_a_winning_line_from_8_to_25_percent_longer_than_the_best(candidates):
    qualified = {deal: tables for deal, tables in candidates.items() if tables}
    assert qualified
    for deal, tables in qualified.items():
        assert [(table.draw, table.passes) for table in tables] == [(1, None), (3, None), (3, 3)]
        for table in tables:
            opening = Position.opening(deal, table.draw, table.passes)
            assert opening.play_line(table.par_line).is_won
            assert opening.play_line(table.best_line).is_won
            assert (table.par, table.best) == (
                *map(count_moves, (table.par_line, table.best_line)),
            )
            assert 108 * table.best <= 100 * table.par <= 125 * table.best


def test_a_deal_that_is_lost_in_three_passes_is_passed_over(candidates):
    lost = [d for d in candidates if verdict_of(Position.opening(d, 3, 3)) is Verdict.UNWINNABLE]
    assert lost
    assert not any(candidates[deal] for deal in lost)


def test_a_deal_qualifies_the_same_way_again(candidates):
    deal = next(deal for deal, tables in candidates.items() if tables)
    assert qualify(deal) == candidates[deal]
