"""How hard a deal is for somebody who cannot see its hidden cards."""

from enum import StrEnum

import numpy as np

from game import Deal, Position
from game.variants import variant_of
from solver.coach.kernel.player import TABLE, count_wins

# Dailies store their grades, so these numbers must not change.
GAMES = 100
EASY_FROM, MEDIUM_FROM = 50, 5  # wins in GAMES

_DICE = [pow(7, 1000 * game + 99, 2147483647) for game in range(GAMES)]


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def grade(deal: Deal, draw: int, passes: int | None) -> Grade:
    """The same on every machine. It does not ask whether the deal can be won at all."""
    wins = wins_of(deal, draw, passes)
    if wins >= EASY_FROM:
        return Grade.EASY
    return Grade.MEDIUM if wins >= MEDIUM_FROM else Grade.HARD


def wins_of(deal: Deal, draw: int, passes: int | None, games: int = GAMES) -> int:
    """How many of its first `games` the fixed player wins."""
    if len(deal) != 52 or len(set(deal)) != 52:
        raise ValueError("A deal needs each of the 52 cards once.")
    variant_of(draw)  # refuses an unknown draw. Any limit on passes can be graded
    if passes is not None and passes < 1:
        raise ValueError(f"A game needs at least one pass, not {passes}.")
    position = Position.opening(deal, draw, passes)
    tables = np.zeros(games, TABLE)
    piles = [[card.number for card in hidden + face_up] for hidden, face_up in position.columns]
    tables["cards"][:, :, :7] = [pile + [0] * (7 - len(pile)) for pile in piles]
    tables["size"], tables["hidden"] = range(1, 8), range(7)
    tables["talon"], tables["talon_size"] = [card.number for card in position.stock], 24
    tables["draw"], tables["redeals"] = draw, -1 if passes is None else passes - 1
    tables["dice"] = _DICE[:games]
    return count_wins(tables)
