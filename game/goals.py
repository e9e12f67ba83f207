"""The goals shown before a game. Each one that a win meets is a star."""

from functools import lru_cache
from typing import NamedTuple

from game.messages import Message, in_context, message, plural
from game.play import Game, Status

QUICK_WIN_MINUTES = {1: 4, 3: 6}
NEAR_BEST = 2  # a win at most this many moves over the best known line is perfect


class Goal(NamedTuple):
    key: str  # "no-undo", "quick" or "under-par"; browsers store these
    text: Message
    short_text: Message
    met: bool


def goals(game: Game, par: int | None = None, *, assisted: bool = False) -> tuple[Goal, ...]:
    won = game.status is Status.WON
    minutes = QUICK_WIN_MINUTES[game.options.draw]
    no_undo, quick = won and not game.undos_used, won and game.seconds < minutes * 60
    return _worded(minutes, par, no_undo, quick, won and not assisted and game.moves < (par or 0))


# Every move shows the goals.
@lru_cache(maxsize=1024)
def _worded(
    minutes: int, par: int | None, no_undo: bool, quick: bool, under_par: bool
) -> tuple[Goal, ...]:
    listed = (
        Goal("no-undo", message("Win without undo"), in_context("short goal", "No undo"), no_undo),
        Goal(
            "quick",
            plural("Win in under %(count)s minute", "Win in under %(count)s minutes", minutes),
            # Translators: the short form of the goal "Win in under 4 minutes".
            plural("Under %(count)s min", "Under %(count)s min", minutes),
            quick,
        ),
    )
    if par is None:
        return listed
    text = message("Win under par %(par)s", par=par)
    short_text = in_context("short goal", "Under par %(par)s", par=par)
    return *listed, Goal("under-par", text, short_text, under_par)
