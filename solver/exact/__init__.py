"""Proving that no line is shorter. See docs/solver.md."""
