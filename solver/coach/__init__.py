"""Hints, reviews and grades. The names below are public. See docs/coach.md."""

from solver.coach.grading import Grade, grade

__all__ = ["Grade", "grade"]
