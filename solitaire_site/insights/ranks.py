"""A summary tells better moves, so it waits while its cards can still rank."""

from django.db import transaction
from django.http import HttpRequest

from solitaire_site.leaderboard.access import day_of, is_ranking, open_attempt
from solitaire_site.leaderboard.models import Attempt, Unranked, deal_key
from solitaire_site.leaderboard.owners import locked_owner
from solitaire_site.play.state import GameState


@transaction.atomic
def close_attempt(state: GameState) -> None:
    """Its browser has replaced the game, which the server had not heard of. Others stay open."""
    if player := locked_owner(state):
        key = deal_key(state.game.deal)
        mine = Attempt.objects.filter(player=player, deal_key=key, game_id=state.id)
        mine.filter(is_over=False, unranked="").update(unranked=Unranked.GAVE_UP)


def may_still_rank(request: HttpRequest, state: GameState) -> bool:
    """For the game's player, or for whoever has signed in since. A guest's needs no query."""
    if state.player and (not state.day or is_ranking(state.day)):
        theirs = Attempt.objects.filter(player=state.player, deal_key=deal_key(state.game.deal))
        if theirs.filter(is_over=False, unranked="").exists():
            return True
    day = day_of(state) if request.user.is_authenticated else None
    return bool(day and open_attempt(request, day))
