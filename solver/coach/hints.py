"""The next move of a short winning line, or the truth about why there is none."""

from dataclasses import dataclass

from game import FOUNDATION, Line, Move, Position, count_moves
from game.position import WASTE
from solver import Verdict
from solver.coach.plays import Play, plays
from solver.coach.searching import GLANCE, Search
from solver.coach.wording import advice

EFFORT = 256
# Now and then that search dies out and leaves a rambling line. A wider one is then worth its time.
_LONG_FOR_EACH_CARD, _SECOND_EFFORT = 3, 8000
_SHARE_FOR_A_GUESS = 0.1  # of the time


@dataclass(frozen=True, slots=True)
class Hint:
    verdict: Verdict
    move: Move | None = None  # a guess if the verdict is unknown
    words: str = ""  # the move and its reason
    plan: Line = ()  # the winning line that `move` begins


def hint(position: Position, plan: Line = (), *, seconds: float | None = None) -> Hint:
    """Pass what is left of the last hint's `plan`: then there is no search, and no circling."""
    if position.is_won:
        return Hint(Verdict.WINNABLE)
    if not plan:
        whole = Search(seconds)
        answer = Search(seconds and seconds * (1 - _SHARE_FOR_A_GUESS)).shortest(position, EFFORT)
        if answer.verdict is Verdict.UNWINNABLE:
            return Hint(answer.verdict)
        if answer.verdict is Verdict.UNKNOWN:
            return _guess(position, whole)
        plan = answer.line
        if count_moves(plan) > _LONG_FOR_EACH_CARD * (52 - sum(position.foundations)):
            plan = min(plan, whole.shortest(position, _SECOND_EFFORT).line or plan, key=count_moves)
    return Hint(Verdict.WINNABLE, plan[0], advice(position, plan), plan)


def _guess(position: Position, search: Search) -> Hint:
    """Head for a move that gains something, so that guesses cannot go round in circles either."""
    useful = [play for play in plays(position) if play.gains]
    useful.sort(key=lambda play: _promise(position, play), reverse=True)
    hopeful = (
        play
        for play in useful
        if search.is_late or search.verdict(play.after, GLANCE) is not Verdict.UNWINNABLE
    )
    if play := next(hopeful, None):
        return Hint(Verdict.UNKNOWN, play.line[0], advice(position, play.line))
    return Hint(Verdict.UNKNOWN)


def _promise(position: Position, play: Play) -> tuple[int, int, bool]:
    buried = 0 if play.source == WASTE else len(position.column(play.source).hidden)
    turns = buried and position.column(play.source).face_up[0] == play.card
    return buried if turns else 0, -len(play.line), play.move.target == FOUNDATION
