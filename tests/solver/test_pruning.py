"""The solver leaves out most moves. A plain search over `game` shows that it loses no win by it."""

import random

import pytest
from hypothesis import given, note, settings
from hypothesis import strategies as st

from game import Position, count_moves
from solver import Answer, Verdict, decide, shortest, verdict_of
from tests.solver import shortcuts
from tests.solver.small_positions import drawn, fewest_moves, small_position
from tests.tables import position_at, seeded_deal


def small_positions(sizes, talon_sizes):
    return st.builds(
        small_position,
        st.integers(0, 2**32).map(random.Random),
        sizes,
        talon_sizes,
        draw=st.sampled_from((3, 1)),
        redeals=st.sampled_from((0, 1, 2, None)),
    )


@settings(max_examples=200)
@given(small_positions(st.integers(5, 12), st.integers(0, 4)))
def test_a_position_is_won_by_a_line_or_lost_for_the_plain_search_too(position):
    note(drawn(position))
    answer = decide(position)
    if answer.verdict is Verdict.WINNABLE:
        assert position.play_line(answer.line).is_won
    else:
        assert answer.verdict is Verdict.UNWINNABLE
        assert fewest_moves(position) is None


@settings(max_examples=80)
@given(st.data())
def test_the_plain_search_wins_nothing_that_is_called_lost(data):
    """Most small positions can be won, and a line proves that. Only a loss can be wrong."""
    chance = random.Random(data.draw(st.integers(0, 2**32)))
    talon_size, draw = data.draw(st.integers(0, 7)), data.draw(st.sampled_from((3, 1)))
    redeals = data.draw(st.sampled_from((0, 1, 2, None)))
    candidates = (small_position(chance, 11, talon_size, draw, redeals) for _ in range(100))
    # A loss that takes some searching, where there is one.
    for position in candidates:
        answer = decide(position) if verdict_of(position) is Verdict.UNWINNABLE else None
        if answer and answer.nodes > 1:
            note(drawn(position))
            assert fewest_moves(position) is None
            break


@settings(max_examples=60)
@given(small_positions(st.integers(3, 9), st.integers(0, 6)))
def test_the_short_line_is_as_short_as_the_plain_search_finds(position):
    note(drawn(position))
    if line := shortest(position, effort=64).line:
        assert count_moves(line) == fewest_moves(position, comebacks=3)


@settings(max_examples=250)
@given(small_positions(st.integers(8, 30), st.integers(0, 12)), st.integers(0, 2**32))
def test_no_legal_move_leads_from_a_lost_position_to_a_won_one(position, seed):
    """If that holds everywhere, no line does. It reaches sizes that the plain search cannot."""
    chance = random.Random(seed)
    for _ in range(8):
        note(drawn(position))
        children = [position.play(move) for move in position.legal_moves()]
        if verdict_of(position, budget=2000) is Verdict.UNWINNABLE:
            assert all(verdict_of(child, budget=2000) is not Verdict.WINNABLE for child in children)
        position = chance.choice(children or [position])


@pytest.mark.parametrize(("draw", "passes"), [(1, None), (1, 1), (1, 2), (3, None), (3, 3)])
def test_every_position_of_a_winning_line_is_winnable(draw, passes):
    seen = 0
    for seed in range(12):
        position = Position.opening(seeded_deal(seed), draw, passes)
        for move in decide(position, budget=3000).line:
            position = position.play(move)
            assert verdict_of(position, budget=3000) is not Verdict.UNWINNABLE, drawn(position)
            seen += 1
    assert seen


# For each shortcut, a table that it loses: the picture, the draw and the redeals left.
TIGHT_TABLES = [
    (shortcuts.never_take_a_card_back, "1: [TH JH JC KC QH KH KS] QC", 3, 1),
    (
        shortcuts.never_step_to_the_twin,
        "1: [KS] KC \n 2: [QD QS] TS \n 3: KH \n waste: 9S KD QH JS",
        1,
        0,
    ),
    (
        shortcuts.never_clear_a_column_sideways,
        """
        1: [KD JS] TS
        2: [8S 9D] KC QD
        3: JD
        4: [9S] TD
        5: [TC JC] KS
        6: QS
        7: QC
        waste: 7S
        """,
        3,
        0,
    ),
    (
        shortcuts.never_place_a_drawn_card,
        "1: TC \n 2: KS \n 3: KC \n 4: JC \n waste: 9C KD \n stock: QC QD",
        3,
        None,
    ),
    (
        shortcuts.never_use_the_last_pass,
        "1: [TD QH 9H JH KS KC] JD \n 2: [8H] JS \n waste: TH \n stock: KH KD QD 7H QS",
        3,
        1,
    ),
    (
        shortcuts.raise_whatever_the_other_colour,
        "1: [TD JD KD] KC \n 2: QS \n stock: KH QD KS",
        1,
        None,
    ),
    (
        shortcuts.raise_whatever_the_own_colour,
        "1: [KH] QS \n 2: [KD] KC \n waste: KS TS JS QD",
        3,
        0,
    ),
    (
        shortcuts.always_raise_a_safe_drawn_card,
        "1: QH \n waste: QD 9D TD JH \n stock: KD KH JD",
        3,
        None,
    ),
    (
        shortcuts.always_raise_the_safe_last_card,
        "1: JH \n waste: KH \n stock: QH KD JS QS KS TS",
        3,
        0,
    ),
]


@pytest.mark.parametrize(("shortcut", "picture", "draw", "redeals"), TIGHT_TABLES)
def test_a_table_that_a_tempting_shortcut_loses_is_won(shortcut, picture, draw, redeals):
    passes = None if redeals is None else redeals + 1
    position = position_at(picture.strip() + "\nfoundations: rest", draw, passes)
    assert fewest_moves(position, 3, shortcut) is None
    assert fewest_moves(position, 3) is not None
    assert position.play_line(decide(position).line).is_won


def test_the_safe_last_card_waits_while_this_pass_shows_cards_that_the_next_will_not():
    picture = """
        1: [QC] KH
        2: QS
        3: [KD] JC
        waste: TS KC QD JD
        stock: KS JS QH 9S
        foundations: rest
    """
    position = position_at(picture, draw=3)
    assert verdict_of(position) is Verdict.WINNABLE
    assert verdict_of(position.play_line(["draw", "draw", "9S-F"])) is Verdict.UNWINNABLE


def test_a_card_over_both_its_parents_and_its_own_suit_is_lost_without_a_search():
    position = position_at("1: [JH KC KS] QH \n stock: KH QD KD \n foundations: rest")
    assert decide(position) == Answer(Verdict.UNWINNABLE, (), 1)
    assert fewest_moves(position) is None


def test_in_the_last_pass_the_same_holds_for_the_waste():
    picture = "waste: JH KC KS QH \n stock: KH QD KD \n foundations: rest"
    last_pass = position_at(picture, passes=1)
    assert decide(last_pass) == Answer(Verdict.UNWINNABLE, (), 1)
    assert fewest_moves(last_pass) is None
    assert verdict_of(position_at(picture, passes=2)) is Verdict.WINNABLE
