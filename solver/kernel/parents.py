"""Which face-up cards can take a child, without knowing which card lies on which.

A child on one twin can always step over to the other, if that is free. So only numbers matter:
a pair of twins has a *free parent* when more of them are shown than loose children need.
"""

from solver.jit import helper
from solver.kernel.layout import COLUMNS
from solver.kernel.masks import ACES, ALL, KINGS, RANK, both, count, either, other_colour


@helper
def free_parents(shown: int, heads: int) -> int:
    """The pairs with a free parent. A shown card of such a pair can also be uncovered."""
    needed = (shown & ~heads) << RANK
    return (either(shown) & ~either(needed)) | (both(shown) & ~both(needed))


@helper
def missing_parents(shown: int, heads: int) -> int:
    """The pairs with more children than parents. No real position has any."""
    needed = (shown & ~heads) << RANK
    return (either(needed) & ~either(shown)) | (both(needed) & ~both(shown))


@helper
def empty_columns(shown: int, heads: int) -> int:
    taken: int = count(heads | (shown & KINGS))
    return COLUMNS - taken


@helper
def accepted_cards(shown: int, heads: int) -> int:
    """The cards that some column accepts."""
    return free_parents(shown, heads) >> RANK | (KINGS if empty_columns(shown, heads) > 0 else 0)


@helper
def safe_cards(found: int) -> int:
    """The cards that no win needs as a parent.

    That is so once the other colour is up to two ranks below and the own colour to three. A child
    can then go to its foundation instead, and so can the child's child; the next is there already.
    """
    done = both(found)
    other_colour_is_up = other_colour(done) << 2 * RANK | ACES << RANK | ACES
    own_colour_is_up = other_colour(done) << 3 * RANK | (1 << 3 * RANK) - 1
    return other_colour_is_up & own_colour_is_up & ALL
