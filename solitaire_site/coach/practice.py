"""Practice: a game in which the coach says, after each move, whether it still wins."""

from dataclasses import replace

from game import Challenge, Game, IllegalMove
from game.messages import message, sentences
from game.scoring import COMBO_WINDOW_MS
from solitaire_site.coach.rewind_actions import (
    CAN_STILL_WIN,
    HINT,
    lost_notice,
    point_for,
    verdict_for,
    why_no_point,
)
from solitaire_site.coach.search_queue import Busy
from solitaire_site.play.state import GameState, Kind
from solitaire_site.play.update import Notice, Offer, TableUpdate
from solver import Verdict

INVITATION = message("Make a move, and the coach will say whether it still wins.")


def practice_from(state: GameState, depth: int) -> GameState:
    """A new game that stands where `state` stood at `depth`, without its challenge."""
    old = state.game
    game = Game.start(old.deal, replace(old.options, challenge=Challenge.NONE))
    pace_ms = old.elapsed_ms // max(old.depth, 1)
    for move in old.line[:depth]:
        game = game.at(game.elapsed_ms + pace_ms).play(move)
    game = game.at(game.elapsed_ms + COMBO_WINDOW_MS + 1)  # no combo is handed over
    fresh = GameState.deal(game.deal, game.options, Kind.PRACTICE)
    return fresh._replace(
        game=game,
        started_ms=fresh.dealt_ms - game.elapsed_ms,
        answered_ms=fresh.dealt_ms,
        player=state.player,
        account=state.account,
        follows=state.follows,
        restarted=state.restarted or old.has_begun,
        assisted=True,
    )


def retry(update: TableUpdate, _: str) -> None:
    """Like `rewind`, but by starting afresh, so that practice never runs out of undos."""
    if update.state.kind is not Kind.PRACTICE:
        raise IllegalMove(message("Only a practice game can go back without undoing."))
    if update.game.paused:
        raise IllegalMove(message("The game is paused."))
    point = point_for(update)
    if why := why_no_point(point):
        raise IllegalMove(why)
    if point.last_winnable < update.game.depth:
        update.state = practice_from(update.state, point.last_winnable)
    text = sentences(CAN_STILL_WIN, message("Try another move."))
    update.tell(Notice(text, (HINT,), "verdict"))


def comment(update: TableUpdate, before: GameState) -> None:
    state, game = update.state, update.game
    if state.kind is not Kind.PRACTICE or state.id != before.id or update.notice:
        return
    if game.position == before.game.position or game.paused or game.position.is_won:
        return
    try:
        verdict = verdict_for(update)
        point = point_for(update) if verdict is Verdict.UNWINNABLE else None
    except Busy:
        again = Offer(message("Ask again"), "check")
        update.tell(Notice(message("The coach is too busy to judge that move."), (again,)))
        return
    if point:
        update.tell(lost_notice(state, point))
    elif verdict is Verdict.UNKNOWN:
        update.tell(Notice(message("The coach is not sure whether that still wins.")))
    elif game.depth < before.game.depth:
        update.tell(Notice(CAN_STILL_WIN))
    else:
        update.tell(Notice(message("That still wins.")))
