import random

import pytest

import solver
from game import DECK, DRAW, Game, count_moves, parse_line
from solver import Verdict
from solver.coach import Aim, aim_of, judgements
from solver.coach.findings import Decision, Fate, Findings
from solver.coach.judgements import Mark
from solver.coach.review import Review, Stage, review
from solver.coach.story import Story
from solver.coach.summary import summary
from solver.coach.turning_point import turning_point
from solver.coach.wasted_moves import wasted_moves
from tests.dailies import DEAL
from tests.solver.coach import cases
from tests.solver.coach.samples import reshuffled
from tests.tables import game_at, played


@pytest.mark.parametrize(
    "game",
    [
        cases.won,
        cases.never_winnable,
        cases.given_up_too_soon,
        cases.lost_by_bad_luck,
        cases.dead_end,
    ],
)
def test_halving_agrees_with_solving_every_position(game):
    positions = game().positions
    point = turning_point(positions)
    assert [point.verdict_at(depth) for depth in range(len(positions))] == [
        solver.verdict_of(position) for position in positions
    ]


def test_positions_that_the_search_cannot_settle_are_called_neither_won_nor_lost(monkeypatch):
    game, verdict_of = cases.lost_by_a_mistake(), solver.verdict_of
    hard = game.positions[40:50]
    monkeypatch.setattr(
        solver, "verdict_of", lambda at, **_: Verdict.UNKNOWN if at in hard else verdict_of(at)
    )
    found = findings_of(game)
    assert (found.review.point.last_winnable, found.fate, found.cause) == (39, Fate.UNSURE, None)


def findings_of(game, **known):
    return Findings(game, review(game, Review(**known)))


def choosing(stand_in, picture, line, chances):
    """The findings on a game of one decision, between plays with these chances."""
    start = game_at(picture)
    stand_in(lambda at, _: chances if at.columns[2:] == start.position.columns[2:] else {})
    return findings_of(played(start, line).give_up())


def test_a_mistake_has_the_better_move_and_both_chances(stand_in):
    found = choosing(stand_in, cases.PLAIN_MISTAKE, "JD-2", {"JH-2": 0.6, "JD-2": 0})
    assert found.decisions == [Decision(0, Mark.MISTAKE, ("JD-2",), 0, ("JH-2",), 0.6)]
    assert (found.fate, found.lesson) == (Fate.LOST_BY_A_MOVE, found.decisions[0])
    assert found.lost_the_game(found.lesson)
    assert found.review.saving == ("JH-2",)
    assert found.cause[1].cards[0] == "JH"


def test_the_better_choice_is_not_blamed_for_losing_and_the_card_that_it_turned_is(stand_in):
    found = choosing(stand_in, cases.PURE_GUESS, "JH-3", {"JH-3": 0.46, "JD-3": 0.4})
    assert (found.fate, found.decisions[0].mark) == (Fate.LOST_BY_A_MOVE, Mark.BEST)
    assert (found.lesson, found.review.saving) == (None, ("JD-3",))
    assert (found.chances, found.luck) == ({0: 0.46, 1: 0}, [(0, ("KC",), 0.46, 0)])


@pytest.mark.parametrize(
    ("chances", "mark"),
    [
        ({"JD-3": 0.5, "JH-3": 0.6}, Mark.BRILLIANT),
        ({"JD-3": 0.5, "JH-3": 0.54}, Mark.BEST),
        ({"JD-3": 0.5, "JH-3": 0.49}, None),
        ({"JD-3": 0.5, "JH-3": 0.47}, Mark.FINE),
        ({"JD-3": 0.5, "JH-3": 0.45}, Mark.MISTAKE),
    ],
)
def test_a_decision_is_marked_by_what_it_cost(chances, mark, stand_in):
    found = choosing(stand_in, cases.PURE_GUESS, "JH-3", chances)
    assert [decision.mark for decision in found.decisions] == [mark] * bool(mark)


def test_a_longer_look_can_withdraw_a_mistake_but_changes_no_chance(monkeypatch):
    def chances(*_, effort=1.0, **__):
        return {parse_line("JH-3"): 0.5, parse_line("JD-3"): 0.3 if effort == 1 else 0.5}

    monkeypatch.setattr(judgements, "chances", chances)
    game = game_at(cases.PURE_GUESS)
    found = judgements.judge(game.position, game.seen, parse_line("JD-3"))
    assert (found.mark_for(Aim.WIN), found.played, found.best) == (Mark.FINE, 0.3, 0.5)


def test_with_every_card_seen_a_losing_move_is_a_certain_mistake(monkeypatch):
    monkeypatch.setattr(solver.coach.story, "seen_by_depth", lambda *_: [frozenset(DECK)] * 2)
    found = findings_of(game_at(cases.PLAIN_MISTAKE).play("JD-2").give_up())
    assert found.chances == {0: 1, 1: 0}
    assert found.lesson == (0, Mark.MISTAKE, ("JD-2",), 0, ("JH-2",), 1)


