"""Hints, reviews and graded deals. The names below are public. See docs/coach.md."""

from solver.coach.dealing import winnable_deal
from solver.coach.grading import Grade, grade
from solver.coach.hints import Hint, hint

__all__ = ["Grade", "Hint", "grade", "hint", "winnable_deal"]
