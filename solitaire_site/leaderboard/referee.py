"""Watches a signed-in player's games, and stores each one's result, once.

docs/leaderboard.md gives the rules.
"""

import logging

from django import db
from django.db import transaction

from game import Ending, Game
from solitaire_site import clock
from solitaire_site.daily.dates import is_over_everywhere
from solitaire_site.leaderboard.models import Attempt, Result, deal_key
from solitaire_site.leaderboard.reasons import Unranked, why_unranked
from solitaire_site.leaderboard.results import moment_of, store_result
from solitaire_site.leaderboard.trail import Course, Stretch
from solitaire_site.play.sitting import Kind, Sitting
from solitaire_site.play.turn import Notice, Turn
from solitaire_site.players.models import Player

logger = logging.getLogger(__name__)


def observe(turn: Turn, before: Sitting) -> None:
    """Called after each batch of a game that was dealt to a signed-in player."""
    try:
        if turn.sitting.id != before.id:
            if turn.sitting.restarted:
                _disqualify(before, Unranked.RESTARTED)
            # A restart begins another game, which had nothing before this batch.
            before = turn.sitting.dealt_again()._replace(assisted=False, link_taken=False)
        stretch = Stretch.of(before.game, turn.game, turn.request.POST.get("actions", ""))
        if _is_news(turn.sitting, before, stretch):
            _announce(turn, _judge(turn.sitting, before, stretch))
    except db.Error as error:
        # The sealed game holds everything, so the next request catches up.
        logger.warning("A ranked game plays on unwatched: %s", error)
    if turn.sitting.unranked:
        turn.data["unranked"] = turn.sitting.unranked


def catch_up(sitting: Sitting) -> None:
    """Store a finished game whose last move found the database down."""
    if is_final(sitting.game):
        _judge(sitting, sitting, Stretch.of(sitting.game, sitting.game, ""))


def note_help(sitting: Sitting) -> None:
    """Count help that was given outside a table action against the player's ranked attempt."""
    if sitting.player:
        try:
            _disqualify(sitting._replace(assisted=True), Unranked.ASSISTED)
        except db.Error as error:
            logger.warning("Help in a ranked game went unrecorded: %s", error)


def is_final(game: Game) -> bool:
    """Over for good: a dead end can still be undone."""
    return game.ending is not None and not (game.ending is Ending.DEAD_END and game.can_undo)


def plain_reason(sitting: Sitting, at_ms: int) -> str:
    """What the sealed game alone says against its rank; empty if nothing."""
    day = sitting.day if sitting.kind is Kind.DAILY else None
    reasons = {
        Unranked.CHOSEN: sitting.kind is Kind.LINK,
        Unranked.PRACTICE: sitting.kind is Kind.PRACTICE,
        Unranked.DAY_OVER: bool(day and is_over_everywhere(day, moment_of(at_ms))),
        Unranked.RESTARTED: sitting.restarted,
    }
    return sitting.unranked or next((r for r, holds in reasons.items() if holds), _help_in(sitting))


def attempt_reason(sitting: Sitting, attempt: Attempt) -> str:
    return attempt.unranked if attempt.game_id == sitting.id else Unranked.NOT_FIRST


def _help_in(sitting: Sitting) -> str:
    if sitting.assisted:
        return Unranked.ASSISTED
    return Unranked.LINK_TAKEN if sitting.link_taken else ""


def _harm_to_the_first(later: Sitting) -> str:
    """What a later game with the same cards does to a first attempt that is still open."""
    # Anybody can try a daily as a guest, so trying another of its tables is no worse.
    return _help_in(later) or ("" if later.kind is Kind.DAILY else Unranked.PLAYED_TWICE)


def _is_news(sitting: Sitting, before: Sitting, stretch: Stretch) -> bool:
    """Whether the database needs to hear of this batch."""
    if is_final(sitting.game) or _help_in(sitting) != _help_in(before):
        return True
    if not sitting.unranked:
        return not stretch.is_empty or bool(_help_in(sitting))
    # After an echo only the answer was marked. Playing on from it tells the row.
    return sitting.unranked == Unranked.WENT_BACK and not stretch.is_empty


@transaction.atomic
def _judge(sitting: Sitting, before: Sitting, stretch: Stretch) -> str:
    """Bring the rows up to date, and return why the game is unranked, if it is."""
    assert sitting.player
    player = Player.objects.locked(sitting.player)
    if player is None:
        return sitting.unranked or Unranked.DELETED
    # A game that ended while the database was down keeps the time of its last answer.
    at_ms = before.answered_ms if is_final(before.game) else clock.now_ms()
    attempt = _first_attempt(sitting, before.started_ms if before.game.has_begun else at_ms)
    is_first = attempt.game_id == sitting.id
    is_stored = is_final(sitting.game) and Result.objects.filter(game_id=sitting.id).exists()
    if is_stored and stretch.is_empty:
        # Looking back at a finished game, even with the coach, leaves its result alone.
        if not attempt.is_over and _help_in(sitting):
            _disqualify(sitting, _help_in(sitting))
        return sitting.unranked

    has_course = is_first and (is_final(sitting.game) or not stretch.is_empty)
    course = stretch.course(attempt) if has_course else None
    reason = (
        (Unranked.SUSPENDED if player.is_suspended else "")
        or plain_reason(sitting, at_ms)
        or attempt_reason(sitting, attempt)
        or (Unranked.WENT_BACK if course is Course.FORK else "")
    )
    if not attempt.is_over:
        attempt.unranked = attempt.unranked or (reason if is_first else _harm_to_the_first(sitting))
        attempt.is_over = is_first and is_final(sitting.game)
        if course is Course.ONWARD:
            stretch.add_to(attempt)
        attempt.save()
    if is_final(sitting.game) and not is_stored:
        started_ms = attempt.started_ms if is_first else sitting.started_ms
        if not store_result(sitting, reason, started_ms, at_ms):
            return Unranked.UNVERIFIED
    # Nobody hears the answer to a request that was overtaken, so marking it costs them nothing.
    return reason or (Unranked.WENT_BACK if course is Course.ECHO else "")


def _first_attempt(sitting: Sitting, started_ms: int) -> Attempt:
    """The player's first attempt at these cards: this one, unsaved, if there is no other."""
    mine = {"player_id": sitting.player, "deal_key": deal_key(sitting.game.deal)}
    found = Attempt.objects.filter(**mine).first()
    return found or Attempt(**mine, game_id=sitting.id, started_ms=started_ms)


@transaction.atomic
def _disqualify(sitting: Sitting, reason: str) -> None:
    assert sitting.player
    if Player.objects.locked(sitting.player) is None:
        return
    attempt = _first_attempt(sitting, clock.now_ms())
    if not attempt.is_over and not attempt.unranked:
        attempt.unranked = reason if attempt.game_id == sitting.id else _harm_to_the_first(sitting)
        attempt.save()


def _announce(turn: Turn, reason: str) -> None:
    if reason == turn.sitting.unranked:
        return
    turn.sitting = turn.sitting._replace(unranked=reason)
    if turn.game.ending:
        return  # the result card says it
    why = why_unranked(reason)
    if turn.notice:
        turn.notice = turn.notice._replace(text=f"{turn.notice.text} {why}")
        turn.said.append(why)
    else:
        turn.tell(Notice(why))
