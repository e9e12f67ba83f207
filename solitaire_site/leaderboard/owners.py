"""Whose game it is. A player's number does not say: a restored database gives it out again."""

from django.conf import settings
from django.http import HttpRequest

from solitaire_site.common import clock
from solitaire_site.daily.dates import is_over_everywhere
from solitaire_site.play.state import GameState
from solitaire_site.players.models import Player

_NOBODY = "gone"


def is_owner(player: object, state: GameState) -> bool:
    if not isinstance(player, Player) or player.pk != state.player:
        return False
    if state.account:
        return state.account == player.browser_key
    # The first release sealed only the number. Whoever got it later joined after the deal.
    return int(player.joined.timestamp() * 1000) <= state.dealt_ms


def locked_owner(state: GameState) -> Player | None:
    player = Player.objects.locked(state.player or 0)
    return player if is_owner(player, state) else None


def account_of(state: GameState) -> str:
    """The key to seal in a later game with these cards, whose own deal would prove nothing."""
    if state.account:
        return state.account
    player = Player.objects.filter(pk=state.player or 0).first()
    return player.browser_key if player and is_owner(player, state) else _NOBODY


def newcomer(request: HttpRequest, state: GameState) -> Player | None:
    """The player who has signed in since this daily was dealt to a guest, while it can rank."""
    has_session = settings.SESSION_COOKIE_NAME in request.COOKIES
    if not has_session or not state.day or is_over_everywhere(state.day, clock.now()):
        return None
    return request.user if isinstance(request.user, Player) else None
