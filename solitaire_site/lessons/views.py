"""The lessons' pages. Each holds every answer, so that it needs no server once it is open."""

import json
from typing import Any, NamedTuple

from django.contrib.sitemaps import Sitemap
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from game import DECK, Line, Position
from game.messages import Message, message
from game.seen import seen_in
from solitaire_site.common.problems import Problem
from solitaire_site.lessons.path import FIRST, LESSONS, Lesson
from solitaire_site.lessons.steps import Step
from solitaire_site.puzzles import page_content
from solver.coach.wording import to_play


class WayOn(NamedTuple):
    label: Message
    url: str


class LessonPages(Sitemap):  # type: ignore[type-arg]
    def items(self) -> tuple[Lesson, ...]:
        return LESSONS

    def location(self, item: Lesson) -> str:
        return item.url


@require_safe
def all_lessons(request: HttpRequest) -> HttpResponse:
    return render(request, "lessons/path.html", {"lessons": LESSONS})


@require_safe
def one_lesson(request: HttpRequest, slug: str) -> HttpResponse:
    lesson = next((lesson for lesson in LESSONS if lesson.slug == slug), None)
    if lesson is None:
        text = message("This site has no lesson at that link. They are all under Learn.")
        raise Problem(404, message("No such lesson"), text)
    context = {
        "lesson": lesson,
        "steps": [_for_page(step) for step in lesson.steps],
        "way_on": _way_on(lesson),
    }
    return render(request, "lessons/lesson.html", context)


def _way_on(lesson: Lesson) -> WayOn:
    if lesson is FIRST:
        return WayOn(message("Play an easy deal"), reverse("winnable") + "?grade=easy")
    if lesson is LESSONS[-1]:
        return WayOn(message("Try the puzzles"), reverse("puzzles"))
    return WayOn(message("Next lesson"), LESSONS[LESSONS.index(lesson) + 1].url)


def _for_page(step: Step) -> dict[str, Any]:
    position = step.position
    return _table(position) | {
        "task": step.task,
        "layout": json.dumps(page_content.layout(position), separators=(",", ":")),
        "stocks": _stocks(step) if position.pass_number > 1 else {},
        "moves": to_play(position, step.right[0]) if step.right else "",
        "right": "|".join(map(_text, step.right)),
        "result": step.result,
        "wrong": {_text(line): words for line, words in step.wrong.items()},
    }


def _stocks(step: Step) -> dict[str, dict[str, Any]]:
    """The order of the stock after each move, since the lesson may be about how that changes."""
    lines = {line[:n] for line in (*step.right, *step.wrong) for n in range(len(line) + 1)}
    return {_text(line): _table(step.position.play_line(line)) for line in sorted(lines)}


def _table(position: Position) -> dict[str, Any]:
    return page_content.table(position, frozenset(DECK) - seen_in(position))


def _text(line: Line) -> str:
    return " ".join(line)
