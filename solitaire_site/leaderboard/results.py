"""Verifying and storing a finished game."""

import logging
from datetime import UTC, datetime

from game import GameError, Status, format_deal, replay
from game.score_sheet import score_without_combos
from solitaire_site.leaderboard.entering import enter
from solitaire_site.leaderboard.models import Result
from solitaire_site.play.sitting import Kind, Sitting

logger = logging.getLogger(__name__)


def moment_of(ms: int) -> datetime:
    return datetime.fromtimestamp(ms / 1000, UTC)


def store_result(sitting: Sitting, unranked: str, started_ms: int, ended_ms: int) -> Result | None:
    """Replay the log from the deal and store what that gives. None if it gives another game."""
    assert sitting.player
    sealed = sitting.game
    try:
        game = replay(sealed.deal, sealed.options, sealed.log)
    except GameError:
        game = None
    if game is None or (game.position, game.ending) != (sealed.position, sealed.ending):
        logger.error("The log of game %s does not lead to its position.", sitting.id)
        return None
    ms = max(0, ended_ms - started_ms) if game.has_begun else 0
    is_daily = sitting.kind is Kind.DAILY
    result = Result.objects.create(
        game_id=sitting.id,
        player_id=sitting.player,
        finished=moment_of(ended_ms),
        kind=sitting.kind,
        day=sitting.day if is_daily else None,
        draw=game.options.draw,
        rules=game.options.rules,
        scoring=game.options.scoring,
        challenge=game.options.challenge,
        won=game.status is Status.WON,
        moves_made=game.moves_made,
        ms=ms,
        score=score_without_combos(game, ms // 1000),
        par=sitting.par if is_daily else None,
        unranked=unranked,
        cards=format_deal(game.deal),
        log=game.log,
    )
    enter(sitting.player, [result])
    return result
