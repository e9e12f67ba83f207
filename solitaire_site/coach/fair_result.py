"""The result card's line on how the fair player did with the same cards."""

from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from game import DECK, Deal, count_moves
from game.messages import Message, message, plural
from game.scoring import vegas_dollars
from game.seen import seen_in
from game.variants import Variant
from solitaire_site.coach import rests, search_queue
from solitaire_site.coach.solutions import stored_variant
from solitaire_site.common.words import spoken
from solitaire_site.play.knowledge import is_open
from solitaire_site.play.sealed_game import posted_game
from solitaire_site.play.speech import money
from solitaire_site.play.state import GameState
from solver.coach import Aim, autoplay
from solver.coach.money import aim_of


# Like a move, this is allowed by the sealed game, and not by any cookie.
@csrf_exempt
@require_POST
def fair_result(request: HttpRequest) -> HttpResponse:
    """It says nothing where that would be a hint, or when it is busy. The header `Coach-Moves` has
    the moves of a win or 0, and in Vegas `Coach-Dollars` has the score."""
    state = posted_game(request)
    game = state.game
    is_vegas = aim_of(game) is Aim.CARDS
    # Most Vegas games stop at a dead end that could be undone, and are left there.
    is_over = not game.can_go_on or (is_vegas and bool(game.ending) and is_open(state))
    if not game.has_begun or not (is_over or _is_win_in_sight(state)):
        return HttpResponse()
    stored = None if is_vegas else stored_variant(state)
    moves, cards = (stored and stored.fair_moves) or 0, len(DECK)
    if not moves:
        # A whole game takes as long as dozens of hints.
        if rests.is_crowded():
            return HttpResponse()
        try:
            moves, cards = search_queue.run(
                request, lambda _: _played(game.deal, game.options.variant, aim_of(game))
            )
        except search_queue.Busy:
            return HttpResponse()
    headers = {"Coach-Moves": str(moves), "Content-Type": "text/plain; charset=utf-8"}
    if is_vegas:
        headers["Coach-Dollars"] = str(vegas_dollars(cards))
    return HttpResponse(spoken(_words(moves, cards, is_vegas=is_vegas)), headers=headers)


def _words(moves: int, cards: int, *, is_vegas: bool) -> Message:
    if moves:
        return plural(
            "Playing these cards without peeking, the coach won in %(count)s move.",
            "Playing these cards without peeking, the coach won in %(count)s moves.",
            moves,
        )
    if is_vegas:
        return plural(
            "Without peeking, the coach brought %(count)s of these cards home, for %(amount)s.",
            "Without peeking, the coach brought %(count)s of these cards home, for %(amount)s.",
            cards,
            amount=money(vegas_dollars(cards)),
        )
    return message("Playing these cards without peeking, the coach lost.")


def _is_win_in_sight(state: GameState) -> bool:
    """No column hides a card, and the browser may know the stock or has seen all of it."""
    position = state.game.position
    if any(column.hidden for column in position.columns):
        return False
    return is_open(state) or len(seen_in(position)) == len(DECK)


@lru_cache(maxsize=64)
def _played(deal: Deal, variant: Variant, aim: Aim) -> tuple[int, int]:
    """The moves of its win or 0, and its cards home."""
    played = autoplay(deal, variant.draw, variant.passes, aim=aim)
    return count_moves(played.line) if played.won else 0, played.cards_home
