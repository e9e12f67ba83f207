"""The coach when it is cards home that count."""

import random
from functools import partial

import pytest

import solver
from game import DECK, FOUNDATION, Game, Options, Position
from game.scoring import vegas_dollars
from game.seen import seen_in
from solver import Verdict
from solver.coach import Aim, dollars, dollars_of_change, fair_hint, fair_hints, odds
from solver.coach.findings import Findings
from solver.coach.judgements import Judgement, Mark
from solver.coach.most_cards import cards_after, most_cards
from solver.coach.review import review
from tests.solver.coach.casual import casual_game
from tests.solver.coach.samples import cards_named
from tests.solver.coach.test_fair_hints import capricious, hinted_line
from tests.solver.small_positions import drawn, small_position
from tests.tables import seeded_deal

CASINOS = [(1, 1), (3, 3)]


def most_by_every_move(start, limit=600):
    """By the rules alone, but that a foundation gives back one card. None if it takes long."""
    visited, waiting = {start}, [start]
    while waiting and len(visited) < limit:
        position = waiting.pop()
        for move in position.legal_moves():
            if not move.card or move.card.rank >= start.foundations[move.card.suit]:
                after = position.play(move)
                after = after._replace(columns=tuple(sorted(after.columns)))
                after = after if after.passes else after._replace(pass_number=1)
                waiting += {after} - visited
                visited.add(after)
    return None if waiting else max(sum(each.foundations) for each in visited)


@pytest.mark.parametrize(("draw", "redeals"), [(1, 0), (3, 1), (3, None)])
def test_trying_every_move_finds_no_more_cards(draw, redeals):
    dice, gains = random.Random(1), []
    while len(gains) < 20:
        position = small_position(dice, 16, 5, draw, redeals)
        is_dealt = max(len(column.hidden) for column in position.columns) <= 6
        if is_dealt and solver.verdict_of(position) is Verdict.UNWINNABLE:
            found = most_cards(position, 100_000)
            assert cards_after(position, found.line) == found.cards
            if (most := most_by_every_move(position)) is not None:
                assert found.is_proved and found.cards >= most, drawn(position)
                gains.append(most - sum(position.foundations))
    assert max(gains) > 2


def test_a_search_that_runs_out_proves_nothing():
    found = most_cards(Position.opening(seeded_deal(1)), 80)
    assert found.cards < len(DECK)
    assert not found.is_proved


@pytest.mark.parametrize("table", CASINOS)
@pytest.mark.parametrize("is_capricious", [False, True])
def test_hints_bring_home_the_most_cards_that_can_go(table, is_capricious, stand_in):
    if is_capricious:
        stand_in(capricious(random.Random(1)))
    results = set()
    for seed in range(5):
        start = Position.opening(seeded_deal(seed), *table)
        cards = cards_after(start, hinted_line(start, Aim.CARDS))
        assert cards >= most_cards(start, 100_000).cards
        assert (cards == len(DECK)) == (solver.verdict_of(start) is Verdict.WINNABLE)
        results.add(cards)
    assert min(results) < len(DECK)


def test_a_game_that_cannot_be_won_is_hinted_to_its_last_card():
    start = Position.opening(seeded_deal(0), 1, 1)
    assert fair_hint(start, seen_in(start)).verdict is Verdict.UNWINNABLE
    first = fair_hint(start, seen_in(start), aim=Aim.CARDS)
    assert (first.verdict, first.move in start.legal_moves()) == (Verdict.WINNABLE, True)
    assert seen_in(start).issuperset(cards_named(first.words))
    line = hinted_line(start, Aim.CARDS)
    end = start.play_line(line)
    assert line[-1].target == FOUNDATION
    last = fair_hint(end, seen_in(end), aim=Aim.CARDS)
    assert last[:3] == (Verdict.UNWINNABLE, None, "No more cards can go home.")


def test_where_the_search_finds_no_card_and_proves_nothing_the_hint_is_a_guess(monkeypatch):
    monkeypatch.setattr(fair_hints, "most_cards", partial(most_cards, budget=10))
    start = Position.opening(seeded_deal(0), 1, 1)
    found = fair_hint(start, seen_in(start), aim=Aim.CARDS)
    assert (found.verdict, found.move in start.legal_moves()) == (Verdict.UNKNOWN, True)


def test_dollars_are_those_of_the_score():
    for cards in (0, 11, 52):
        assert dollars(Aim.CARDS.result(cards)) == pytest.approx(vegas_dollars(cards))
    assert dollars_of_change(-2 / 52) == pytest.approx(-10)


def test_the_odds_count_the_cards_that_are_home_already():
    start = Position.opening(seeded_deal(0), 1, 1)
    position = start.play_line(hinted_line(start, Aim.CARDS)[:-1])
    seen, banked = seen_in(position), vegas_dollars(sum(position.foundations))
    assert dollars(odds(position, seen, aim=Aim.CARDS)[0].chance) > banked > dollars(0.02)
    assert odds(position, seen)[0].chance < 0.02


def test_a_slip_of_a_card_and_a_half_is_a_mistake():
    slip = Judgement(1, played=10 / 52, best=11.5 / 52, worst=0, obvious=0)
    assert (slip.mark_for(Aim.CARDS), slip.mark_for(Aim.WIN)) == (Mark.MISTAKE, Mark.FINE)


@pytest.mark.parametrize(("draw", "passes"), CASINOS)
def test_a_review_leads_from_what_the_deal_promised_to_the_money_that_was_made(draw, passes):
    options = Options(draw, scoring="vegas", passes=passes)
    game = casual_game(seeded_deal(0), options, random.Random(0))
    found = Findings(game, review(game, aim=Aim.CARDS), Aim.CARDS)
    made = sum(game.position.foundations)
    assert dollars(found.chances[game.depth]) == pytest.approx(vegas_dollars(made))
    assert sum(game.positions[0].play_line(found.review.solution).foundations) >= made
    assert found.decisions


def test_giving_up_leaves_the_money_that_was_still_to_be_made():
    game = Game.start(seeded_deal(0), Options(1, scoring="vegas", passes=1)).play("draw").give_up()
    found = review(game, aim=Aim.CARDS)
    assert found.way_on
    assert dollars(found.last_chance) > vegas_dollars(2)
