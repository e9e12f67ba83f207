"""The aim of Vegas: as many cards home as can be."""

import pytest

from game import DRAW, Position, parse_line
from solver.fair import Aim, Knowledge, Played, autoplay, chance, chance_after, choices
from solver.fair.kernel.network import chance_of, odds_of
from tests.solver.fair.positions import QUICK, TABLES, known_at, wander
from tests.tables import seeded_deal

# The Jack lies on every card that could take it.
STUCK = "1: [QH QD TS] JS\n2: KH QS\n3: KD\n4: KS\nfoundations: rest"


def test_a_game_that_is_over_is_worth_its_cards_home():
    stuck, won = known_at(STUCK, 1, 1), known_at("foundations: rest")
    assert (chance(stuck), chance(stuck, aim=Aim.CARDS)) == (0, 44 / 52)
    assert chance(won, aim=Aim.CARDS) == 1


def test_a_lost_game_is_played_on_for_the_cards_that_can_still_go_home():
    knowledge = known_at(f"{STUCK}\nstock: TH JH", 1, 1)
    assert choices(knowledge, aim=Aim.CARDS)[0].line == parse_line("draw TH-F")
    assert chance_after(knowledge, [DRAW], aim=Aim.CARDS) * 52 == pytest.approx(44, abs=0.1)


@pytest.mark.parametrize("table", TABLES)
def test_the_best_choice_promises_no_fewer_cards_than_are_home(table):
    for seed in range(14):
        position, seen = wander(seed, table)
        expected = chance(Knowledge.of(position, seen), effort=QUICK, aim=Aim.CARDS)
        assert sum(position.foundations) - 0.01 <= expected * 52 <= 52


@pytest.mark.parametrize("table", TABLES)
def test_a_game_ends_with_the_cards_that_it_reports_and_leaves_none_to_raise(table):
    deal = seeded_deal(2)
    played = autoplay(deal, *table, aim=Aim.CARDS)
    end = Position.opening(deal, *table).play_line(played.line)
    assert played.cards_home == sum(end.foundations)
    assert all(sum(end.play(move).foundations) <= played.cards_home for move in end.legal_moves())


def test_a_card_that_was_taken_back_is_not_counted():
    played = Played(False, parse_line("AS-F 2S-F draw AH-F 2S-3"), ())
    assert played.cards_home == 2


@pytest.mark.parametrize("cards", range(53))
def test_a_share_of_the_cards_survives_being_written_as_odds(cards):
    assert chance_of(odds_of(cards / 52)) * 52 == pytest.approx(cards, abs=0.001)


def test_cards_are_not_taken_back_for_a_turn_that_seldom_repays_them():
    # Two hearts would have to come down to free the 5 of clubs, and could not go back.
    picture = """1: KS
        2: KC QD JC TH 9S 8H
        3: 7S
        4: [3S JS 8D] 9H 8S 7D 6S 5D 4S
        5: KH QC JH TS 9D 8C
        6: KD
        7: [6C] 5C
        waste: QS JD 4C 5S TC 7C 6D 9C QH TD
        foundations: rest"""
    assert choices(known_at(picture, 1, 1), aim=Aim.CARDS)[0] == (parse_line("8H-F"), 17 / 52)
