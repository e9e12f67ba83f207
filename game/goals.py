"""The goals shown before a game and ticked after it, and a win's stars."""

from functools import lru_cache
from typing import NamedTuple

from game.messages import Message, in_context, message, plural
from game.play import Game, Status

QUICK_WIN_MINUTES = {1: 4, 3: 6}
NEAR_BEST = 2  # moves


class Goal(NamedTuple):
    key: str  # "no-undo", "quick" or "under-par"; browsers store these
    text: Message
    short_text: Message  # for a narrow screen
    met: bool


def goals(game: Game, par: int | None = None) -> tuple[Goal, ...]:
    won = game.status is Status.WON
    minutes = QUICK_WIN_MINUTES[game.options.draw]
    no_undo, quick = won and not game.undos_used, won and game.seconds < minutes * 60
    return _worded(minutes, par, no_undo, quick, won and game.moves < (par or 0))


# Every move shows the goals.
@lru_cache(maxsize=1024)
def _worded(
    minutes: int, par: int | None, no_undo: bool, quick: bool, under_par: bool
) -> tuple[Goal, ...]:
    listed = (
        Goal(
            "no-undo",
            message("Win without undo"),
            in_context("short goal", "without undo"),
            no_undo,
        ),
        Goal(
            "quick",
            plural("Win in under %(count)s minute", "Win in under %(count)s minutes", minutes),
            # Translators: the short form of the goal "Win in under 4 minutes".
            plural("in under %(count)s minute", "in under %(count)s minutes", minutes),
            quick,
        ),
    )
    if par is None:
        return listed
    text = message("Win under par %(par)s", par=par)
    short_text = in_context("short goal", "under par %(par)s", par=par)
    return *listed, Goal("under-par", text, short_text, under_par)


def stars(game: Game, par: int, best: int, *, assisted: bool) -> int:
    """One for a win, one for a win under par, and one for coming close to the best known line."""
    if game.status is not Status.WON:
        return 0
    return 1 if assisted else 1 + (game.moves < par) + (game.moves <= best + NEAR_BEST)
