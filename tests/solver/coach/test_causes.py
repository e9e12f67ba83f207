import re

import pytest

import solver
from game import DECK
from solver import Verdict
from solver.coach.causes import cause_at_the_end, knot, proved_cause
from solver.coach.wording import kind_of
from tests.solver.coach.cases import PLAIN_MISTAKE, casual
from tests.solver.coach.samples import cards_named, comes_to_top, moments
from tests.tables import position_at

CARD = r"The \w+ of \w+"


def test_a_card_that_lies_on_all_that_it_needs_is_the_cause():
    position = position_at("1: [TH TD 8C] 9C \n 2: [KS] KH \n stock: JS")
    assert proved_cause(position) == (
        "The 9 of clubs needed a red 10, and both lay under it. "
        "The 9 of clubs could not go up, with the 8 of clubs under it.",
        ("9C", "TD", "TH", "8C"),
    )


def test_a_place_that_the_twin_took_is_the_cause():
    position = position_at(PLAIN_MISTAKE)
    assert proved_cause(position) is None
    assert proved_cause(position.play("JD-2"), "JH").text.startswith(
        "The Jack of hearts needed a black Queen. The Queen of clubs lay under the Jack of hearts. "
        "The Queen of spades was taken by the Jack of diamonds."
    )


def test_a_card_that_no_draw_reaches_is_the_cause():
    position = position_at("stock: 9S JS TS QS KS \n foundations: rest", draw=3)
    assert cause_at_the_end(position).text.startswith("The 9 of spades had to go up, but no draw")


def test_no_position_with_a_knot_can_be_won():
    knotted = [position for position, _, _ in moments(60)[::10] if knot(position)]
    assert len(knotted) > 20
    assert {solver.verdict_of(position) for position in knotted} == {Verdict.UNWINNABLE}


def lies_under(position, card, cover):
    piles = (column.hidden + column.face_up for column in position.columns)
    return any(cover in pile[pile.index(card) + 1 :] for pile in piles if card in pile)


def check(position, sentence, following):
    subject = cards_named(sentence)[0]
    parents = [card for card in DECK if subject.can_lie_on(card)]
    if "empty column" in sentence:
        return subject.rank == 13 and all(column.face_up for column in position.columns)
    if "no draw" in sentence:
        return not comes_to_top(position, subject)
    assert f"needed {kind_of(parents[0])}" in sentence
    if both := re.search("and both (.*)", sentence):
        return all(is_so(position, card, both[1], subject) for card in parents)
    parts = [next(following), next(following)]
    assert [cards_named(part)[0] for part in parts] == parents
    return all(
        is_so(position, card, re.sub(CARD, "", part, count=1), subject)
        for card, part in zip(parents, parts, strict=True)
    )


def is_so(position, card, words, subject):
    if "stock" in words:
        return card in position.stock + position.waste
    if "gone up" in words:
        return position.foundations[card.suit] >= card.rank
    return lies_under(position, card, [*cards_named(words), subject][0])


@pytest.mark.parametrize("table", [(1, "standard"), (3, "standard"), (3, "classic")])
def test_nearly_every_stuck_game_has_a_cause_and_all_that_it_says_is_so(table):
    stuck = [game.position for seed in range(60) if (game := casual(seed, *table)).is_stuck]
    causes = [(position, cause) for position in stuck if (cause := cause_at_the_end(position))]
    assert len(causes) >= 0.9 * len(stuck) > 10
    for position, cause in causes:
        assert set(cards_named(cause.text)) <= set(cause.cards)
        sentences = iter(cause.text.split(". "))
        for sentence in sentences:
            if " could not go up, with " in sentence:
                subject, lower = cards_named(sentence)
                assert (lower.suit, True) == (subject.suit, lower.rank < subject.rank)
                assert lies_under(position, lower, subject)
            else:
                assert check(position, sentence, sentences), sentence
