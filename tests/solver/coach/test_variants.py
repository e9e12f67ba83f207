"""All that the coach does for a game, in every variant of the registry."""

import random

import pytest

import solver
from game import Game, Position
from solver import Verdict
from solver.coach import Grade, fair_hint, odds, winnable_deal
from solver.coach.findings import Fate, Findings
from solver.coach.review import review
from solver.par import LEAST_MARGIN, MOST_MARGIN, quick_par
from tests.solver.coach.casual import VARIANTS, casual_game

pytestmark = pytest.mark.parametrize("options", VARIANTS.values(), ids=VARIANTS)


def winnable(options, wanted, dice):
    return winnable_deal(dice.randrange, options.draw, options.passes, wanted)[0]


@pytest.mark.parametrize("wanted", Grade)
def test_each_grade_has_a_par_within_a_few_deals(options, wanted):
    dice = random.Random(1)
    for _ in range(20):
        opening = Position.opening(winnable(options, wanted, dice), options.draw, options.passes)
        if lines := quick_par(opening):
            break
    assert opening.play_line(lines.par_line).is_won and opening.play_line(lines.best_line).is_won
    assert LEAST_MARGIN * lines.best <= 100 * lines.par <= MOST_MARGIN * lines.best


def test_hints_win_a_hard_deal_and_the_odds_list_legal_plays(options):
    game, plan = Game.start(winnable(options, Grade.HARD, random.Random(1)), options), None
    while not game.ending:
        if len(game.line) % 40 == 0:
            for choice in odds(game.position, game.seen, effort=0.1):
                assert game.position.play_line(choice.line) != game.position
                assert 0 <= choice.chance <= 1
        found = fair_hint(game.position, game.seen, plan, hurry=True)
        game, plan = game.play(found.move), found.plan.after(found.move)
    assert game.position.is_won


@pytest.mark.slow
def test_a_review_finds_the_move_that_lost_and_a_solution(options):
    dice = random.Random(1)
    games = (casual_game(winnable(options, Grade.HARD, dice), options, dice) for _ in range(20))
    game = next(one for one in games if solver.verdict_of(one.position) is Verdict.UNWINNABLE)
    found = review(game)
    before, after = game.positions[found.point.last_winnable :][:2]
    assert Findings(game, found).fate is Fate.LOST_BY_A_MOVE
    assert solver.verdict_of(before.play_line(found.saving)) is Verdict.WINNABLE
    assert solver.verdict_of(after) is Verdict.UNWINNABLE
    assert game.positions[0].play_line(found.solution).is_won
