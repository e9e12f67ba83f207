"""Watches a signed-in player's games."""

from solitaire_site.play.sitting import Sitting
from solitaire_site.play.turn import Turn


def observe(turn: Turn, before: Sitting) -> None:
    """Called after each batch of a game that was dealt to a signed-in player."""
