import random
from functools import reduce

import pytest

import solver
from game import DRAW, Position, count_moves
from game.seen import seen_in
from solver import Answer, Verdict, fair
from solver.coach import Aim, fair_hint, odds
from solver.coach.fair_hints import Basis, Plan
from solver.coach.plays import simple_plays
from tests.dailies import DEAL
from tests.solver.coach.cases import PLAIN_MISTAKE, PURE_GUESS
from tests.solver.coach.samples import cards_named, moments, reshuffled
from tests.solver.variants import OF_DAILIES
from tests.tables import position_at, seeded_deal


def follow(position, plan=None, hurry=False):
    """The last position that hints alone lead to. None is visited twice with the same plan."""
    visited = set()
    while (found := fair_hint(position, seen_in(position), plan, hurry=hurry)).move:
        assert seen_in(position).issuperset(cards_named(found.words))
        assert (position, found.plan) not in visited
        assert len(visited) < 1500
        visited.add((position, found.plan))
        position, plan = position.play(found.move), found.plan.after(found.move)
    return position


def hinted_line(position, aim=Aim.WIN):
    line, plan = [], Plan()
    while play := (plan := fair_hint(position, seen_in(position), plan, aim=aim).plan).play:
        line += play
        position, plan = position.play_line(play), reduce(Plan.after, play, plan)
    return line


def capricious(dice):
    """Any chance for any move, also those that lead nowhere."""

    def chances(position, seen):
        lines = [(move,) for move in position.legal_moves()] + simple_plays(position, seen)
        return {line: dice.random() for line in lines}

    return chances


def hint_at(picture):
    position = position_at(picture)
    return fair_hint(position, seen_in(position))


def give_out(monkeypatch):
    for name in ("decide", "shortest"):
        monkeypatch.setattr(solver, name, lambda *_, **__: Answer(Verdict.UNKNOWN))
    monkeypatch.setattr(solver, "verdict_of", lambda *_, **__: Verdict.UNKNOWN)


@pytest.mark.parametrize(("draw", "passes"), OF_DAILIES)
def test_hints_alone_win_and_name_no_unseen_card(draw, passes):
    assert follow(Position.opening(DEAL, draw, passes)).is_won


@pytest.mark.parametrize(("draw", "passes"), OF_DAILIES)
def test_hints_in_a_hurry_win_too(draw, passes):
    assert follow(Position.opening(DEAL, draw, passes), hurry=True).is_won


@pytest.mark.parametrize("picture", [PLAIN_MISTAKE, PURE_GUESS])
def test_a_hint_in_a_hurry_is_the_same_hint(picture):
    position = position_at(picture)
    assert fair_hint(position, seen_in(position), hurry=True).words == hint_at(picture).words


@pytest.mark.parametrize(("draw", "passes"), OF_DAILIES)
def test_hints_win_what_can_be_won_however_badly_the_fair_player_chooses(draw, passes, stand_in):
    stand_in(capricious(random.Random(1)))
    for seed in range(4):
        position = Position.opening(seeded_deal(seed), draw, passes)
        assert follow(position).is_won == (solver.verdict_of(position) is Verdict.WINNABLE)


@pytest.mark.parametrize(("draw", "passes"), OF_DAILIES)
def test_hints_go_on_to_win_when_every_later_search_runs_out(draw, passes, monkeypatch):
    position = Position.opening(DEAL, draw, passes)
    plan = fair_hint(position, seen_in(position)).plan
    give_out(monkeypatch)
    assert follow(position, plan).is_won


@pytest.mark.parametrize(("draw", "passes"), OF_DAILIES)
def test_guesses_never_circle(draw, passes, monkeypatch, stand_in):
    give_out(monkeypatch)
    stand_in(capricious(random.Random(2)))
    position = Position.opening(DEAL, draw, passes)
    assert fair_hint(position, seen_in(position)).verdict is Verdict.UNKNOWN
    assert follow(position) != position


