"""Hints, odds, the fair player and graded deals. The names below are public. See docs/coach.md."""

from solver.coach.choices import Odds, odds
from solver.coach.fair_hints import FairHint, fair_hint
from solver.coach.grades import Grade, grade
from solver.coach.hints import Hint, hint
from solver.coach.winnable_deals import winnable_deal
from solver.fair import Played, autoplay

__all__ = [
    "FairHint",
    "Grade",
    "Hint",
    "Odds",
    "Played",
    "autoplay",
    "fair_hint",
    "grade",
    "hint",
    "odds",
    "winnable_deal",
]
