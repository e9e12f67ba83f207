"""The names of the grades. Addresses, markup and stored games hold their keys."""

from game.messages import Message, in_context
from solver.coach import Grade

GRADE_NAMES: dict[str, Message] = {
    Grade.EASY: in_context("grade", "Easy"),
    Grade.MEDIUM: in_context("grade", "Medium"),
    Grade.HARD: in_context("grade", "Hard"),
}
