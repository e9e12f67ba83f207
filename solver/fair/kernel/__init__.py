"""The compiled part of the fair player."""
