"""The result card's line on how the fair player did with the same cards."""

from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from game import Deal, count_moves
from game.messages import message, plural
from game.variants import Variant
from solitaire_site.coach import search_queue
from solitaire_site.coach.solutions import stored_variant
from solitaire_site.common.words import shown
from solitaire_site.play.sealed_game import posted_game
from solver.coach import autoplay


# Like a move, this is allowed by the sealed game, and not by any cookie.
@csrf_exempt
@require_POST
def fair_result(request: HttpRequest) -> HttpResponse:
    """It says nothing of a game that can go on, where it would be a hint, or when it is busy."""
    state = posted_game(request)
    game = state.game
    if game.can_go_on or not game.has_begun:
        return HttpResponse()
    stored = stored_variant(state)
    try:
        moves = (stored and stored.fair_moves) or search_queue.run(
            request, lambda _: _moves_to_win(game.deal, game.options.variant)
        )
    except search_queue.Busy:
        return HttpResponse()
    if not moves:
        return HttpResponse(shown(message("Playing these cards without peeking, the coach lost.")))
    won = plural(
        "Playing these cards without peeking, the coach won in %(count)s move.",
        "Playing these cards without peeking, the coach won in %(count)s moves.",
        moves,
    )
    return HttpResponse(shown(won))


@lru_cache(maxsize=64)
def _moves_to_win(deal: Deal, variant: Variant) -> int | None:
    played = autoplay(deal, variant.draw, variant.passes)
    return count_moves(played.line) if played.won else None
