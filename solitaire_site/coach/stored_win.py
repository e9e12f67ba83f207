"""A player's own win as a sealed game, so that a device which did not play it can review it."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.messages import message
from solitaire_site.common.problems import problem
from solitaire_site.leaderboard.models import Result, Unranked
from solitaire_site.play.sealed_game import seal
from solitaire_site.play.state import GameState, Kind


@require_safe
@never_cache
def stored_win(request: HttpRequest) -> HttpResponse:
    game_id, player = request.GET.get("game", ""), request.user.pk
    wins = Result.objects.filter(player=player, won=True)
    result = wins.filter(game_id=game_id).first() if player and game_id.isalnum() else None
    if result is None:
        words = message("Your account does not hold the moves of that game.")
        return problem(request, 404, message("No such game"), words)
    ended_ms = int(result.finished.timestamp() * 1000)
    state = GameState(
        result.replayed(),
        result.game_id,
        Kind(result.kind),
        dealt_ms=ended_ms - result.ms,
        started_ms=ended_ms - result.ms,
        answered_ms=ended_ms,
        day=result.day,
        par=result.par,
        assisted=result.unranked == Unranked.ASSISTED,
        unranked=result.unranked,
    )
    return HttpResponse(seal(state.dealt_to(request.user)), content_type="text/plain")
