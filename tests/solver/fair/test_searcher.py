from statistics import fmean, pstdev

import pytest

from game import Position
from solver.fair import Aim
from solver.fair.kernel.moves import SHIFT, TAKE_BACK, kind_of
from solver.fair.search_input import pack
from solver.fair.searcher import Path, Searcher
from solver.fair.steps import list_steps, without_idle_moves
from tests.solver.fair.positions import wander
from tests.tables import seeded_deal


def searcher_at(position):
    hidden = {card for column in position.columns for card in column.hidden}
    return Searcher(pack(position, hidden), 0, Aim.WIN)


def test_taking_off_the_luck_of_a_card_keeps_the_mean_and_narrows_the_spread():
    spreads = []
    for seed in range(6):
        searcher = searcher_at(Position.opening(seeded_deal(seed), 1))
        state = searcher.best_ends(searcher.packed.state, 80, 0.1, 1)[0].path.state
        plain = [searcher.play_out(state, range(n, n + 1), 1) for n in range(21)]
        less_luck = searcher.play_outs(state, range(21), 1)
        assert fmean(less_luck) == pytest.approx(searcher.play_out(state, range(21), 1))
        spreads.append((pstdev(less_luck), pstdev(plain)))
    narrow, wide = map(sum, zip(*spreads, strict=True))
    assert narrow < 0.7 * wide


@pytest.mark.parametrize("aim", Aim)
@pytest.mark.parametrize("table", [(1, None), (3, None), (1, 1), (3, 3)])
def test_kept_odds_change_no_sample_even_where_the_stock_is_dealt_anew(table, aim):
    for seed in range(8):
        position = wander(seed, table)[0]
        hidden = {card for column in position.columns for card in column.hidden}
        packed = pack(position, hidden | set(position.stock[: seed % 2 * 6]))
        keeping, forgetting = Searcher(packed, seed, aim), Searcher(packed, seed, aim)
        forgetting._works["keeps_odds"] = False
        for path, _ in forgetting.best_ends(packed.state, 80, 0.5, 3):
            samples = forgetting.play_outs(path.state, range(30), 3)
            assert keeping.play_outs(path.state, range(30), 3) == samples


def test_a_plan_loses_the_moves_that_it_does_not_need_and_keeps_the_others():
    dropped = kept = 0
    for seed in range(150):
        searcher = searcher_at(wander(seed, (1, 1))[0])
        at_once = dict(searcher.successors(searcher.packed.state))
        for step in list_steps(searcher):
            assert without_idle_moves(searcher, step) == step
            kept += len(step.moves) > 1
        for first, state in at_once.items():
            if kind_of(first) in (SHIFT, TAKE_BACK) and state.awaited < 0:
                for last, end in searcher.successors(state):
                    if last in at_once:
                        shorter = without_idle_moves(searcher, Path((first, last), end))
                        assert shorter == Path((last,), at_once[last])
                        dropped += 1
    assert dropped and kept
