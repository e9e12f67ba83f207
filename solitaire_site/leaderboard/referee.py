"""Watches a signed-in player's games, and stores each one's result, once.

docs/leaderboard.md gives the rules.
"""

import logging
from contextlib import suppress

from django import db
from django.db import transaction

from game import Game, GameError, IllegalMove, Status, format_deal, replay
from game.binary_format import OPTION_NUMBERS
from game.messages import message, sentences
from game.score_sheet import score_without_combos
from solitaire_site.common import clock
from solitaire_site.common.problems import is_htmx
from solitaire_site.daily.dates import is_over_everywhere
from solitaire_site.leaderboard import access, outbox, owners, time_checks
from solitaire_site.leaderboard.entries import enter
from solitaire_site.leaderboard.likeness import columns_key
from solitaire_site.leaderboard.models import Attempt, Result, Unranked, deal_key, why_unranked
from solitaire_site.leaderboard.retries import PlayedBatch, Sequel
from solitaire_site.play.knowledge import is_open
from solitaire_site.play.sealed_game import seal
from solitaire_site.play.state import GameState, Kind
from solitaire_site.play.update import Notice, TableUpdate

logger = logging.getLogger(__name__)

RESULT_WAITS = message(
    "Your result is waiting for the site’s database, and will be stored by itself."
)


def observe(update: TableUpdate, before: GameState) -> None:
    """Judge a batch, if the game is a signed-in player's."""
    try:
        before = _taken_over(update, before)
        if before.player:
            _watch(update, before)
    except db.Error as error:
        # The sealed game holds everything, so the next request catches up.
        logger.warning("A ranked game plays on unwatched: %s", error)
        if update.state.player:
            _keep_for_later(update, before)
    if update.state.unranked:
        update.data["unranked"] = update.state.unranked
        if not is_open(before):
            _guard(update)


def unrank(update: TableUpdate, _: str) -> None:
    """The table's action that gives up this game's rank, so that it can be played offline."""
    if is_open(update.state) or update.state.unranked or not update.game.can_go_on:
        return
    try:
        _disqualify(update.state, Unranked.GAVE_UP)
    except db.Error:
        raise IllegalMove(access.NOT_DURING_AN_OUTAGE) from None
    _announce(update, Unranked.GAVE_UP)


def catch_up(state: GameState) -> None:
    """Store a finished game whose last move found the database down."""
    if not state.game.can_go_on:
        _judge(state, state, PlayedBatch.of(state.game, state.game, ""))


def note_help(state: GameState) -> None:
    """Count help that was given outside a table action against the player's ranked attempt."""
    if state.player:
        try:
            if state.game.status is Status.WON:
                catch_up(state)  # or the review of a win that still waits would unrank it
            _disqualify(state._replace(assisted=True), Unranked.ASSISTED)
        except db.Error as error:
            logger.warning("Help in a ranked game went unrecorded: %s", error)


def help_costs_a_rank(state: GameState) -> bool:
    """Whether help with these cards would unrank this game, or another that is the attempt."""
    if not state.player or (state.assisted and state.game.can_go_on):
        return False
    may_rank = state.game.can_go_on and not plain_reason(state, clock.now_ms())
    try:
        first = _first_attempt(state, 0)
        if first.pk is None and state.game.can_go_on:
            # Even in a game that cannot rank, help with a daily's cards uses up its attempt.
            return may_rank or access.is_ranking(access.day_of(state))
    except db.Error:
        return may_rank
    if first.game_id == state.id:
        return may_rank and first.is_open
    return first.is_open and (not state.day or access.is_ranking(state.day))


def reason_ahead(state: GameState) -> str:
    """Why the next move of a player's game would find it unranked. This stores nothing."""
    attempt = _first_attempt(state, 0)
    has_ended_before = attempt.is_over and state.game.can_go_on
    return (
        plain_reason(state, clock.now_ms())
        or _attempt_reason(state, attempt)
        or (Unranked.WENT_BACK if has_ended_before else "")
    )


def is_untouched(state: GameState) -> bool:
    return state.game.can_go_on and not state.game.has_begun and not state.restarted


def plain_reason(state: GameState, at_ms: int) -> str:
    """What the sealed game alone says against its rank; empty if nothing."""
    day = state.day if state.kind is Kind.DAILY else None
    reasons = {
        Unranked.PASSES: bool(state.game.options.chosen_passes),
        Unranked.CHOSEN: state.kind is Kind.LINK,
        Unranked.PRACTICE: state.kind is Kind.PRACTICE,
        Unranked.DAY_OVER: bool(day and is_over_everywhere(day, clock.moment_of(at_ms))),
        Unranked.RESTARTED: state.restarted,
    }
    return state.unranked or next((r for r, holds in reasons.items() if holds), _help_in(state))


