"""The rank beside the table and on the result card. Both load after the move that they follow."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from game import Scoring, Status
from game.messages import message, sentences
from solitaire_site.common import clock
from solitaire_site.common.outages import DATABASE_DOWN
from solitaire_site.leaderboard import owners, ranking, referee
from solitaire_site.leaderboard.access import open_attempt
from solitaire_site.leaderboard.entries import is_listed
from solitaire_site.leaderboard.models import Attempt, Result, Unranked, deal_key, why_unranked
from solitaire_site.leaderboard.selection import Selection
from solitaire_site.play.sealed_game import posted_game
from solitaire_site.play.state import GameState, Kind

_ANOTHER_ACCOUNTS = message("This game was dealt to another account, and does not count for yours.")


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
    """Chosen passes have no leaderboard. A guest is told too, since signing in would not help."""
    attempt = open_attempt(request, state.day) if state.day else None
    warning = message("A move here uses up your ranked attempt at this date.")
    is_at_stake = attempt and not attempt.is_begun and state.game.can_go_on
    return sentences(why_unranked(Unranked.PASSES), warning if is_at_stake else "")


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
    if state.player is None:
        return {"why": why_unranked(Unranked.GUEST)}
    if not owners.is_owner(request.user, state):
        return {"why": _ANOTHER_ACCOUNTS}
    reason = _reason(request, state, result)
    is_practice = result and result.day and is_listed(result) and reason != Unranked.SUSPENDED
    is_in_points = game.options.scoring is Scoring.POINTS
    return {
        "why": why_unranked(reason) if reason else "",
        "result": result,
        "is_practice": is_practice,
        "score_differs": result and not (is_in_points and result.score == game.score),
        "is_lost": game.status is Status.LOST,
        "can_go_on": game.can_go_on,
    }


def _reason(request: HttpRequest, state: GameState, result: Result | None) -> str:
    if getattr(request.user, "is_suspended", False):
        return Unranked.SUSPENDED
    if result:
        return result.unranked or state.unranked
    if reason := referee.plain_reason(state, clock.now_ms()):
        return reason
    first = Attempt.objects.filter(player=state.player, deal_key=deal_key(state.game.deal))
    attempt = first.defer("actions").first()
    return referee.attempt_reason(state, attempt) if attempt else ""
