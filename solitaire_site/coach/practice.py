"""Practice: a game in which the coach says, after each move, whether it still wins."""

from dataclasses import replace

from game import Challenge, Game, IllegalMove
from game.scoring import COMBO_WINDOW_MS
from solitaire_site.coach.actions import check_has_point, lost_notice, point_for, verdict_for
from solitaire_site.coach.desk import Busy
from solitaire_site.play.sitting import Kind, Sitting
from solitaire_site.play.turn import WATCHERS, Notice, Turn, handles
from solver import Verdict

INVITATION = "Make a move, and the coach will say whether it still wins."


def practice_from(sitting: Sitting, depth: int) -> Sitting:
    """A new game that stands where `sitting` stood at `depth`, without its challenge."""
    old = sitting.game
    game = Game.start(old.deal, replace(old.options, challenge=Challenge.NONE))
    pace_ms = old.elapsed_ms // max(old.depth, 1)
    for move in old.line[:depth]:
        game = game.at(game.elapsed_ms + pace_ms).play(move)
    game = game.at(game.elapsed_ms + COMBO_WINDOW_MS + 1)  # no combo is handed over
    fresh = Sitting.deal(game.deal, game.options, Kind.PRACTICE)
    return fresh._replace(
        game=game,
        started_ms=fresh.dealt_ms - game.elapsed_ms,
        answered_ms=fresh.dealt_ms,
        player=sitting.player,
        restarted=sitting.restarted or old.has_begun,
        assisted=True,
    )


@handles("retry")
def _retry(turn: Turn, _: str) -> None:
    """Like `rewind`, but by starting afresh, so that practice never runs out of undos."""
    if turn.sitting.kind is not Kind.PRACTICE:
        raise IllegalMove("Only a practice game can go back without undoing.")
    if turn.game.paused:
        raise IllegalMove("The game is paused.")
    point = point_for(turn)
    check_has_point(point)
    if point.last_winnable < turn.game.depth:
        turn.sitting = practice_from(turn.sitting, point.last_winnable)
    turn.tell(Notice("From here you can still win. Try another move.", "Hint", "hint"))


def _comment(turn: Turn, before: Sitting) -> None:
    sitting, game = turn.sitting, turn.game
    if sitting.kind is not Kind.PRACTICE or sitting.id != before.id or turn.notice:
        return
    if game.position == before.game.position or game.paused or game.position.is_won:
        return
    try:
        verdict = verdict_for(turn)
    except Busy:
        turn.tell(Notice("The coach is too busy to judge that move.", "Ask again", "check"))
        return
    if verdict is Verdict.UNWINNABLE:
        turn.tell(lost_notice(turn))
    elif verdict is Verdict.UNKNOWN:
        turn.tell(Notice("The coach is not sure whether that still wins."))
    elif game.depth < before.game.depth:
        turn.tell(Notice("From here you can still win."))
    else:
        turn.tell(Notice("That still wins."))


WATCHERS.append(_comment)
