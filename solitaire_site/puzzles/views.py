"""The puzzle pages. Which puzzles a player has tried is known to the browser, not to these."""

import random
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from game import GameError, format_position, parse_position
from game.messages import message
from game.variants import DRAWS
from solitaire_site.coach import search_queue
from solitaire_site.coach.frames import Frame, viewer_context
from solitaire_site.coach.guards import answering_when_busy
from solitaire_site.coach.position_question import question_about
from solitaire_site.coach.positions import kept_code
from solitaire_site.common import limits
from solitaire_site.common.params import chosen, chosen_number
from solitaire_site.common.problems import Problem, is_htmx
from solitaire_site.daily.dates import today_for
from solitaire_site.play.options import usual_options
from solitaire_site.puzzles import catalogue, page_content
from solitaire_site.puzzles.answers import answer_in
from solitaire_site.puzzles.background_miner import refill
from solitaire_site.puzzles.models import StoredPuzzle
from solitaire_site.puzzles.themes import THEMES
from solver.coach.habits import Habit
from solver.puzzles.puzzle import Option, Puzzle, judged, listed_option, other_option

_FIRST_RATING = 1000
_ON_A_PAGE = 20
_LEAST_UNUSED = 30


@require_safe
@answering_when_busy
def todays(request: HttpRequest) -> HttpResponse:
    """The first of the day. The script goes on to the first that is still to be tried."""
    draw = usual_options(request).draw
    first = catalogue.five_for(today_for(request), draw)[0]
    if catalogue.unused(draw).count() < _LEAST_UNUSED:
        refill(draw)
    return _stored_page(request, first, is_landing=True, in_draw=draw)


@require_safe
@answering_when_busy
def by_code(request: HttpRequest, code: str) -> HttpResponse:
    catalogue.store_first()
    stored = StoredPuzzle.objects.filter(code=code).first() if code.isalnum() else None
    if stored is None:
        text = message("This site has no puzzle at that link. Check that you have the whole of it.")
        raise Problem(404, message("No such puzzle"), text)
    return _stored_page(request, stored)


@require_safe
@answering_when_busy
def kept(request: HttpRequest) -> HttpResponse:
    """A mistake that a player has kept from a review. Its chances are those of the odds."""
    try:
        position, unseen = parse_position(request.GET.get("cards", "")[: limits.DEAL_CHARACTERS])
    except GameError as error:
        raise Problem(400, message("Unreadable puzzle"), error.words) from None
    if unseen.intersection(position.waste):
        text = message("In a puzzle, all of the waste has been seen.")
        raise Problem(400, message("Unreadable puzzle"), text)
    if question := question_about(request, position, unseen):
        return question
    puzzle = search_queue.run(request, lambda _: judged(position, unseen, effort=1.0))
    if puzzle is None:
        raise Problem(400, message("No puzzle"), message("This position has no useful move."))
    cards = format_position(position, unseen)
    return _page(request, puzzle, code=kept_code(cards), cards=cards)


@require_safe
def near(request: HttpRequest) -> HttpResponse:
    """Codes for the script to choose among, a page at a time. A browser is sent to one of them."""
    theme = chosen(request.GET, "theme", ["", catalogue.EASY, *Habit])
    draw = usual_options(request).draw
    level = chosen_number(request.GET, "level", 9999) or _FIRST_RATING
    first = _ON_A_PAGE * ((chosen_number(request.GET, "page", 9999) or 1) - 1)
    found = catalogue.near(level, theme, draw).values_list("code", flat=True)
    codes = list(found[first:][:_ON_A_PAGE])
    if not codes and (not theme or theme in catalogue.themes_in(draw)):
        refill(draw)
    if "page" in request.GET:
        return JsonResponse({"codes": codes})
    return redirect("puzzle", random.choice(codes)) if codes else redirect("puzzles")


def _stored_page(request: HttpRequest, stored: StoredPuzzle, **context: Any) -> HttpResponse:
    lesson = THEMES[Habit(stored.theme)]
    return _page(request, stored.puzzle, code=stored.code, stored=stored, lesson=lesson, **context)


def _page(request: HttpRequest, puzzle: Puzzle, **context: Any) -> HttpResponse:
    """The day's five, and whatever comes next, are in the puzzle's draw unless another is asked."""
    own_draw = usual_options(request).draw if "draw" in request.GET else puzzle.position.draw
    draw = context.setdefault("in_draw", own_draw)
    five, in_store = catalogue.five_for(today_for(request), draw), catalogue.themes_in(draw)
    context |= page_content.question(puzzle) | {
        "five": five,
        "other_draws": [other for other in DRAWS if other != draw],
        "lessons": {key: lesson for key, lesson in THEMES.items() if key in in_store},
        "choices": sorted(page_content.choices(puzzle)),
    }
    if "line" in request.GET:
        played = _played(request, puzzle)
        frames = page_content.frames(puzzle, played)
        context |= viewer_context(_Listed(frames), request.GET) | {
            "is_answered": True,
            "played": played,
            "is_right": played and puzzle.is_right(played.chance),
            "choices": page_content.choices(puzzle, played),
            "frames": [frame.for_script() for frame in frames],
        }
    template = "puzzles/puzzle.html" if is_htmx(request) else "puzzles/page.html"
    return render(request, template, context)


def _played(request: HttpRequest, puzzle: Puzzle) -> Option | None:
    """None for an empty line, which asks for the answer."""
    line = answer_in(request.GET["line"], puzzle.position, puzzle.seen)
    if not line:
        return None
    return listed_option(puzzle, line) or search_queue.run(
        request, lambda _: other_option(puzzle, line)
    )


class _Listed:
    def __init__(self, frames: list[Frame]) -> None:
        self._frames, self.last_step = frames, len(frames) - 1

    def frame(self, step: int) -> Frame:
        return self._frames[step]
