"""The variants. A variant decides which moves are legal: a draw, and a limit on passes."""

from typing import NamedTuple

from game.errors import UnknownVariant
from game.messages import Message, alternatives, message, plural


class Variant(NamedTuple):
    id: int  # sealed games and links hold it, so it never changes. The most is 20
    name: Message
    draw: int
    passes: int | None = None  # None is unlimited
    has_daily: bool = False  # every daily is proved for it
    is_casinos: bool = False  # New game proposes it for Vegas in its draw


VARIANTS = (
    # Translators: the name of the game in which a draw turns one card. Keep it short.
    Variant(0, message("Draw 1"), 1, has_daily=True),
    # Translators: the name of the game in which a draw turns three cards. Keep it short.
    Variant(1, message("Draw 3"), 3, has_daily=True),
    Variant(2, message("Draw 3 in three passes"), 3, 3, has_daily=True, is_casinos=True),
    Variant(3, message("Draw 1 in one pass"), 1, 1, is_casinos=True),
    Variant(4, message("Draw 1 in three passes"), 1, 3),
)
DAILY_VARIANTS = tuple(variant for variant in VARIANTS if variant.has_daily)
DRAWS = tuple(dict.fromkeys(variant.draw for variant in VARIANTS))
_BY_RULES = {(variant.draw, variant.passes): variant for variant in VARIANTS}


def variant_of(draw: int, passes: int | None = None) -> Variant:
    """Raises UnknownVariant, which names the draw or the limit that no variant has."""
    if variant := _BY_RULES.get((draw, passes)):
        return variant
    if passes is None or draw not in DRAWS:
        raise UnknownVariant(not_a_draw(repr(draw)))
    if not isinstance(passes, int):
        raise UnknownVariant(
            message("A limit on passes is a whole number, not %(limit)s.", limit=repr(passes))
        )
    raise UnknownVariant(
        plural(
            "Draw %(draw)s is not played with a limit of %(count)s pass. Choose %(names)s.",
            "Draw %(draw)s is not played with a limit of %(count)s passes. Choose %(names)s.",
            passes,
            draw=draw,
            names=alternatives(each.name for each in VARIANTS if each.draw == draw),
        )
    )


def not_a_draw(text: str) -> Message:
    draws = alternatives(map(str, DRAWS))
    return message("A draw turns %(draws)s cards, not %(draw)s.", draws=draws, draw=text)


def nearest_daily(variant: Variant) -> Variant:
    """The variant of the dailies that has the same draw and the fewest passes that are enough."""
    roomy = (each for each in DAILY_VARIANTS if _room(each) >= _room(variant))
    return min((each for each in roomy if each.draw == variant.draw), key=_room)


def _room(variant: Variant) -> float:
    return variant.passes or float("inf")
