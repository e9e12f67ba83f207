"""The review page. Each request carries the game and the review so far; nothing is stored."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST

from game import parse_line
from solitaire_site.coach import search_queue
from solitaire_site.coach.guards import with_studied_game
from solitaire_site.coach.report import FRAMES_IN_A_CHUNK, Report
from solitaire_site.coach.saved_review import pack_review, unpack_review
from solitaire_site.coach.timeline import timeline
from solitaire_site.coach.views import stored_variant
from solitaire_site.common.outages import DATABASE_DOWN
from solitaire_site.common.params import chosen_step
from solitaire_site.common.problems import is_htmx, problem
from solitaire_site.leaderboard import referee
from solitaire_site.play.board import board
from solitaire_site.play.options import fresh_deal_url, options_label
from solitaire_site.play.page import deal_name
from solitaire_site.play.state import GameState, Kind
from solver.coach.review import Review, Stage, review

# Short, so that progress shows and other players' hints get their turn.
_SLICE_SECONDS, _SLICE_PLACES = 0.1, 3
_DOING = {
    Stage.LOCATING: "Checking where it could be won…",
    Stage.MEASURING: "Looking for quicker ways to win…",
    Stage.JUDGING: "Shuffling the cards you had not seen…",
}


# Like a move, these are allowed by the sealed game, and not by any cookie.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def review_page(request: HttpRequest) -> HttpResponse:
    """After a reload the script posts the game again, from the tab's history."""
    return _review(request) if request.method == "POST" else render(request, "coach/review.html")


@csrf_exempt
@require_POST
@with_studied_game("review")
def review_frames(request: HttpRequest, state: GameState) -> HttpResponse:
    game = state.game
    chunk = chosen_step(request.POST, "stretch", game.depth // FRAMES_IN_A_CHUNK)
    found = unpack_review(game, request.POST.get("findings", ""))
    if found is None or found.stage is not Stage.DONE:
        return problem(request, 400, "No review", "This review has expired. Reload the page.")
    frames = Report(game, found).chunk(chunk)
    return JsonResponse({"frames": [frame._asdict() for frame in frames]})


@with_studied_game("review")
def _review(request: HttpRequest, state: GameState) -> HttpResponse:
    game = state.game
    found = unpack_review(game, request.POST.get("findings", ""))
    if found is None:
        referee.note_help(state)
        found = _first_review(state)
    # The page itself comes at once, and then asks for the work.
    if found.stage is not Stage.DONE and "findings" in request.POST:
        found = _worked_on(request, state, found)
    context: dict[str, Any] = {
        "state": state,
        "sealed": request.POST["game"],
        "findings": pack_review(game, found),
        "deal_name": deal_name(state),
        "options_label": options_label(game.options),
    }
    if found.stage is Stage.DONE:
        context |= _report(request, Report(game, found))
    else:
        context |= {
            "board": board(game.position),
            "doing": _DOING[found.stage],
            "percent": round(100 * found.progress),
        }
    template = "coach/review_body.html" if is_htmx(request) else "coach/review.html"
    return render(request, template, context)


def _first_review(state: GameState) -> Review:
    """A daily starts from its best line, so that the review agrees with the result card."""
    with suppress(*DATABASE_DOWN):
        if variant := stored_variant(state):
            return Review(line=parse_line(variant.best_line))
    return Review()


def _worked_on(request: HttpRequest, state: GameState, so_far: Review) -> Review:
    # Without a script every slice costs a press of a button, so it is as long as may be.
    is_brief = is_htmx(request)
    return search_queue.run(
        request,
        lambda left: review(state.game, so_far, seconds=_SLICE_SECONDS if is_brief else left),
        places=_SLICE_PLACES,
    )


def _report(request: HttpRequest, report: Report) -> dict[str, Any]:
    # A pressed button's `go` outranks the slider's `step`.
    name = "go" if "go" in request.POST else "step"
    step = chosen_step(request.POST, name, report.last_step, report.first_step_shown)
    return {
        "report": report,
        "trial": report.trial,
        "timeline": timeline(report),
        "next_deal": fresh_deal_url(Kind.WINNABLE, report.game.options),
        "step": step,
        "previous": max(step - 1, 0),
        "next": min(step + 1, report.last_step),
        "frame": report.frame(step),
        "chunk_size": FRAMES_IN_A_CHUNK,
    }
