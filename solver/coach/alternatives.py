"""The saving move: what the player could have done in place of the move that lost.

Which one is chosen matters. A solver that sees every card can put off a choice and then make it
perfectly, so beside any idle move even the toss of a coin would look like a blunder. The fair
comparison is with a *rival*: a way to win that gives up the move played for good.
"""

from collections.abc import Iterator, Set
from itertools import islice
from typing import NamedTuple

from game import FOUNDATION, Card, Line, Move, Position
from game.position import WASTE
from solver import Verdict
from solver.coach.hints import EFFORT
from solver.coach.plays import Play, plays
from solver.coach.searching import GLANCE, THOROUGH, Search

_MOST_RIVALS = 24


class Saving(NamedTuple):
    line: Line  # it moves only cards that the player had seen, so it is legal in every re-deal
    is_rival: bool


def saving_move(position: Position, played: Move, seen: Set[Card]) -> Saving | None:
    """None if no win is found from `position`."""
    search = Search()
    for line, after in islice(_rivals(position, played, seen), _MOST_RIVALS):
        if search.verdict(after, GLANCE) is Verdict.WINNABLE:
            return Saving(line, is_rival=True)
    line = search.shortest(position, EFFORT, THOROUGH // 2).line
    return Saving(line[:1], is_rival=False) if line else None


def _rivals(position: Position, played: Move, seen: Set[Card]) -> Iterator[tuple[Line, Position]]:
    """Single plays first, then those that need another to prepare them."""
    first_plays = [play for play in _known_plays(position, seen) if play.line != (played,)]
    preparations = []
    for play in first_plays:
        if _rules_out(position, played, play.line, play):
            yield play.line, play.after
        elif played not in play.line or played.card is None:
            preparations.append(play)
    for first in preparations:
        for play in _known_plays(first.after, seen):
            line = first.line + play.line
            if play.card != first.card and _rules_out(position, played, line, play):
                yield line, play.after


def _known_plays(position: Position, seen: Set[Card]) -> Iterator[Play]:
    for play in plays(position):
        target = play.move.target
        parent = () if target == FOUNDATION else position.column(target).face_up[-1:]
        if seen >= {play.card, *parent}:
            yield play


def _rules_out(position: Position, played: Move, line: Line, last: Play) -> bool:
    if not last.gains or played in line:
        return False
    if played.card is None:
        # A draw passes over the top of the waste.
        return last.source == WASTE
    if last.card == played.card:
        return True
    if played.target == FOUNDATION:
        source = position.source_of(played.card)
        return source != WASTE and last.move.target == source
    has_place = any(column.accepts(played.card) for column in last.after.columns)
    return last.move.target == played.target and not has_place
