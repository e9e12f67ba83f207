"""Positions and games that the coach's tests share."""

import random
from functools import cache

from game import Options
from tests.solver.coach.casual import casual_game
from tests.tables import seeded_deal

# The Jack of hearts lies on everything that could free it, and the Queen of spades is its only
# way off. The Jack of diamonds has no need of her.
PLAIN_MISTAKE = """
    1: [TH TD QC] JH
    2: KH QS
    3: JD
    4: KS QH
    5: KC QD
    6: KD
    foundations: rest
"""
# Hearts and diamonds are mirror images here, so neither Jack can be the better one to move.
PURE_GUESS = """
    1: [KH KD KC] JH
    2: [TH TD QC] JD
    3: QS
    4: KS QH
    5: QD
    foundations: rest
"""
MANY_WAYS = """
    1: [QC] JH
    2: [QD] JD
    3: QS
    4: TH
    5: [KD QH] KC
    6: KS
    stock: KH
    foundations: rest
"""


@cache
def casual(seed, draw=1, rules="standard"):
    return casual_game(seeded_deal(seed), Options(draw, rules), random.Random(seed))


def won():
    return casual(1)


def never_winnable():
    return casual(3)


def given_up_too_soon():
    return casual(14)


def lost_by_a_mistake():
    """JH-1 at depth 43, with the Jack of diamonds known to be next in the stock."""
    return casual(0)


def lost_by_bad_luck():
    """9D-7 at depth 12, where 9H-7 looked no better."""
    return casual(11)


def dead_end():
    """Three passes. The draw at depth 43 lost it, 12 steps before the end."""
    return casual(14, 3, "classic")


@cache
def vegas():
    """One pass through a deal that cannot be won."""
    return casual_game(seeded_deal(8), Options(1, scoring="vegas", passes=1), random.Random(8))


def played_to(game, depth, **choices):
    """The same game, still under way at `depth`."""
    options = Options(**{"draw": game.options.draw, "rules": game.options.rules} | choices)
    shorter = game.start(game.deal, options)
    for move in game.line[:depth]:
        shorter = shorter.play(move)
    return shorter
