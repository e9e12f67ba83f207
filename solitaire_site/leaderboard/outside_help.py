"""Help with a position that was brought to the coach, and the ranked attempts that it is from."""

from collections.abc import Set
from contextlib import suppress

from django.core.cache import cache
from django.db import transaction

from game import Card, Position, format_deal, parse_deal
from solitaire_site.common import clock
from solitaire_site.common.outages import CACHE_DOWN
from solitaire_site.leaderboard.access import ranking_dailies
from solitaire_site.leaderboard.likeness import columns_key, comes_from
from solitaire_site.leaderboard.models import Attempt, Unranked, deal_key
from solitaire_site.play.state import GameState
from solitaire_site.players.models import Player

# A shuffle that was left unfinished stays open for good, so only the latest are compared.
_SHUFFLES_COMPARED = 100
_UNTOUCHED_KEPT, _UNTOUCHED_SECONDS = 5, 24 * 3600


def note_untouched(state: GameState) -> None:
    """A ranked shuffle has no attempt before its first move, so the cache holds its cards."""
    cards = format_deal(state.game.deal)
    others = [one for one in _untouched(state.account) if one != cards]
    with suppress(*CACHE_DOWN):
        cache.set(
            f"untouched:{state.account}", [cards, *others][:_UNTOUCHED_KEPT], _UNTOUCHED_SECONDS
        )


def attempts_at(player: Player, position: Position, unseen: Set[Card]) -> list[Attempt]:
    """Those that can still rank. One that has not been begun is unsaved."""
    theirs = Attempt.objects.filter(player=player).defer("actions")
    shuffles = theirs.filter(is_over=False, unranked="").exclude(cards="").order_by("-id")
    deals = [(parse_deal(attempt.cards), attempt) for attempt in shuffles[:_SHUFFLES_COMPARED]]
    on_offer = [*_untouched(player.browser_key), *(daily.cards for daily in ranking_dailies())]
    for deal in map(parse_deal, on_offer):
        key = deal_key(deal)
        unplayed = Attempt(player=player, deal_key=key, started_ms=clock.now_ms())
        deals.append((deal, theirs.filter(deal_key=key).first() or unplayed))
    columns = columns_key(position)
    return [
        attempt
        for deal, attempt in deals
        if attempt.is_open
        and (attempt.columns_key == columns or comes_from(deal, position, unseen))
    ]


@transaction.atomic
def note_help_with(player: Player, position: Position, unseen: Set[Card]) -> None:
    if Player.objects.locked(player.pk):
        for attempt in attempts_at(player, position, unseen):
            attempt.unranked = Unranked.ASSISTED
            attempt.save()


def _untouched(account: str) -> list[str]:
    try:
        return list(cache.get(f"untouched:{account}", []))
    except CACHE_DOWN:
        return []