def test_a_hinted_move_is_never_faulted_and_the_others_still_are():
    game = cases.lost_by_a_mistake()
    own = findings_of(game)
    depth = own.lesson.depth
    helped = Findings(game, review(game, hinted=1 << depth))
    marks = [{one.depth: one.mark for one in found.decisions} for found in (own, helped)]
    assert marks[1] == marks[0] | {depth: Mark.HINTED}
    assert helped.review.accuracy > own.review.accuracy == summary(game).accuracy


def test_a_play_is_cut_where_hints_take_over():
    game = played(game_at("1: [AC] 8S \n stock: 2D 3D 7H", 2), "draw draw draw 7H-1")
    assert [len(Story(game, hinted=hinted).play_at(0)) for hinted in (0, 0b1110, 0b11)] == [4, 1, 2]


def test_the_lesson_is_the_mistake_that_lost_the_game_even_if_another_cost_more():
    found = findings_of(cases.lost_by_a_mistake())
    fatal = Decision(found.review.point.last_winnable, Mark.MISTAKE, (DRAW,), 0.4, (), 0.5)
    found.decisions = [fatal, Decision(70, Mark.MISTAKE, (DRAW,), 0, (), 0.52)]
    assert found.lesson == fatal


def test_the_marks_do_not_depend_on_cards_that_were_never_seen():
    game = cases.played_to(cases.lost_by_a_mistake(), 50).give_up()
    other = game._replace(position=reshuffled(game.position, game.seen, random.Random(1)))
    plays = [[one for one in findings_of(it).decisions if one.played] for it in (game, other)]
    assert plays[0]
    assert plays[0] == plays[1]


@pytest.mark.parametrize(
    "game", [cases.lost_by_a_mistake, cases.dead_end, cases.given_up_too_soon, cases.vegas]
)
def test_a_moment_has_the_habit_that_the_summary_gives_it_whatever_play_is_shown(game):
    game, aim = game(), aim_of(game())
    found = Findings(game, review(game, aim=aim), aim)
    named = {one.depth: one.habit for one in summary(game, aim).mistakes if one.habit}
    shared = [one for one in found.decisions if one.mark is Mark.MISTAKE and one.depth in named]
    assert shared
    for one in shared:
        assert found.habit(one) == found.habit(one._replace(other=one.played)) == named[one.depth]


@pytest.mark.parametrize("aim", Aim)
@pytest.mark.parametrize(("top", "is_marked"), [("TH] JH", False), ("JH] TH", True)])
def test_stopping_is_a_mistake_only_if_the_real_cards_had_more_to_give(
    stand_in, aim, top, is_marked
):
    stand_in(lambda *_: {"draw": 1.0})
    game = game_at(f"1: [KH QH KD JC {top} \n stock: QC KC \n foundations: rest").give_up()
    found = summary(game, aim)
    assert bool(Findings(game, review(game, aim=aim), aim).lesson) == is_marked
    assert (bool(found.mistakes), found.accuracy < 100, found.won) == (is_marked, is_marked, False)


def test_a_review_in_many_slices_comes_to_the_same():
    game = cases.dead_end()
    slices = [Review()]
    while slices[-1].stage is not Stage.DONE:
        slices.append(review(game, slices[-1], seconds=0))
    assert len(slices) > 10
    assert slices[-1] == review(game)


def test_a_game_given_up_before_its_first_move_has_a_review():
    found = findings_of(Game.start(DEAL).give_up())
    assert (found.fate, found.lesson.played, len(found.chances)) == (Fate.STILL_WINNABLE, (), 1)
    assert found.story.positions[0].play_line(found.review.solution).is_won


def test_the_solution_is_never_longer_than_the_players_own_win():
    longer = Game.start(cases.won().deal)
    game = played(longer, " ".join(solver.shortest(longer.position, effort=500).line))
    solution = findings_of(game, solution=cases.won().line).review.solution
    assert count_moves(solution) <= game.moves < cases.won().moves


@pytest.mark.parametrize(
    ("line", "wasted"),
    [
        ("7H-2 7H-1 draw", [(0, 2)]),
        ("draw draw redeal draw draw redeal", [(2, 2)]),
        ("draw draw redeal draw", []),
        ("draw 7H-2 draw 7H-1", []),
        ("draw draw redeal 7H-2 draw 7H-1", [(3, 2)]),
        ("7H-2 7H-F", [(0, 1)]),
    ],
)
def test_moves_are_wasted_only_if_no_new_card_showed_meanwhile(line, wasted):
    story = Story(played(game_at("1: 8S 7H \n 2: 8C \n stock: KD KC \n foundations: 6H"), line))
    found = wasted_moves(story.positions, story.line, story.seen)
    assert [(waste.depth, waste.moves) for waste in found] == wasted


def test_a_slow_finish_is_wasteful_once_every_card_is_seen():
    start = game_at("1: KS QH \n 2: KH \n 3: KC \n foundations: rest")
    found = findings_of(played(start, "KH-4 KH-5 QH-3 QH-F KH-F KS-F KC-F"))
    assert [(waste.depth, waste.moves) for waste in found.wasted] == [(0, 3)]
