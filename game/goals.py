"""The goals shown before a game and ticked after it."""

from typing import NamedTuple

from game.play import Game, Status

QUICK_WIN_MINUTES = {1: 4, 3: 6}


class Goal(NamedTuple):
    key: str  # "no-undo", "quick" or "under-par"; browsers store these
    text: str
    met: bool


def goals(game: Game, par: int | None = None) -> list[Goal]:
    won = game.status is Status.WON
    minutes = QUICK_WIN_MINUTES[game.options.draw]
    listed = [
        Goal("no-undo", "Win without undo", won and not game.undos_used),
        Goal("quick", f"Win in under {minutes} minutes", won and game.seconds < minutes * 60),
    ]
    if par is not None:
        listed.append(Goal("under-par", f"Win under par {par}", won and game.moves < par))
    return listed
