"""The quick pass."""

from functools import partial
from statistics import fmean, pstdev

import pytest

from game import DECK, Challenge, Game, Options, count_moves
from solver.coach.choices import chances
from solver.coach.habits import Habit
from solver.coach.luck import strokes_of_luck
from solver.coach.outlook import Outlook
from solver.coach.summary import summary, summary_in_slices
from solver.coach.yardsticks import YARDSTICKS, measured
from solver.fair import Aim
from tests.solver.coach import cases
from tests.solver.coach.scripted import casual, game_of, strong
from tests.tables import played, seeded_deal


def dealt_again(game, swaps):
    """The same moves, with each card of `swaps` in the place of the other."""
    deal = tuple(swaps.get(card, card) for card in game.deal)
    return played(Game.start(deal, game.options), " ".join(game.line))


def up_to_a_new_card(options):
    """A game whose last move shows the first card that was not counted with the opening table."""
    whole = game_of(casual, seeded_deal(3), options.draw, options.passes)
    game = Game.start(whole.deal, options)
    known = game.seen.union(() if options.passes else game.position.stock)
    for move in whole.line:
        game = game.play(move)
        if shown := game.seen - known:
            return game, min(shown), sorted(set(DECK) - known)
    raise AssertionError("No card was turned.")


@pytest.mark.parametrize("options", [Options(1), Options(3), Options(1, passes=3)])
def test_a_cards_luck_averages_nothing_over_those_that_might_have_shown(options, monkeypatch):
    monkeypatch.setattr(Outlook, "at_first", partial(Outlook.at_first, deals=400))
    game, shown, candidates = up_to_a_new_card(options)
    games = [dealt_again(game, {shown: card, card: shown}) for card in candidates]
    lucks = [list(strokes_of_luck(each, Aim.WIN))[1].luck for each in games]
    assert abs(fmean(lucks)) < pstdev(lucks) / 3


@pytest.mark.slow
@pytest.mark.parametrize("table", YARDSTICKS, ids=str)
def test_the_luck_of_the_opening_table_averages_nothing(table):
    *simple, fair = measured(*table, deals=1500, seed=1).openings
    *usual_simple, usual_fair = YARDSTICKS[table].openings
    assert fair == pytest.approx(usual_fair, abs=0.015)
    assert simple == pytest.approx(usual_simple, abs=0.035)


def test_cards_that_never_showed_change_neither_a_moves_cost_nor_the_luck_of_the_opening():
    game = cases.played_to(cases.lost_by_a_mistake(), 44)
    unseen = sorted(set(DECK) - game.seen)
    swaps = dict(zip(unseen, reversed(unseen), strict=True))
    first, second = (summary(each) for each in (game, dealt_again(game, swaps)))
    told = [[one[:4] for one in each.mistakes if one.played] for each in (first, second)]
    assert told[0] == told[1] != []
    start = Game.start(game.deal)
    unseen = sorted(set(DECK) - start.seen)
    other = dealt_again(start, dict(zip(unseen, reversed(unseen), strict=True)))
    assert summary(start).luck == pytest.approx(summary(other).luck)


def test_a_mistake_has_its_move_and_the_cost_that_the_odds_show():
    game = cases.lost_by_a_mistake()
    worst = max(summary(game).mistakes, key=lambda one: one.cost)
    assert (worst.depth, worst.played, worst.habit) == (43, ("JH-1",), Habit.TWINS)
    assert worst.move == count_moves(game.line[:44])
    listed = chances(worst.position, worst.seen)
    assert worst.cost == pytest.approx(max(listed.values()) - listed[worst.played])
    assert 43 not in [one.depth for one in summary(game, hinted=1 << 43).mistakes]


def test_giving_up_costs_the_chance_that_was_left_but_running_out_of_time_is_no_mistake():
    game = Game.start(seeded_deal(1), Options(challenge=Challenge.SPEED)).play("draw")
    left = max(chances(game.position, game.seen).values())
    found = summary(game.give_up())
    (mistake,) = found.mistakes
    assert (mistake.habit, mistake.played) == (Habit.GIVING_UP, ())
    assert mistake.cost == pytest.approx(left, abs=0.05)
    assert found.accuracy == round(100 * (1 - mistake.cost))
    assert abs(found.adjusted) < left / 2
    assert summary(game.at(10**7)).mistakes == ()


def test_a_card_is_luck_once_even_if_undone_and_an_undone_move_is_no_mistake():
    game = up_to_a_new_card(Options())[0]
    once, undone, again = (
        list(strokes_of_luck(each, Aim.WIN)) for each in (game, game.undo(), game.undo().redo())
    )
    assert once == again
    assert once[:2] == undone[:2]
    mended = cases.played_to(cases.lost_by_a_mistake(), 44).undo()
    assert ("JH-1",) not in [one.played for one in summary(mended).mistakes]


def test_a_game_for_cards_counts_the_cards_home():
    game = game_of(casual, seeded_deal(2), 3, 3)
    found = summary(game, Aim.CARDS)
    assert 0 < found.result == sum(game.position.foundations) / 52 < 1
    assert found.luck != summary(game).luck


def test_idle_moves_add_no_work_and_slices_give_the_same():
    game = game_of(strong, seeded_deal(5))
    padded = played(Game.start(game.deal), ("draw " * 24 + "redeal ") * 100 + " ".join(game.line))
    plain, slices = list(summary_in_slices(game)), list(summary_in_slices(padded))
    assert plain[-1] == summary(game)
    assert (len(slices), slices[-1].luck) == (len(plain), plain[-1].luck)
