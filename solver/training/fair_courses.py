"""How each of the fair player's networks is fitted."""

from typing import NamedTuple

from solver.fair.aim import Aim
from solver.fair.kernel.state import UNLIMITED


class Course(NamedTuple):
    seed: int
    tables: list[tuple[int, int]]  # the draw and the redeals of its games, in turn
    games: int
    aim: Aim = Aim.WIN
    start: str | None = None  # the course whose weights it goes on from; else they are random
    depth: int = 0  # searches that rival plans are followed for, if it has lessons on them
    trace: float = 0.6  # the λ of TD(λ)
    # Of the difference that the network sees between rivals; the rest is its own noise. Were that
    # not allowed for, it would learn to hide the noise by drawing every chance towards the middle.
    real_share: float = 0.75

    @property
    def rate(self) -> float:
        """At the start; it falls to nearly nothing. Large steps would undo an earlier course."""
        return 0.0003 if self.depth else 0.001 if self.start else 0.002

    @property
    def decay(self) -> float:
        return 0.1 if self.depth else 0.03

    @property
    def batch(self) -> int:
        return 1024 if self.start else 256


_DRAW_1, _DRAW_3 = [(1, UNLIMITED)], [(3, UNLIMITED)]
_LIMITED_1 = [(1, 0)] * 11 + [(1, 2)] * 4 + [(1, 4)]
_LIMITED_3 = [(3, 2)] * 29 + [(3, 0), (3, 3), (3, 4)]
_LIMITED = [(3, 2)] * 26 + [(3, 0), (3, 3), (3, 4), (1, 0), (1, 1), (1, 3)]

# A course comes after the one that it starts from.
COURSES = {
    "draw_1_win": Course(0, _DRAW_1, 400_000),
    "draw_3_win": Course(1, _DRAW_3, 1_700_000),
    "limited_3_win": Course(2, _LIMITED, 1_000_000),
    "limited_3_cards": Course(3, _LIMITED_3, 700_000, Aim.CARDS, "limited_3_win"),
    "limited_1_cards": Course(5, _LIMITED_1, 200_000, Aim.CARDS, "limited_3_win"),
    "limited_1_win": Course(6, _LIMITED_1, 60_000, Aim.WIN, "limited_1_cards"),
    "draw_1_cards": Course(8, _DRAW_1, 20_000, Aim.CARDS, "draw_1_win"),
    "draw_3_cards": Course(9, _DRAW_3, 20_000, Aim.CARDS, "draw_3_win"),
    # These replace the network that they start from.
    "draw_1_win+rivals": Course(11, _DRAW_1, 100_000, Aim.WIN, "draw_1_win", 2),
    "draw_3_win+rivals": Course(10, _DRAW_3, 120_000, Aim.WIN, "draw_3_win", 2),
    "limited_3_cards+rivals": Course(
        17, _LIMITED_3, 50_000, Aim.CARDS, "limited_3_cards", 4, 0.85, 1.0
    ),
    # One pass takes some 45 searches, and with a short trace its end never reaches its opening.
    "limited_1_cards+rivals": Course(
        32, _LIMITED_1, 40_000, Aim.CARDS, "limited_1_cards", 3, 0.9, 1.0
    ),
    "limited_1_win+rivals": Course(15, _LIMITED_1, 20_000, Aim.WIN, "limited_1_win", 3, 0.98),
}


def network_of(course: str) -> str:
    return course.removesuffix("+rivals")
