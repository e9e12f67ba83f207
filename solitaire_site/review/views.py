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
from solitaire_site.coach.search_queue import Busy
from solitaire_site.coach.solutions import daily_solution
from solitaire_site.coach.study import given_up, marked, secret_day, studied_keys, why_closed
from solitaire_site.common.problems import is_htmx, problem
from solitaire_site.leaderboard import referee
from solitaire_site.leaderboard.owners import game_at_stake
from solitaire_site.play.board import board
from solitaire_site.play.options import dotted, options_label
from solitaire_site.play.page import deal_name
from solitaire_site.play.sealed_game import posted_game, seal
from solitaire_site.play.state import GameState
from solitaire_site.review.chart import chart
from solitaire_site.review.details import Details
from solitaire_site.review.frames import GameFrames
from solitaire_site.review.moment import moment_of
from solitaire_site.review.question import question
from solitaire_site.review.saved_review import pack_review, unpack_review
from solver.coach import Aim
from solver.coach.findings import Findings
from solver.coach.money import aim_of
from solver.coach.review import Review, Stage, review

# Short, so that findings show as they come and other players' hints get their turn.
_SLICE_SECONDS, _SLICE_PLACES = 0.1, 3


# Like a move, these are allowed by the sealed game, and not by any cookie.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def review_page(request: HttpRequest) -> HttpResponse:
    """After a GET the script posts the game, from the tab's history or the browser's storage."""
    if request.method != "POST":
        return render(request, "review/page.html")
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
        return render(request, "review/question.html", {"warning": RANK_WARNING})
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
        lambda left: review(
            state.game,
            so_far,
            seconds=_SLICE_SECONDS if is_brief else left,
            aim=aim_of(state.game),
            hinted=state.hinted,
        ),
        places=_SLICE_PLACES,
    )
    # The browser carries the findings, and can read them.
    return replace(found, solution=()) if found.solution and secret_day(state) else found


def _frames(request: HttpRequest, state: GameState, found: Review) -> Frames | None:
    if subject_of(request) == "review":
        return GameFrames(Findings(state.game, found, aim_of(state.game)))
    return SolutionFrames(state.game, found.solution) if found.solution else None


def _page(request: HttpRequest, state: GameState, found: Review, **context: Any) -> HttpResponse:
    game, form = state.game, request.POST
    is_whole_game = (form.get("show") or form.get("subject")) == "game"
    context |= {
        "state": state,
        "sealed": seal(state),
        "findings": pack_review(game, found),
        "subject": "game" if is_whole_game else subject_of(request),
        "about": dotted(message("Review"), deal_name(state), options_label(game.options)),
    }
    if found.stage is Stage.DONE:
        context |= _finished(request, state, found, context["subject"])
    else:
        progress = round(95 * found.judged / max(game.depth, 1))
        context |= {"progress": progress, "board": board(game.position)}
    return render(request, "review/body.html" if is_htmx(request) else "review/page.html", context)


def _finished(
    request: HttpRequest, state: GameState, found: Review, subject: str
) -> dict[str, Any]:
    findings = Findings(state.game, found, aim_of(state.game))
    frames = GameFrames(findings)
    details = Details(state, findings, frames)
    context = {
        "is_done": True,
        "details": details,
        "fate": findings.fate,
        "is_for_cards": findings.aim is Aim.CARDS,
        "solution_moves": count_moves(found.solution),
        "may_see_solution": not why_closed(request, state, "solution"),
    }
    # A step that is asked for is one of the frames that were on show.
    asked = {} if "show" in request.POST else request.POST
    if subject == "solution":
        return context | viewer_context(SolutionFrames(state.game, found.solution), asked)
    moment = moment_of(findings, frames)
    if subject == "game":
        context |= viewer_context(frames, asked, moment.step)
        return context | {"chart": chart(findings, frames)}
    context |= moment._asdict()
    return context | (question(request, findings, frames, moment.mistake) if moment.mistake else {})
