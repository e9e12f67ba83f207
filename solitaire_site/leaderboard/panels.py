"""The rank beside the table and on the result card. Both load after the move that they follow."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from game import Scoring, Status
from game.messages import message, sentences
from solitaire_site.common.outages import DATABASE_DOWN
from solitaire_site.leaderboard import outside_help, owners, ranking, referee
from solitaire_site.leaderboard.access import day_of, open_attempt
from solitaire_site.leaderboard.entries import is_listed
from solitaire_site.leaderboard.models import Result, Unranked, why_unranked
from solitaire_site.leaderboard.selection import Selection
from solitaire_site.play.sealed_game import posted_game
from solitaire_site.play.state import GameState, Kind

_ANOTHER_ACCOUNTS = message("This game was dealt to another account, and does not count for yours.")
_STUDIED = message("Unranked: these cards were reviewed in this browser.")


# As with a move, the sealed game gives the right to what this may write, and no cookie does.
@csrf_exempt
@require_POST
def panel(request: HttpRequest, template: str) -> HttpResponse:
    state = posted_game(request)
    try:
        return _panel(request, template, state)
    except DATABASE_DOWN:
        if not state.player or state.game.can_go_on:
            raise
    # Without the request, whose user would need the database too.
    context = {"message": referee.RESULT_WAITS, "url": request.path}
    return HttpResponse(render_to_string("leaderboard/parts.html#waiting", context))


def _panel(request: HttpRequest, template: str, state: GameState) -> HttpResponse:
    is_over, is_daily = not state.game.can_go_on, state.kind is Kind.DAILY
    result = _result_of(state) if state.player and is_over else None
    if state.game.options.chosen_passes:
        # They have no leaderboard, and a guest has no rank to miss.
        if not request.user.is_authenticated:
            return HttpResponse()
        return render(request, "leaderboard/parts.html#no_rank", {"why": _no_rank(request, state)})
    selection = Selection("daily" if is_daily else "scores", state.game.options, state.day)
    leaderboard = selection.leaderboard
    standing = ranking.standing(leaderboard, request.user.pk)
    context = {
        "state": state,
        "selection": selection,
        "measure": leaderboard.measure,
        "players": ranking.size(leaderboard),
        "standing": standing,
        "rows": standing.rows if standing else ranking.top(leaderboard, 3),
        **_about_this_game(request, state, result),
    }
    return render(request, template, context)


def _no_rank(request: HttpRequest, state: GameState) -> str:
    return sentences(why_unranked(Unranked.PASSES), _warning(request, state))


def _result_of(state: GameState) -> Result | None:
    stored = Result.objects.filter(game_id=state.id)
    if result := stored.first():
        return result
    referee.catch_up(state)
    return stored.first()


def _about_this_game(
    request: HttpRequest, state: GameState, result: Result | None
) -> dict[str, Any]:
    game = state.game
    if not request.user.is_authenticated:
        return {}
    if not owners.is_owner(request.user, state):
        if not owners.is_ownerless(state):
            return {"why": _ANOTHER_ACCOUNTS}
        if not (referee.is_untouched(state) and owners.newcomer(request, state)):
            return {"why": sentences(why_unranked(Unranked.GUEST), _warning(request, state))}
        state = state.dealt_to(request.user)
    reason = _reason(request, state, result)
    if not reason and not state.day and referee.is_untouched(state):
        outside_help.note_untouched(state)
    why = why_unranked(reason) if reason else ""
    if _is_studied(request, state) and reason in ("", Unranked.ASSISTED):
        why = _STUDIED
    is_practice = result and result.day and is_listed(result) and reason != Unranked.SUSPENDED
    is_in_points = game.options.scoring is Scoring.POINTS
    return {
        "why": why and sentences(why, _warning(request, state)),
        "result": result,
        "is_practice": is_practice,
        "score_differs": result and not (is_in_points and result.score == game.score),
        "moves_differ": result and result.moves_made != game.moves,
        "is_lost": game.status is Status.LOST,
        "can_go_on": game.can_go_on,
    }


def _reason(request: HttpRequest, state: GameState, result: Result | None) -> str:
    if getattr(request.user, "is_suspended", False):
        return Unranked.SUSPENDED
    return (result.unranked or state.unranked) if result else referee.reason_ahead(state)


def _is_studied(request: HttpRequest, state: GameState) -> bool:
    """Only the browser knows. It sends the action `studied` once the game has begun."""
    return "studied" in request.POST and state.game.status is Status.PLAYING


def _warning(request: HttpRequest, state: GameState) -> str:
    """For an unranked game, if a move in it would cost a rank that can still be had elsewhere."""
    day = day_of(state) if state.game.can_go_on and request.user.is_authenticated else None
    attempt = open_attempt(request, day) if day else None
    if not attempt or not (owners.is_owner(request.user, state) if state.player else state.day):
        return ""
    is_harmless = attempt.is_begun and state.day and not _is_studied(request, state)
    return "" if is_harmless else message("A move here uses up your ranked attempt at this date.")
