import pickle
from dataclasses import replace

import pytest

from game import DECK, Game, GameError, Options, Rules
from game.binary_format import OPTION_NUMBERS, pack_game, unpack_game
from game.options import ALL_OPTIONS
from game.variants import DAILY_VARIANTS, VARIANTS, nearest_daily, variant_of


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_the_keyword_chooses_each_variant(variant):
    options = Options(variant.draw, passes=variant.passes)
    position = Game.start(DECK, options).position
    assert options.variant is variant
    assert (position.draw, position.passes) == (variant.draw, variant.passes)


def test_without_the_keyword_the_rule_book_decides():
    passes = [Options(draw, rules).passes for draw in (1, 3) for rules in Rules]
    assert passes == [None, None, None, 3]


def test_naming_the_rule_books_own_limit_changes_nothing():
    assert Options(3, "classic", passes=3) == Options(3, "classic")
    assert Options(3, passes=3) != Options(3)


def test_a_limit_leaves_the_undos_to_the_rule_book():
    assert Options(3, passes=3).undos is None
    assert Options(1, "classic", passes=3).undos is None


def test_a_chosen_limit_outlasts_a_replace_and_the_rule_books_does_not():
    assert replace(Options(passes=1), scoring="vegas").passes == 1
    assert replace(Options(3, "classic"), rules="standard").passes is None
    assert replace(Options(passes=1), passes=3).passes == 3


@pytest.mark.parametrize(
    ("draw", "passes", "cause"),
    [
        (3, 1, "Draw 3 is not played with a limit of 1 pass. Choose Draw 3 or Draw 3 in three"),
        (1, 2, "limit of 2 passes"),
        (1, 0, "limit of 0 passes"),
        (1, "3", "whole number, not '3'"),
        (2, None, "1 or 3 cards, not 2"),
    ],
)
def test_what_no_variant_has_is_refused_by_name(draw, passes, cause):
    with pytest.raises(GameError, match=cause):
        Options(draw, passes=passes)


def test_all_options_survive_packing_and_pickling():
    for options in ALL_OPTIONS:
        game = Game.start(DECK, options).play("draw")
        assert unpack_game(pack_game(game)) == pickle.loads(pickle.dumps(game)) == game


def test_chosen_limits_have_numbers_that_no_release_used():
    firsts = {(3, 3): 24, (1, 1): 36, (1, 3): 48}
    assert {key: OPTION_NUMBERS[Options(key[0], passes=key[1])] for key in firsts} == firsts
    assert all((OPTION_NUMBERS[each] < 24) == (not each.chosen_passes) for each in ALL_OPTIONS)


def test_the_nearest_daily_keeps_the_draw_and_takes_no_pass_away():
    assert tuple(map(nearest_daily, DAILY_VARIANTS)) == DAILY_VARIANTS
    assert nearest_daily(variant_of(1, 1)) == nearest_daily(variant_of(1, 3)) == variant_of(1)
