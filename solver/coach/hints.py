"""The next move of a short winning line, found with every card in view."""

from dataclasses import dataclass

from game import DECK, Card, Line, Move, Position, count_moves
from solver import Answer, Verdict
from solver.coach.hint_words import hint_words
from solver.coach.plays import simple_plays
from solver.coach.timed_search import GLANCE, Search

EFFORT = 256
# Now and then that search dies out and leaves a rambling line. A wider one is then worth its time.
_LONG_FOR_EACH_CARD, _SECOND_EFFORT = 3, 8000
SHARE_FOR_A_GUESS = 0.1  # of the time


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
        search = Search(seconds)
        answer = short_win(position, search)
        if answer.verdict is Verdict.UNWINNABLE:
            return Hint(answer.verdict)
        if answer.verdict is Verdict.UNKNOWN:
            return _guess(position, search)
        plan = answer.line
    return Hint(Verdict.WINNABLE, plan[0], hint_words(position, _nameable(position), plan), plan)


def short_win(position: Position, search: Search) -> Answer:
    """A short win or a verdict, with a little of the time left over for a guess."""
    answer = search.share(1 - SHARE_FOR_A_GUESS).shortest(position, EFFORT)
    if count_moves(answer.line) > _LONG_FOR_EACH_CARD * (52 - sum(position.foundations)):
        wider = search.shortest(position, _SECOND_EFFORT)
        if wider.line and count_moves(wider.line) < count_moves(answer.line):
            return wider
    return answer


def _guess(position: Position, search: Search) -> Hint:
    """Head for a move that makes progress, so that guesses cannot go round in circles either."""
    known = _nameable(position)
    for line in simple_plays(position, known):
        after = position.play_line(line)
        if search.is_late or search.verdict(after, GLANCE) is not Verdict.UNWINNABLE:
            return Hint(Verdict.UNKNOWN, line[0], hint_words(position, known, line))
    return Hint(Verdict.UNKNOWN)


def _nameable(position: Position) -> set[Card]:
    """This hint may name any card of the stock, but none that is face down in a column."""
    return set(DECK).difference(*(column.hidden for column in position.columns))
