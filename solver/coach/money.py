"""Chances under `Aim.CARDS`, as the dollars of a Vegas game."""

from game import DECK, Game, Scoring
from game.scoring import VEGAS_PER_CARD, VEGAS_STAKE
from solver.fair import Aim


def dollars(chance: float) -> float:
    """What a game with this chance makes on average, less its stake: from -52 to 208."""
    return VEGAS_STAKE + dollars_of_change(chance)


def dollars_of_change(change: float) -> float:
    """For a difference between two chances, such as a cost or a stroke of luck."""
    return VEGAS_PER_CARD * len(DECK) * change


def aim_of(game: Game) -> Aim:
    return Aim.CARDS if game.options.scoring is Scoring.VEGAS else Aim.WIN
