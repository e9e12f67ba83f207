"""Whose game it is. A player's number does not say: a restored database gives it out again."""

from django.conf import settings
from django.http import HttpRequest

from solitaire_site.common import clock
from solitaire_site.common.outages import DATABASE_DOWN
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


def is_ownerless(state: GameState) -> bool:
    """Whether it was dealt to a guest, or to an account that is gone."""
    return not (state.player and is_owner(Player.objects.filter(pk=state.player).first(), state))


def locked_owner(state: GameState) -> Player | None:
    player = Player.objects.locked(state.player or 0)
    return player if is_owner(player, state) else None


def account_of(state: GameState) -> str:
    """The key to seal in a later game with these cards, whose own deal would prove nothing."""
    if state.account:
        return state.account
    player = Player.objects.filter(pk=state.player or 0).first()
    return player.browser_key if player and is_owner(player, state) else _NOBODY


def game_at_stake(request: HttpRequest, state: GameState) -> GameState:
    """The game that help counts against. For a guest's daily, the one that Restart would give."""
    try:
        player = None if state.player else newcomer(request, state)
    except DATABASE_DOWN:
        player = None
    if player is None:
        return state
    fresh, is_assisted = (
        state.dealt_again().dealt_to(player),
        state.assisted and state.game.can_go_on,
    )
    return fresh._replace(restarted=False, link_taken=False, assisted=is_assisted)


def newcomer(request: HttpRequest, state: GameState) -> Player | None:
    """The player who has signed in since this daily was dealt to a guest, while it can rank."""
    has_session = settings.SESSION_COOKIE_NAME in request.COOKIES
    if not has_session or not state.day or is_over_everywhere(state.day, clock.now()):
        return None
    return request.user if isinstance(request.user, Player) else None
