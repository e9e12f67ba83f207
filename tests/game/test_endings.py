import random

import pytest

from game import Ending, IllegalMove, Position, Status, parse_line
from game.dead_end import is_dead_end
from game.finish import plain_finish
from tests.tables import game_at, position_at, seeded_deal

OPEN_COLUMNS = "1: KS QH \n 2: KH \n stock: QS \n waste: JS \n foundations: rest"


def test_the_standard_finish_needs_only_open_columns_and_classic_an_empty_talon():
    assert game_at(OPEN_COLUMNS).may_finish
    assert not game_at(OPEN_COLUMNS, rules="classic").may_finish
    assert game_at("1: KS \n foundations: rest", rules="classic").may_finish
    assert not game_at("1: [KS] QS \n foundations: rest").may_finish


def test_the_plain_finish_plays_the_lowest_card_first_and_does_not_forget_the_waste():
    line = plain_finish(position_at(OPEN_COLUMNS))
    assert line == parse_line("JS-F QH-F KH-F draw QS-F KS-F")


def test_the_plain_finish_gives_up_on_a_stock_that_it_cannot_reach():
    assert plain_finish(position_at("stock: JS KS QS \n foundations: rest", draw=3)) is None


def test_the_finish_is_one_action_whose_combo_runs_on_and_whose_redeal_is_free():
    game = game_at("waste: QS KS \n 1: JS \n foundations: rest").play("JS-F").at(4000)
    won = game.finish(plain_finish(game.position))
    assert (won.status, won.moves, won.actions) == (Status.WON, 5, 2)
    assert won.tally.points == 10 + 20 + 30


def test_a_line_that_does_not_win_is_no_finish():
    with pytest.raises(IllegalMove, match="does not finish"):
        game_at(OPEN_COLUMNS).finish(parse_line("JS-F"))


SIDEWAYS = "1: [AC] 8S 7H \n 2: [AD] 8C \n stock: 4D"


def test_sideways_moves_do_not_keep_a_dead_game_alive_but_an_undo_revives_it():
    lost = game_at(SIDEWAYS, pass_number=3, draw=3, rules="classic").play("draw")
    assert lost.ending is Ending.DEAD_END
    assert lost.undo().status is Status.PLAYING


@pytest.mark.parametrize(
    "choices", [{"draw": 3}, {"rules": "classic"}, {"draw": 3, "rules": "classic"}]
)
def test_a_game_with_a_pass_left_never_ends_by_itself(choices):
    assert game_at(SIDEWAYS, **choices).play("draw").status is Status.PLAYING


@pytest.mark.parametrize(
    "table",
    [
        "1: [AC] 8S 7H \n 2: [AD] 8C \n waste: 4D \n foundations: 7S",
        "1: [AC] 4S \n 2: [AD] 6S \n waste: QD \n foundations: 5H",
    ],
)
def test_progress_that_needs_a_sideways_or_backward_move_keeps_it_alive(table):
    assert not is_dead_end(position_at(table, draw=3, passes=3, pass_number=3))


def can_progress(start):
    """Try every sequence of moves."""
    hidden = sum(len(column.hidden) for column in start.columns)
    seen, waiting = set(), [start]
    while waiting:
        position = waiting.pop(0)
        for after in map(position.play, position.legal_moves()):
            if (
                after.waste != start.waste
                or sum(after.foundations) > sum(start.foundations)
                or sum(len(column.hidden) for column in after.columns) < hidden
            ):
                return True
            if (key := frozenset(after.columns)) not in seen:
                seen.add(key)
                waiting.append(after)
    return False


def test_the_proof_of_a_dead_end_agrees_with_trying_everything():
    chance, verdicts = random.Random(3), []
    for seed in range(200):
        position = Position.opening(seeded_deal(seed), 3, 3)
        for _ in range(150):
            if not position.stock and not position.can_redeal:
                verdicts.append(is_dead_end(position))
                assert verdicts[-1] != can_progress(position), position
                if verdicts[-1]:
                    break
            moves = position.legal_moves()
            position = position.play(chance.choice([m for m in moves if m.card] * 3 + moves))
    assert min(verdicts.count(True), verdicts.count(False)) > 50


def test_a_won_table_is_no_dead_end():
    assert not is_dead_end(position_at("foundations: rest", draw=3, passes=3))
