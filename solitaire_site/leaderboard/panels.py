"""The rank beside the table and on the result card. Both load after the move that they follow."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from game import Scoring, Status
from solitaire_site import clock
from solitaire_site.leaderboard import ranking, referee
from solitaire_site.leaderboard.access import remember_finish
from solitaire_site.leaderboard.models import Attempt, Result, deal_key
from solitaire_site.leaderboard.reasons import Unranked, why_unranked
from solitaire_site.leaderboard.selection import Selection
from solitaire_site.play.sealing import UnreadableGame, unseal
from solitaire_site.play.sitting import Kind, Sitting
from solitaire_site.problems import problem


# As with a move, the sealed game gives the right to what this may write, and no cookie does.
@csrf_exempt
@require_POST
def panel(request: HttpRequest, template: str) -> HttpResponse:
    try:
        sitting = unseal(request.POST.get("game", ""))
    except UnreadableGame as error:
        return problem(request, 400, "Unreadable game", str(error))
    is_final, is_daily = referee.is_final(sitting.game), sitting.kind is Kind.DAILY
    result = _result_of(sitting) if sitting.player and is_final else None
    selection = Selection("daily" if is_daily else "scores", sitting.game.options, sitting.day)
    board = selection.board
    standing = ranking.standing(board, request.user.pk)
    context = {
        "sitting": sitting,
        "selection": selection,
        "measure": board.measure,
        "players": ranking.size(board),
        "standing": standing,
        "rows": standing.rows if standing else ranking.top(board, 3),
        **_about_this_game(request, sitting, result),
    }
    response = render(request, template, context)
    if is_daily and is_final and sitting.day and not request.user.is_authenticated:
        remember_finish(request, response, sitting.day)
    return response


def _result_of(sitting: Sitting) -> Result | None:
    stored = Result.objects.filter(game_id=sitting.id)
    if result := stored.first():
        return result
    referee.catch_up(sitting)
    return stored.first()


def _about_this_game(
    request: HttpRequest, sitting: Sitting, result: Result | None
) -> dict[str, Any]:
    game = sitting.game
    if not request.user.is_authenticated:
        return {}
    if sitting.player is None:
        return {"why": why_unranked(Unranked.GUEST)}
    if sitting.player != request.user.pk:
        return {"why": "This game was dealt to another account, and does not count for yours."}
    reason = _reason(request, sitting, result)
    is_in_points = game.options.scoring is Scoring.POINTS
    return {
        "why": why_unranked(reason) if reason else "",
        "result": result,
        "is_practice": reason and result and result.won and result.day,
        "score_differs": result and not (is_in_points and result.score == game.score),
        "is_lost": game.status is Status.LOST,
        "can_go_on": not referee.is_final(game),
    }


def _reason(request: HttpRequest, sitting: Sitting, result: Result | None) -> str:
    if getattr(request.user, "is_suspended", False):
        return Unranked.SUSPENDED
    if result:
        return result.unranked or sitting.unranked
    if reason := referee.plain_reason(sitting, clock.now_ms()):
        return reason
    first = Attempt.objects.filter(player=sitting.player, deal_key=deal_key(sitting.game.deal))
    attempt = first.defer("trail").first()
    return referee.attempt_reason(sitting, attempt) if attempt else ""
