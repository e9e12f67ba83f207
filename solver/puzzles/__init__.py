"""Positions with one clearly best choice. Nothing here is public. See docs/puzzles.md."""