def _attempt_reason(state: GameState, attempt: Attempt) -> str:
    # One that was given up before its first move names no game.
    return attempt.unranked if attempt.game_id in (state.id, "") else Unranked.NOT_FIRST


def _taken_over(update: TableUpdate, before: GameState) -> GameState:
    """A guest's daily that is played or helped after signing in becomes the account's attempt.

    It may rank only from its first move: if it was untouched, or has just been restarted.
    At those two moments a deleted account's daily counts as a guest's.
    """
    is_restarted = update.state.id != before.id
    is_helped = _help_in(update.state) != _help_in(before)
    if not before.day or not (is_restarted or is_helped or update.game.log != before.game.log):
        return before
    starts_afresh = is_restarted or not before.game.has_begun
    if before.player and not (starts_afresh and owners.is_ownerless(before)):
        return before
    if (player := owners.newcomer(update.request, before)) is None:
        return before
    before, update.state = before.dealt_to(player), update.state.dealt_to(player)
    if is_restarted and not update.game.has_begun:
        update.state = update.state._replace(restarted=False)
        return update.state._replace(assisted=False, link_taken=False)
    if is_untouched(before):
        return before
    _announce(update, Unranked.GUEST)
    _disqualify(before, Unranked.GUEST)
    return before._replace(unranked=Unranked.GUEST)


def _guard(update: TableUpdate) -> None:
    """An unranked game tells its cards only once it is known that no other game ranks with them."""
    is_guarded = True
    with suppress(db.Error):
        is_guarded = access.attempt_elsewhere(update.state) is not None
    update.state = update.state._replace(guarded=is_guarded)


def _watch(update: TableUpdate, before: GameState) -> None:
    if update.state.id != before.id:
        before = _restarted(update, before)
    is_mistimed = time_checks.clock_went_back(before) and not update.state.unranked
    if is_mistimed:
        _announce(update, Unranked.CLOCK)
    batch = PlayedBatch.of(before.game, update.game, update.request.POST.get("actions", ""))
    if is_mistimed or _is_news(update.state, before, batch):
        _announce(update, _judge(update.state, before, batch))


def _restarted(update: TableUpdate, before: GameState) -> GameState:
    """Close the game that was left, and return the new one as it was before this batch."""
    if before.unranked == Unranked.GUEST and not update.state.unranked:
        _announce(update, Unranked.GUEST)
    catch_up(before)
    if update.state.restarted:
        _disqualify(before, Unranked.RESTARTED)
    update.state = update.state._replace(account=owners.account_of(before))
    return update.state.dealt_again()._replace(assisted=False, link_taken=False)


def _keep_for_later(update: TableUpdate, before: GameState) -> None:
    """If a game is over, both this server and the browser keep it until it is stored."""
    is_left = update.state.id != before.id and not before.game.can_go_on
    ended = before if is_left else update.state
    if ended.game.can_go_on:
        return
    if is_left:
        update.state = update.state._replace(follows=before.follows or before.id)
    outbox.keep(ended)
    update.data["waiting"] = f"{ended.id} {seal(ended)}"
    if is_left or not is_htmx(update.request):
        update.tell(Notice(RESULT_WAITS))
    elif RESULT_WAITS not in update.said:
        update.said.append(RESULT_WAITS)  # the result card shows it


def _help_in(state: GameState) -> str:
    if state.assisted:
        return Unranked.ASSISTED
    return Unranked.LINK_TAKEN if state.link_taken else ""


def _harm_to_the_first(later: GameState) -> str:
    """What a later game with the same cards does to a first attempt that is still open."""
    # Anybody can try a daily as a guest, so trying another of its variants is no worse.
    return _help_in(later) or ("" if later.kind is Kind.DAILY else Unranked.PLAYED_TWICE)


def _is_news(state: GameState, before: GameState, batch: PlayedBatch) -> bool:
    """Whether the database needs to hear of this batch."""
    if not state.game.can_go_on or _help_in(state) != _help_in(before):
        return True
    if not state.unranked:
        return not batch.is_empty or bool(_help_in(state))
    # A repeat of an earlier batch marked only its answer. Playing on from that marks the row.
    return state.unranked == Unranked.WENT_BACK and not batch.is_empty