def test_the_favourite_is_hinted_when_it_keeps_the_win(stand_in):
    stand_in(lambda *_: {"JH-2": 0.9, "JD-2": 0.1})
    found = hint_at(PLAIN_MISTAKE)
    assert found.words == "Move the Jack of hearts onto the Queen of spades to turn a card."


@pytest.mark.parametrize(
    ("chances", "basis", "words"),
    [
        ({"JH-3": 0.5, "JD-3": 0.49}, Basis.TOSS_UP, "the hidden cards settle this toss-up"),
        ({"JH-3": 0.5, "JD-3": 0.3}, Basis.HIDDEN, "only the hidden cards favour it"),
        ({"JH-3": 0.5}, Basis.HIDDEN, "only the hidden cards favour it"),
    ],
)
def test_a_hint_that_only_the_hidden_cards_justify_says_so(chances, basis, words, stand_in):
    stand_in(lambda *_: chances)
    found = hint_at(PURE_GUESS)
    assert (found.move, found.plan.basis) == ("JD-3", basis)
    assert found.words == f"Move the Jack of diamonds onto the Queen of spades: {words}."


def test_the_hidden_cards_are_not_blamed_for_what_the_favourite_begins_with(stand_in):
    position = position_at(PURE_GUESS.replace("5: QD", "5: QD \n 6: JS"))
    stand_in(lambda *_: {"JS-F JH-3": 0.5, "JS-F JD-3": 0.5})
    assert fair_hint(position, seen_in(position)).plan[::2] == (("JS-F",), Basis.SEEN)


@pytest.mark.parametrize(("draw", "longest"), [(1, 1.3), (3, 1.4)])
@pytest.mark.slow
def test_hints_win_in_few_more_moves_than_the_solver(draw, longest):
    starts = [Position.opening(seeded_deal(seed), draw) for seed in range(8)]
    wins = {start: solver.shortest(start, effort=100, budget=50_000).line for start in starts}
    hinted = [hinted_line(start) for start, win in wins.items() if win]
    assert len(hinted) > 4
    assert sum(map(count_moves, hinted)) < longest * sum(map(count_moves, wins.values()))


@pytest.mark.parametrize("draw", [1, 3])
def test_a_hint_that_blames_no_hidden_card_is_the_same_wherever_they_lie(draw):
    dice, compared = random.Random(4), 0
    for position, seen, _ in moments(60)[::70]:
        if (position.draw, position.passes) == (draw, None):
            both = [fair_hint(one, seen) for one in (position, reshuffled(position, seen, dice))]
            if all(found.move and not found.plan.basis for found in both):
                assert both[0].move == both[1].move
                compared += 1
    assert compared > 10


def test_a_lost_position_gets_no_move():
    position = position_at(PLAIN_MISTAKE).play("JD-2")
    assert fair_hint(position, seen_in(position))[:2] == (Verdict.UNWINNABLE, None)


def test_with_every_card_seen_the_hints_are_the_shortest_win(monkeypatch):
    monkeypatch.setattr(fair, "choices", None)
    assert hint_at("1: KS QH \n 2: KH \n waste: QS JS \n foundations: rest").plan.win[5:] == ()


def test_any_other_move_drops_the_plan():
    plan = Plan((DRAW, DRAW), (DRAW, DRAW, DRAW), Basis.HIDDEN)
    assert plan.after(DRAW) == ((DRAW,), (DRAW, DRAW), Basis.HIDDEN)
    assert plan.after(DRAW).after(DRAW) == ((), (DRAW,), Basis.SEEN)
    assert plan.after("redeal") == Plan()


def test_the_odds_are_the_same_wherever_the_unseen_cards_lie():
    dice, listed = random.Random(3), 0
    for position, seen, _ in moments(60)[::200]:
        found = odds(position, seen, effort=0.2)
        listed += len(found)
        assert odds(reshuffled(position, seen, dice), seen, effort=0.2) == found
        assert [one.chance for one in found] == sorted((one.chance for one in found), reverse=True)
        for one in found:
            assert position.play_line(one.line) != position
            assert seen.issuperset(cards_named(one.words + one.reason))
    assert listed > 50
