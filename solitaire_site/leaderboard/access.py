"""Who may see a daily's cards or solution, and the open attempt that may stand in the way."""

from datetime import date
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse

from game import Deal, IllegalMove, Options, Position, format_deal
from game.binary_format import OPTIONS_BY_NUMBER
from game.messages import Message, message
from solitaire_site.common import clock
from solitaire_site.common.outages import DATABASE_DOWN
from solitaire_site.daily import dates
from solitaire_site.daily.models import DailyDeal
from solitaire_site.leaderboard.likeness import comes_from
from solitaire_site.leaderboard.models import Attempt, Unranked, deal_key
from solitaire_site.play.knowledge import is_open
from solitaire_site.play.options import options_label, options_query
from solitaire_site.play.state import GameState, Kind
from solitaire_site.play.update import Notice, Offer, TableUpdate
from solitaire_site.players.models import Player
from solitaire_site.sharing import actions as sharing

NOT_DURING_AN_OUTAGE = message("That needs the site’s database, which is down. Try again soon.")


class OpenAttempt(NamedTuple):
    """A signed-in player could still rank on this date."""

    day: date
    is_begun: bool
    options: Options | None = None  # the first release did not store them

    @property
    def words(self) -> Message:
        day = dates.in_words(self.day)
        if not self.is_begun:
            return message(
                "You have yet to play your ranked attempt at %(date)s. Play it, or give it up.",
                date=day,
            )
        if self.options is None:
            return message(
                "Your ranked attempt at %(date)s is still open. Finish it, or give it up.", date=day
            )
        # Translators: `options` is such as "Draw 1 · Classic".
        return message(
            "Your ranked attempt at %(date)s (%(options)s) is still open. "
            "Finish it, or give it up.",
            date=day,
            options=options_label(self.options),
        )

    @property
    def url(self) -> str:
        return reverse("daily", args=[self.day]) + options_query(self.options or Options())

    @classmethod
    def of(cls, attempt: Attempt, day: date) -> "OpenAttempt":
        options = None if attempt.options is None else OPTIONS_BY_NUMBER[attempt.options]
        return cls(day, is_begun=True, options=options)

    def refuse(self, update: TableUpdate) -> None:
        _refuse(update, self.words, "forfeit")


def day_of(state: GameState) -> date | None:
    """A daily's date, or that of the cards if they were pasted while they can still rank."""
    if state.kind in (Kind.DAILY, Kind.RANDOM, Kind.WINNABLE):
        return state.day if state.kind is Kind.DAILY else None
    same = ranking_dailies().filter(cards=format_deal(state.game.deal))
    return same.values_list("date", flat=True).first()


def ranking_day_of(position: Position) -> date | None:
    """The date of a deal that can still rank, if `position` comes from its cards."""
    return next((one.date for one in ranking_dailies() if comes_from(one.deal, position)), None)


def is_ranking(day: date | None) -> bool:
    return day is not None and not dates.is_over_everywhere(day, clock.now())


def open_attempt(request: HttpRequest, day: date) -> OpenAttempt | None:
    if not is_ranking(day) or not request.user.is_authenticated:
        return None
    deal = _deal_of(day)
    attempts = Attempt.objects.filter(player=request.user.pk).defer("actions")
    attempt = attempts.filter(deal_key=deal_key(deal)).first() if deal else None
    if attempt is None:
        return OpenAttempt(day, is_begun=False)
    return OpenAttempt.of(attempt, day) if attempt.is_open else None


def attempt_elsewhere(state: GameState) -> OpenAttempt | None:
    """Its player's ranked attempt at this daily, if that is another game and is under way."""
    if not (state.player and state.day and is_ranking(state.day)):
        return None
    attempts = Attempt.objects.filter(player=state.player, deal_key=deal_key(state.game.deal))
    other = attempts.exclude(game_id__in=(state.id, state.follows)).defer("actions").first()
    return OpenAttempt.of(other, state.day) if other and other.is_open else None


def guarded_cards(player: Player) -> set[str]:
    """The daily deals at which this player's ranked attempt is under way."""
    cards = {deal_key(daily.deal): daily.cards for daily in ranking_dailies()}
    attempts = Attempt.objects.filter(player=player, deal_key__in=cards).defer("actions")
    return {cards[attempt.deal_key] for attempt in attempts if attempt.is_open}


def give_link(update: TableUpdate, which: str) -> None:
    """A replay holds every card, so it waits while those can still rank."""
    state, is_replay = update.state, which == "replay"
    try:
        attempt = attempt_elsewhere(state) if is_replay else None
    except DATABASE_DOWN:
        if state.guarded:
            raise IllegalMove(NOT_DURING_AN_OUTAGE) from None
        attempt = None
    may_undo = state.game.ending and state.game.can_go_on
    if attempt:
        attempt.refuse(update)
    elif is_replay and may_undo and not is_open(state) and not state.unranked:
        words = message("The replay shows the hidden cards. Undo, and this game can still rank.")
        _refuse(update, words, "unrank")
    else:
        sharing.give_link(update, which)


def _refuse(update: TableUpdate, words: str, way_on: str) -> None:
    update.refused = True
    # Translators: a button: the player goes on, but the game will not be ranked.
    update.tell(Notice(words, (Offer(message("Give up my rank"), way_on),), "question"))


@transaction.atomic
def give_up_attempt(player: Player, day: date) -> None:
    """Its game can still be played, as practice."""
    deal = _deal_of(day)
    if deal and Player.objects.locked(player.pk):
        unplayed = {"game_id": "", "started_ms": clock.now_ms()}
        attempt, _ = Attempt.objects.get_or_create(unplayed, player=player, deal_key=deal_key(deal))
        if attempt.is_open:
            attempt.unranked = Unranked.GAVE_UP
            attempt.save()


def forfeit(update: TableUpdate, _: str) -> None:
    """The table's action that gives up the ranked attempt at its cards, wherever that is open."""
    player, day = update.request.user, day_of(update.state)
    if not isinstance(player, Player) or not day or not open_attempt(update.request, day):
        raise IllegalMove(message("You have no ranked attempt open at these cards."))
    give_up_attempt(player, day)
    update.tell(Notice(gave_up_words(day)))


def gave_up_words(day: date) -> Message:
    return message("You gave up your ranked attempt at %(date)s.", date=dates.in_words(day))


def ranking_dailies() -> QuerySet[DailyDeal]:
    now = clock.now()
    current = dates.earliest_current_day(now), dates.latest_open_day(now)
    return DailyDeal.objects.filter(date__range=current)


def _deal_of(day: date) -> Deal | None:
    daily = DailyDeal.objects.filter(date=day).first()
    return daily.deal if daily else None
