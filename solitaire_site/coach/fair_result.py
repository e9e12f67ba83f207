"""The result card's line on how the fair player did with the same cards."""

from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from game import DECK, Deal, count_moves
from game.messages import message, plural
from game.seen import seen_in
from game.variants import Variant
from solitaire_site.coach import search_queue
from solitaire_site.coach.solutions import stored_variant
from solitaire_site.common.words import spoken
from solitaire_site.play.knowledge import is_open
from solitaire_site.play.sealed_game import posted_game
from solitaire_site.play.state import GameState
from solver.coach import autoplay


# Like a move, this is allowed by the sealed game, and not by any cookie.
@csrf_exempt
@require_POST
def fair_result(request: HttpRequest) -> HttpResponse:
    """It says nothing where that would be a hint, or when it is busy. A win has its moves in the
    header `Coach-Moves`, and a loss has 0."""
    state = posted_game(request)
    game = state.game
    if not game.has_begun or (game.can_go_on and not _is_win_in_sight(state)):
        return HttpResponse()
    stored = stored_variant(state)
    try:
        moves = (stored and stored.fair_moves) or search_queue.run(
            request, lambda _: _moves_to_win(game.deal, game.options.variant)
        )
    except search_queue.Busy:
        return HttpResponse()
    words = message("Playing these cards without peeking, the coach lost.")
    if moves:
        words = plural(
            "Playing these cards without peeking, the coach won in %(count)s move.",
            "Playing these cards without peeking, the coach won in %(count)s moves.",
            moves,
        )
    headers = {"Coach-Moves": str(moves or 0), "Content-Type": "text/plain; charset=utf-8"}
    return HttpResponse(spoken(words), headers=headers)


def _is_win_in_sight(state: GameState) -> bool:
    """No column hides a card, and the browser may know the stock or has seen all of it."""
    position = state.game.position
    if any(column.hidden for column in position.columns):
        return False
    return is_open(state) or len(seen_in(position)) == len(DECK)


@lru_cache(maxsize=64)
def _moves_to_win(deal: Deal, variant: Variant) -> int | None:
    played = autoplay(deal, variant.draw, variant.passes)
    return count_moves(played.line) if played.won else None
