import pytest

from game import DECK, parse_card
from game.seen import seen_in
from solver.coach.reach import reach
from tests.solver.coach.every_order import possible, prove
from tests.solver.coach.samples import moments
from tests.tables import position_at


def test_a_whole_search_finds_just_what_every_order_of_moves_finds():
    compared = 0
    for count, (position, seen, _) in enumerate(moments(60)[::41]):
        # Undone moves may have shown any card.
        seen = seen.union(DECK[:: 1 + count % 5]) if count % 2 else seen
        if sum(position.foundations) < 12 and (found := reach(position, seen)).is_complete:
            assert (found.drawn, found.freed) == possible(position, seen), position
            compared += 1
    assert compared > 100


def test_it_makes_no_difference_which_twin_carries_a_run():
    hop = position_at("1: 5S 4H\n2: 5C\n3: [KD] 6S\nfoundations: 4S")
    assert parse_card("6S") in reach(hop, seen_in(hop)).freed
    early = [moment[:2] for moment in moments(60)[::23] if len(moment[1]) < 28]
    for position, seen in [(hop, seen_in(hop)), *early]:
        assert possible(position, seen) == possible(position, seen, tells_twins_apart=True)


@pytest.mark.parametrize(
    "sentence",
    [
        "The 4 of clubs is then stuck on its hidden card, unless a new card helps.",
        "That takes the only place for the 4 of clubs, which hides one card.",
        "Nobody could word it so, and it cannot be done.",
    ],
)
def test_a_denial_that_another_order_refutes_is_caught(sentence):
    position = position_at("1: 5H\n2: [KD] 4C\n3: 6S\nwaste: 5D 4S")
    line = (next(move for move in position.legal_moves() if move == "4S-1"),)
    with pytest.raises(AssertionError):
        prove(sentence, position, seen_in(position), line)
