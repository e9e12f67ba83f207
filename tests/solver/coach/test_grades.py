import random

import pytest

import solver
from game import DECK, Position
from solver import Verdict
from solver.coach import Grade, grade, winnable_deal
from solver.coach.grades import GAMES, wins_of
from tests.solver.coach.casual import VARIANTS, casual_wins
from tests.tables import cards, seeded_deal


def test_the_fixed_player_stays_fixed_because_dailies_store_its_grades():
    assert [wins_of(seeded_deal(seed), 1, None) for seed in range(6)] == [2, 100, 100, 0, 90, 100]
    assert [wins_of(seeded_deal(seed), 3, None) for seed in range(6, 12)] == [0, 0, 0, 0, 8, 4]
    assert [wins_of(seeded_deal(seed), 3, 3) for seed in range(6, 12)] == [0, 0, 0, 0, 5, 0]


def test_a_deal_that_plays_itself_is_always_won():
    by_rank = sorted(DECK, key=lambda card: card.rank)
    # Each column is dealt high to low, and the stock holds the 24 highest cards, low to high.
    deal = (*reversed(by_rank[:28]), *by_rank[28:])
    assert wins_of(deal, 1, None) == GAMES
    assert grade(deal, 1, None) is Grade.EASY


@pytest.mark.parametrize("options", VARIANTS.values(), ids=VARIANTS)
def test_the_fixed_player_never_wins_a_deal_that_is_proved_lost(options):
    table = options.draw, options.passes
    lost = [
        deal
        for deal in map(seeded_deal, range(150))
        if solver.verdict_of(Position.opening(deal, *table), budget=2000) is Verdict.UNWINNABLE
    ]
    assert len(lost) >= 5
    assert [wins_of(deal, *table) for deal in lost] == [0] * len(lost)


@pytest.mark.parametrize("options", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize("wanted", [None, *Grade])
def test_a_winnable_deal_can_be_won_and_has_the_grade_asked_for(options, wanted):
    table = options.draw, options.passes
    deal, its_grade = winnable_deal(random.Random(1).randrange, *table, wanted)
    assert solver.decide(Position.opening(deal, *table)).verdict is Verdict.WINNABLE
    assert its_grade is grade(deal, *table) is (wanted or its_grade)


def test_another_player_finds_easy_deals_easier_than_hard_ones():
    dice = random.Random(1)
    easy, hard = (
        sum(
            casual_wins(winnable_deal(dice.randrange, 1, None, wanted)[0], VARIANTS["draw 1"], dice)
            for _ in range(20)
        )
        for wanted in (Grade.EASY, Grade.HARD)
    )
    assert easy > hard + 4


def test_no_deal_is_found_in_no_time():
    assert winnable_deal(random.Random(1).randrange, 1, None, seconds=0) is None


@pytest.mark.parametrize(
    ("deal", "draw", "passes", "cause"),
    [
        (cards("AC 2C"), 1, None, "52 cards"),
        (DECK, 2, None, "1 or 3"),
        (DECK, 3, 0, "at least one pass"),
    ],
)
def test_what_is_no_game_is_refused_by_cause(deal, draw, passes, cause):
    with pytest.raises(ValueError, match=cause):
        grade(deal, draw, passes)
