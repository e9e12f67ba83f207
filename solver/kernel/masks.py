"""Sets of cards as 52-bit masks.

Each rank takes four bits, Aces lowest. *Twins* (same rank, same colour) are neighbours, and the
two colours change places from rank to rank, so the parents of a pair of twins are four bits up.
"""

from typing import Any

from numba import types
from numba.extending import intrinsic

from solver.jit import helper

RANK = 4  # bits
ALL = (1 << 52) - 1
ACES = 0xF
KINGS = ACES << 48
FIRST_TWINS = 0x5555555555555
LOW_PAIRS = 0x3333333333333
CLUBS = 0x1414141414141
DIAMONDS = 0x4141414141414


def _bit_counter(instruction: str) -> Any:
    def typed(_context: Any, _mask: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            flags = [] if instruction == "ctpop" else [context.get_constant(types.boolean, False)]
            return getattr(builder, instruction)(*arguments, *flags)

        return types.int64(types.int64), generate

    return intrinsic(typed)


count = _bit_counter("ctpop")
lowest = _bit_counter("cttz")
_leading_zeros = _bit_counter("ctlz")


@helper
def highest(cards: int) -> int:
    zeros: int = _leading_zeros(cards)
    return 63 - zeros


@helper
def twins(cards: int) -> int:
    return ((cards & FIRST_TWINS) << 1) | ((cards >> 1) & FIRST_TWINS)


@helper
def either(cards: int) -> int:
    """The pairs of twins of which `cards` holds one or two."""
    return ((cards | cards >> 1) & FIRST_TWINS) * 3


@helper
def both(cards: int) -> int:
    """The pairs of twins of which `cards` holds two."""
    return (cards & cards >> 1 & FIRST_TWINS) * 3


@helper
def other_colour(cards: int) -> int:
    return ((cards & LOW_PAIRS) << 2) | ((cards >> 2) & LOW_PAIRS)


@helper
def next_in_suit(cards: int) -> int:
    return other_colour(cards << RANK)


@helper
def playable(found: int) -> int:
    """The cards that the foundations take next."""
    return (next_in_suit(found) | ACES) & ~found


@helper
def suit_of(card: int) -> int:
    first = CLUBS if (CLUBS >> (card & ~1)) & 1 else DIAMONDS
    return first << (card & 1)


@helper
def below(card: int) -> int:
    """The lower cards of the same suit."""
    return suit_of(card) & ((1 << card) - 1)


@helper
def mix(first: int, second: int) -> int:
    """A 32-bit hash of two masks."""
    mixed = (first * 0x2545F4914F6CDD1D + second) * 0x5851F42D4C957F2D
    return (mixed ^ mixed >> 32) * 0x2545F4914F6CDD1D >> 32 & 0xFFFFFFFF
