"""What a player is measured against, in each variant and for each aim."""

from typing import NamedTuple

from game.variants import Variant
from solver.fair import Aim


class Yardstick(NamedTuple):
    """Means over random deals."""

    coach: float  # of the fair player's results
    opening: float  # of `luck.opening_chance`
    ease: float  # of the grading player's wins


# By draw, passes and aim.
YARDSTICKS = {
    (1, None, Aim.WIN): Yardstick(0.75, 0.712, 0.478),
    (3, None, Aim.WIN): Yardstick(0.58, 0.565, 0.127),
    (3, 3, Aim.WIN): Yardstick(0.19, 0.201, 0.042),
    (1, 1, Aim.WIN): Yardstick(0.045, 0.123, 0.025),
    (1, 3, Aim.WIN): Yardstick(0.6, 0.641, 0.409),
    (1, None, Aim.CARDS): Yardstick(0.78, 0.778, 0.478),
    (3, None, Aim.CARDS): Yardstick(0.6, 0.592, 0.127),
    (3, 3, Aim.CARDS): Yardstick(0.29, 0.294, 0.042),
    (1, 1, Aim.CARDS): Yardstick(0.18, 0.118, 0.025),
    (1, 3, Aim.CARDS): Yardstick(0.62, 0.604, 0.409),
}


def yardstick(variant: Variant, aim: Aim) -> Yardstick:
    return YARDSTICKS[variant.draw, variant.passes, aim]
