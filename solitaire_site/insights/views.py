"""Your play, which a script draws from the browser's summaries, and the making of a summary."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from game.messages import message
from game.variants import DRAWS, variant_of
from solitaire_site.common.outages import DATABASE_DOWN
from solitaire_site.common.problems import Problem
from solitaire_site.insights import ranks, spare_time
from solitaire_site.insights.summaries import as_kept
from solitaire_site.lessons.path import lesson_for
from solitaire_site.play.sealed_game import posted_game
from solitaire_site.puzzles.catalogue import first_puzzles
from solitaire_site.puzzles.themes import THEMES
from solver.coach import aim_of
from solver.coach.summary import summary_in_slices

_RETRY_WHILE_RANKING_SECONDS = 120


@require_safe
def insights_page(request: HttpRequest) -> HttpResponse:
    habits = [(habit, words, lesson_for(habit)) for habit, words in THEMES.items()]
    with_puzzles = {puzzle["theme"] for puzzle in first_puzzles()}
    context = {
        "habits": habits,
        "with_puzzles": with_puzzles,
        "draws": list(map(variant_of, DRAWS)),
    }
    return render(request, "insights/page.html", context)


# Like a move, this is allowed by the sealed game, and not by any cookie.
@csrf_exempt
@require_POST
def summary_of_game(request: HttpRequest) -> HttpResponse:
    """Nothing is stored, and the game is not marked as studied."""
    try:
        with spare_time.taking_the_turn():
            return _summary(request)
    except spare_time.NotNow as not_now:
        return _later("busy", not_now.retry_seconds)
    except DATABASE_DOWN:
        return _later("ranking", _RETRY_WHILE_RANKING_SECONDS)  # for all that can be told
    except spare_time.TooLong:
        raise _refusal(message("This game is too long to be summed up.")) from None


def _summary(request: HttpRequest) -> HttpResponse:
    state = posted_game(request)
    game = state.game
    if game.can_go_on:
        # A game that was replaced has no ending, and only its browser knows that it is over.
        if not request.POST.get("over"):
            raise _refusal(message("The review opens when the game is over."))
        if state.player:
            ranks.close_attempt(state)
    if ranks.may_still_rank(request, state):
        return _later("ranking", _RETRY_WHILE_RANKING_SECONDS)
    summary = spare_time.finish(summary_in_slices(game, aim_of(game), hinted=state.hinted))
    return JsonResponse(as_kept(state, summary))


def _later(reason: str, seconds: int) -> HttpResponse:
    headers = {"Retry-After": str(seconds)}
    return JsonResponse({"reason": reason}, status=202, headers=headers)


def _refusal(words: str) -> Problem:
    return Problem(400, message("No review"), words)
