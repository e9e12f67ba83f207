"""The review page, which plays solutions too. A request carries all it needs; nothing is stored."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST

from game import count_moves
from game.messages import message
from solitaire_site.coach import search_queue
from solitaire_site.coach.frames import Frames, SolutionFrames, chunk_response, viewer_context
from solitaire_site.coach.guards import NOT_YET, answering_when_busy, subject_of, with_studied_game
from solitaire_site.coach.rank_question import RANK_WARNING
from solitaire_site.coach.report import Report
from solitaire_site.coach.saved_review import pack_review, unpack_review
from solitaire_site.coach.search_queue import Busy
from solitaire_site.coach.solutions import daily_solution
from solitaire_site.coach.study import given_up, marked, secret_day, studied_keys, why_closed
from solitaire_site.coach.timeline import timeline
from solitaire_site.common.problems import is_htmx, problem
from solitaire_site.leaderboard import referee
from solitaire_site.leaderboard.owners import game_at_stake
from solitaire_site.play.options import dotted, options_label
from solitaire_site.play.page import deal_name
from solitaire_site.play.sealed_game import posted_game, seal
from solitaire_site.play.state import GameState
from solver.coach.review import Review, Stage, review

# Short, so that findings show as they come and other players' hints get their turn.
_SLICE_SECONDS, _SLICE_PLACES = 0.1, 3


# Like a move, these are allowed by the sealed game, and not by any cookie.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def review_page(request: HttpRequest) -> HttpResponse:
    """After a GET the script posts the game, from the tab's history or the browser's storage."""
    if request.method != "POST":
        return render(request, "coach/review.html")
    return _recent_game(request) if request.POST.get("recent") else _review(request)


@csrf_exempt
@require_POST
@with_studied_game
def review_frames(request: HttpRequest, state: GameState) -> HttpResponse:
    found = unpack_review(state.game, request.POST.get("findings", ""))
    frames = _frames(request, state, found) if found and found.stage is Stage.DONE else None
    if frames is None:
        why = message("This review has expired. Reload the page.")
        return problem(request, 400, message("No review"), why)
    return chunk_response(frames, request.POST, "stretch")


@with_studied_game
def _review(request: HttpRequest, state: GameState) -> HttpResponse:
    found = unpack_review(state.game, request.POST.get("findings", ""))
    if found is None:
        return _begun(request, state)
    if found.stage is not Stage.DONE:
        found = _worked_on(request, state, found)
    return _page(request, state, found)


@answering_when_busy
def _recent_game(request: HttpRequest) -> HttpResponse:
    """A game that the statistics link to. No table is there to ask first, or to mark it."""
    state = given_up(posted_game(request))
    if why := why_closed(request, state, "review"):
        return problem(request, 403, NOT_YET, why)
    if not request.POST.get("sure") and referee.help_costs_a_rank(game_at_stake(request, state)):
        return render(request, "coach/question.html", {"warning": RANK_WARNING})
    return _begun(request, marked(state), studied=" ".join(studied_keys(state)))


def _begun(request: HttpRequest, state: GameState, **context: Any) -> HttpResponse:
    referee.note_help(game_at_stake(request, state))
    found = Review(solution=daily_solution(state))
    try:
        found = _worked_on(request, state, found, is_brief=True)
    except Busy:
        # The page comes all the same. Its script then asks again, and says why it waits.
        if is_htmx(request):
            raise
    return _page(request, state, found, **context)


def _worked_on(
    request: HttpRequest, state: GameState, so_far: Review, *, is_brief: bool = False
) -> Review:
    # Without a script every slice costs a press of a button, so it is as long as may be.
    is_brief = is_brief or is_htmx(request)
    found = search_queue.run(
        request,
        lambda left: review(state.game, so_far, seconds=_SLICE_SECONDS if is_brief else left),
        places=_SLICE_PLACES,
    )
    # The browser carries the findings, and can read them.
    return replace(found, solution=()) if found.solution and secret_day(state) else found


def _frames(request: HttpRequest, state: GameState, found: Review) -> Frames | None:
    if subject_of(request) == "review":
        return Report(state, found).frames
    return SolutionFrames(state.game, found.solution) if found.solution else None


def _page(request: HttpRequest, state: GameState, found: Review, **context: Any) -> HttpResponse:
    game, subject, report = state.game, subject_of(request), Report(state, found)
    context |= {
        "state": state,
        "sealed": seal(state),
        "findings": pack_review(game, found),
        "subject": subject,
        "report": report,
        "is_located": found.stage is not Stage.LOCATING,
        "about": dotted(message("Review"), deal_name(state), options_label(game.options)),
        "solution_moves": count_moves(found.solution),
        "may_see_solution": not why_closed(request, state, "solution"),
    }
    frames: Frames = report.frames
    if subject == "review":
        first_step = report.first_step
        context["timeline"] = timeline(report.findings, frames.last_step)
    else:
        first_step, frames = 0, SolutionFrames(game, found.solution if report.is_done else ())
    # A step that is asked for is one of the frames that were on show.
    asked = request.POST if report.is_done and "show" not in request.POST else {}
    context |= viewer_context(frames, asked, first_step) | {"is_waiting": not report.is_done}
    template = "coach/review_body.html" if is_htmx(request) else "coach/review.html"
    return render(request, template, context)
