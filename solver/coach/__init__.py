"""Hints, odds, the fair player and graded deals. The names below are public. See docs/coach.md."""

from solver.coach.choices import Odds, odds
from solver.coach.fair_hints import FairHint, fair_hint
from solver.coach.grades import Grade, grade
from solver.coach.hints import Hint, hint
from solver.coach.money import aim_of as aim_of
from solver.coach.money import dollars, dollars_of_change
from solver.coach.winnable_deals import winnable_deal
from solver.fair import Aim, Played, autoplay

__all__ = [
    "Aim",
    "FairHint",
    "Grade",
    "Hint",
    "Odds",
    "Played",
    "autoplay",
    "dollars",
    "dollars_of_change",
    "fair_hint",
    "grade",
    "hint",
    "odds",
    "winnable_deal",
]
