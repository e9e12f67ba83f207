"""Compiled on first use of `solver.minimal`, which a site never needs."""
