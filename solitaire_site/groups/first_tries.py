"""Storing a member's first try at each daily. Nothing here writes to the leaderboard's rows."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from django.db import transaction

from game import DECK, Game, Move
from game.binary_format import OPTION_NUMBERS, OPTIONS_BY_NUMBER
from game.log import each_entry
from solitaire_site.common import clock, limits
from solitaire_site.daily.dates import is_over_everywhere
from solitaire_site.groups.marks import Mark, Outcome, with_mark
from solitaire_site.groups.models import FirstTry, Member
from solitaire_site.groups.people import Person
from solitaire_site.leaderboard import owners
from solitaire_site.leaderboard.models import Attempt, Result, Unranked, deal_key
from solitaire_site.leaderboard.referee import verified
from solitaire_site.play.state import GameState, Kind
from solitaire_site.players.models import Player
from solitaire_site.sharing.links import home_seconds

_TOLD = ("day", "game_id", "options", "mark", "log", "home_seconds")


class Report(NamedTuple):
    """A game, and what only its browser knows of it."""

    state: GameState
    played_ms: int  # when it was last played, since 1970
    is_left: bool = False  # another game has taken its place


def enter(person: Person, members: Iterable[Member], report: Report) -> bool:
    """Count a game in each of these groups that plays its draw. Say whether anything changed."""
    state = report.state
    members = [one for one in members if one.group.draw == state.game.options.draw]
    if not (members and state.day and _may_count(person, report)):
        return False
    game = verified(state)
    if game is None:
        return False
    # The leaderboard also knows of help with these cards in another game.
    is_assisted = state.assisted or state.unranked == Unranked.ASSISTED
    mark = Mark.of(game, is_assisted=is_assisted, is_left=report.is_left)
    offers = [*_begun_before(person.player, state), _first_try(state.day, state.id, game, mark)]
    stored = [store(member, offer) for member in members for offer in offers]
    for member in members if any(stored) else ():
        member.group.note_activity()
    return any(stored)


def bring_along(person: Person, member: Member) -> None:
    """A new member's dailies of today count, on whichever device they were played."""
    draw, since = member.group.draw, member.joined
    elsewhere = person.memberships().filter(group__draw=draw).values("pk")
    for offer in FirstTry.objects.filter(member__in=elsewhere, day__gte=since).order_by("id"):
        store(member, offer)
    if person.player:
        for result in person.player.results.filter(day__gte=since, draw=draw).order_by("id"):
            store(member, _from_result(result))


def _may_count(person: Person, report: Report) -> bool:
    state, now = report.state, clock.now()
    if state.kind is not Kind.DAILY or not state.day:
        return False
    if not (state.game.has_begun or report.is_left):
        return False
    # The moment of an offline game is the browser's word, but its deal is the server's.
    played_ms = max(state.dealt_ms, min(report.played_ms, clock.now_ms()))
    moments = clock.moment_of(played_ms), now - timedelta(limits.LATE_DAYS)
    if any(is_over_everywhere(state.day, moment) for moment in moments):
        return False
    return owners.is_owner(person.player, state) or owners.is_ownerless(state)


def _begun_before(player: Player | None, state: GameState) -> Iterator[FirstTry]:
    """The leaderboard may know of an earlier game, which this browser has never seen."""
    if not player or not state.day:
        return
    draw, started = state.game.options.draw, clock.moment_of(state.started_ms)
    attempts = Attempt.objects.filter(player=player, deal_key=deal_key(state.game.deal))
    attempt = attempts.filter(started_ms__lt=state.started_ms).exclude(game_id=state.id).first()
    is_played = attempt and attempt.actions and attempt.options is not None
    if attempt and is_played and OPTIONS_BY_NUMBER[attempt.options or 0].draw == draw:
        mark = Mark.made(Outcome.UNFINISHED, len(DECK))
        yield FirstTry(
            day=state.day, game_id=attempt.game_id, options=attempt.options or 0, mark=mark, log=b""
        )
    results = Result.objects.filter(player=player, day=state.day, draw=draw, finished__lt=started)
    if result := results.exclude(game_id=state.id).order_by("id").first():
        yield _from_result(result)


def _from_result(result: Result) -> FirstTry:
    assert result.day
    game = result.replayed()
    mark = Mark.of(game, is_assisted=result.unranked == Unranked.ASSISTED, is_left=True)
    return _first_try(result.day, result.game_id, game, mark)


def _first_try(day: date, game_id: str, game: Game, mark: Mark) -> FirstTry:
    return FirstTry(
        day=day,
        game_id=game_id,
        options=OPTION_NUMBERS[game.options],
        mark=mark,
        log=game.log,
        home_seconds=home_seconds(game) if mark.is_win else [],
    )


@transaction.atomic
def store(member: Member, offer: FirstTry) -> bool:
    if offer.day < member.joined:
        return False
    row = Member.objects.filter(pk=member.pk)
    history = row.select_for_update().values_list("history", flat=True).first()
    if history is None:
        return False
    held = member.tries.filter(day=offer.day).first()
    if held and not _goes_on_from(held, offer):
        return False
    same_game = FirstTry.objects.filter(member__group=member.group_id, day=offer.day)
    if not held and same_game.filter(game_id=offer.game_id).exists():
        return False
    fields = {name: getattr(offer, name) for name in _TOLD}
    FirstTry(pk=held.pk if held else None, member=member, **fields).save()
    row.update(history=with_mark(bytes(history), (offer.day - member.joined).days, offer.mark))
    return True


def _goes_on_from(held: FirstTry, offer: FirstTry) -> bool:
    """Whether this is more of the same game. A loss goes on if it is undone or taken back."""
    mark = Mark(held.mark)
    if held.game_id != offer.game_id or mark.is_win:
        return False
    before, after = _moves_in(held), _moves_in(offer)
    if before == after:
        return offer.mark < mark  # it has ended; a request that was overtaken changes nothing
    # Of two tabs, one may have had moves taken back that the other had already sent here.
    return len(after) >= len(before) if mark.is_unfinished else after[: len(before)] == before


def _moves_in(first_try: FirstTry) -> list[Move]:
    return [action for action, _ in each_entry(bytes(first_try.log)) if isinstance(action, Move)]
