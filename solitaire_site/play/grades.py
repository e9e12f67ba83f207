"""The grades of a deal. Addresses, markup and stored games hold their keys."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest

from game.messages import Message, in_context
from solitaire_site.common.params import chosen
from solver.coach import Grade

GRADE_NAMES: dict[str, Message] = {
    Grade.EASY: in_context("grade", "Easy"),
    Grade.MEDIUM: in_context("grade", "Medium"),
    Grade.HARD: in_context("grade", "Hard"),
}
ANY_GRADE = "any"
GRADE_COOKIE = "grade"


def grade_in(query: Mapping[str, Any]) -> Grade | None:
    """None if any will do."""
    key = chosen(query, "grade", [ANY_GRADE, *Grade])
    return None if key == ANY_GRADE else Grade(key)


def usual_grade(request: HttpRequest) -> str:
    """For a browser without a script, whose wins nobody counts: easy, until it chooses another."""
    key = request.COOKIES.get(GRADE_COOKIE, "")
    return key if key in (ANY_GRADE, *Grade) else Grade.EASY
