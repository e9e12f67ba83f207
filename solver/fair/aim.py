"""What the fair player plays for."""

from enum import Enum

from game import DECK


class Aim(Enum):
    """It also says what a *chance* is. Either kind runs from 0 to 1."""

    WIN = "win"  # how often the game is won
    CARDS = "cards"  # the share of the 52 cards that is home at the end, on average

    def result(self, cards_home: int) -> float:
        """The chance of a game that ends with so many cards home."""
        share = cards_home / len(DECK)
        return share if self is Aim.CARDS else float(share == 1)
