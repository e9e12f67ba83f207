import pytest

import solver
from game import DECK
from solver import Verdict
from solver.coach.causes import cause_at_the_end, knot, proved_cause
from tests.solver.coach.cases import PLAIN_MISTAKE, casual
from tests.solver.coach.every_cause import PATTERNS, might_leave, prove_cause
from tests.solver.coach.every_order import possible
from tests.solver.coach.samples import cards_named, moments
from tests.tables import position_at

ALL = frozenset(DECK)
GONE_UP = ["1: [AC] 2C \n foundations: 3H 3D", "1: [AC 3H] 2C \n foundations: 3D"]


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


def test_a_card_is_not_out_of_reach_while_others_can_come_down_to_shift_the_draws():
    position = position_at("stock: 9S JS TS QS KS \n foundations: rest", draw=3)
    assert solver.verdict_of(position) is Verdict.WINNABLE
    assert cause_at_the_end(position) is None


def test_no_position_with_a_knot_can_be_won():
    knotted = [position for position, _, _ in moments(60)[::10] if knot(position)]
    assert len(knotted) > 20
    assert {solver.verdict_of(position) for position in knotted} == {Verdict.UNWINNABLE}


@pytest.mark.parametrize("table", [(1, "standard"), (3, "standard"), (3, "classic")])
def test_nearly_every_stuck_game_has_a_cause_and_every_order_of_moves_bears_it_out(table):
    stuck = [game.position for seed in range(60) if (game := casual(seed, *table)).is_stuck]
    causes = [(position, cause) for position in stuck if (cause := cause_at_the_end(position))]
    assert len(causes) >= 0.9 * len(stuck) > 10
    for position, cause in causes:
        assert set(cards_named(cause.text)) <= set(cause.cards)
        assert prove_cause(cause.text, position)
        assert possible(position, ALL).freed - {*position.stock, *position.waste} <= might_leave(
            position
        )


def test_each_sentence_is_proved_wherever_a_game_might_stop():
    late = [position for position, _, line in moments(60) if len(line) in (1, 15)]
    proved = set()
    for find, positions in (
        (proved_cause, [position for position, _, _ in moments(60)[::10]]),
        (cause_at_the_end, [one for one in late if sum(one.foundations) < 16]),
        (cause_at_the_end, map(position_at, GONE_UP)),
    ):
        for position in positions:
            if cause := find(position):
                proved.update(prove_cause(cause.text, position))
    assert proved == PATTERNS.keys()


@pytest.mark.parametrize(
    "sentence",
    [
        "The 9 of clubs needed a red 10, and both were stuck in the stock.",
        "The 10 of hearts was stuck in the stock.",
        "The King of hearts needed an empty column, and there was none.",
        "The 10 of hearts had to go up, but no draw could bring it to the top of the waste "
        "any more.",
    ],
)
def test_a_cause_that_another_order_refutes_is_caught(sentence):
    position = position_at("1: [2C] 9C \n 2: [2D] KH \n 3: QD \n stock: TD TH JS", draw=3)
    with pytest.raises(AssertionError):
        prove_cause(sentence, position)