@transaction.atomic
def _judge(state: GameState, before: GameState, batch: PlayedBatch) -> str:
    """Bring the rows up to date, and return why the game is unranked, if it is."""
    assert state.player
    player = owners.locked_owner(state)
    if player is None:
        return state.unranked or Unranked.DELETED
    # A game that ended while the database was down keeps the time of its last answer.
    at_ms = clock.now_ms() if before.game.can_go_on else before.answered_ms
    attempt = _first_attempt(state, before.started_ms if before.game.has_begun else at_ms)
    is_first = attempt.game_id == state.id
    if state.unranked and state.game.status is Status.WON:
        # An unranked game that was given up may have been taken back since.
        Result.objects.filter(game_id=state.id, won=False).exclude(unranked="").delete()
    is_stored = not state.game.can_go_on and Result.objects.filter(game_id=state.id).exists()
    if is_stored and batch.is_empty:
        # Looking back at a finished game, even with the coach, leaves its result alone.
        if not attempt.is_over and _help_in(state):
            _disqualify(state, _help_in(state))
        return state.unranked

    has_sequel = is_first and (not state.game.can_go_on or not batch.is_empty)
    sequel = batch.sequel_to(attempt) if has_sequel else None
    reason = (
        (Unranked.SUSPENDED if player.is_suspended else "")
        or plain_reason(state, at_ms)
        or _attempt_reason(state, attempt)
        or (Unranked.WENT_BACK if sequel is Sequel.DIFFERENT else "")
    )
    started_ms = attempt.started_ms if is_first else state.started_ms
    is_new_win = state.game.status is Status.WON and not is_stored
    if not reason and is_new_win and time_checks.is_too_fast(state.game, at_ms - started_ms):
        reason = Unranked.TOO_FAST
    if not attempt.is_over and not _waits_for_its_result(attempt, state):
        attempt.unranked = attempt.unranked or (reason if is_first else _harm_to_the_first(state))
        attempt.is_over = is_first and not state.game.can_go_on
        if sequel is Sequel.NEXT:
            batch.add_to(attempt)
            attempt.columns_key = columns_key(state.game.position)
            attempt.cards = (
                format_deal(state.game.deal) if attempt.is_open and not state.day else ""
            )
        attempt.save()
    is_due = not state.game.can_go_on and not is_stored
    if is_due and not _store_result(state, reason, started_ms, at_ms):
        return Unranked.UNVERIFIED
    # Nobody hears the answer to a request that was overtaken, so marking it costs them nothing.
    return reason or (Unranked.WENT_BACK if sequel is Sequel.EARLIER_AGAIN else "")


def verified(state: GameState) -> Game | None:
    """What the log gives when it is replayed from the deal. None if that is another game."""
    sealed = state.game
    try:
        game = replay(sealed.deal, sealed.options, sealed.log)
    except GameError:
        game = None
    if game is None or (game.position, game.ending) != (sealed.position, sealed.ending):
        logger.error("The log of game %s does not lead to its position.", state.id)
        return None
    return game


def _store_result(state: GameState, unranked: str, started_ms: int, ended_ms: int) -> Result | None:
    assert state.player
    game = verified(state)
    if game is None:
        return None
    ms = max(0, ended_ms - started_ms) if game.has_begun else 0
    is_daily = state.kind is Kind.DAILY
    result = Result.objects.create(
        game_id=state.id,
        player_id=state.player,
        finished=clock.moment_of(ended_ms),
        kind=state.kind,
        day=state.day if is_daily else None,
        draw=game.options.draw,
        passes=game.options.chosen_passes,
        rules=game.options.rules,
        scoring=game.options.scoring,
        challenge=game.options.challenge,
        won=game.status is Status.WON,
        moves_made=game.moves_made,
        ms=ms,
        score=score_without_combos(game, ms // 1000),
        par=state.par if is_daily else None,
        unranked=unranked,
        cards=format_deal(game.deal),
        log=game.log,
    )
    enter(state.player, [result])
    return result


def _first_attempt(state: GameState, started_ms: int) -> Attempt:
    """The player's first attempt at these cards: this one, unsaved, if there is no other."""
    mine = {"player_id": state.player, "deal_key": deal_key(state.game.deal)}
    found = Attempt.objects.filter(**mine).first()
    options = OPTION_NUMBERS[state.game.options]
    game_id = state.follows or state.id
    return found or Attempt(**mine, game_id=game_id, started_ms=started_ms, options=options)


def _waits_for_its_result(attempt: Attempt, later: GameState) -> bool:
    """That attempt ended during an outage, before `later` began, so `later` cannot harm it."""
    return bool(later.follows) and attempt.game_id == later.follows


@transaction.atomic
def _disqualify(state: GameState, reason: str) -> None:
    assert state.player
    if owners.locked_owner(state) is None:
        return
    attempt = _first_attempt(state, clock.now_ms())
    if attempt.is_open and not _waits_for_its_result(attempt, state):
        attempt.unranked = reason if attempt.game_id == state.id else _harm_to_the_first(state)
        attempt.save()


def _announce(update: TableUpdate, reason: str) -> None:
    if reason == update.state.unranked:
        return
    update.state = update.state._replace(unranked=reason)
    if update.game.ending:
        return  # the result card says it
    why = why_unranked(reason)
    if update.notice:
        update.notice = update.notice._replace(text=sentences(update.notice.text, why))
        update.said.append(why)
    else:
        update.tell(Notice(why))
