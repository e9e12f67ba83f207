"""The goals shown before a game and ticked after it, and a win's stars."""

from typing import NamedTuple

from game.play import Game, Status

QUICK_WIN_MINUTES = {1: 4, 3: 6}
NEAR_BEST = 2  # moves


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


def stars(game: Game, par: int, best: int, *, assisted: bool) -> int:
    """One for a win, one for a win under par, and one for coming close to the best known line."""
    if game.status is not Status.WON:
        return 0
    return 1 if assisted else 1 + (game.moves < par) + (game.moves <= best + NEAR_BEST)
