"""The fair player, which sees only what a person at the table has seen. See docs/fair-player.md.

Every function is thread-safe, and releases the GIL while it searches.
"""

from solver.fair.advice import Choice, chance, chance_after, choices
from solver.fair.aim import Aim
from solver.fair.knowledge import Knowledge
from solver.fair.whole_game import Played, autoplay

__all__ = ["Aim", "Choice", "Knowledge", "Played", "autoplay", "chance", "chance_after", "choices"]
