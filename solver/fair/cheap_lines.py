"""What the fair player would do for somebody who counts moves, as far as the next unseen card."""

from collections.abc import Iterator, Set

from game import Card, Line, Position
from solver.fair.advice import Choice
from solver.fair.aim import Aim
from solver.fair.kernel.state import NOTHING, UNLIMITED
from solver.fair.knowledge import Knowledge
from solver.fair.next_play import intend
from solver.fair.plan_line import write_line
from solver.fair.search_input import pack
from solver.fair.steps import without_idle_moves
from solver.fair.thrift import OF_HINTS, searcher_for

_BUDGET, _MARGIN, _RIVALS = 600, 1.0, 8  # of the search for other lines


def cheap_lines(knowledge: Knowledge, effort: float, aim: Aim) -> Iterator[Choice]:
    """The favourite, and then a few rivals, which are searched for only if they are asked for."""
    start, unseen = knowledge.filled_with(knowledge.unseen), frozenset(knowledge.unseen)
    seed, thrift = knowledge.seed(0), OF_HINTS[knowledge.draw]
    line: Line = ()
    position, chance = start, 0.0
    # While it is looking through the stock, the player makes up its mind one step at a time.
    while not line or _is_looking(position, unseen):
        step, chance = intend(position, unseen, seed, effort, aim, thrift)
        if not step:
            break
        position, line = position.play_line(step), line + step
    if not line:
        return
    yield Choice(line, chance)
    searcher = searcher_for(start, unseen, seed, aim, thrift)
    # A limit that the search takes for none might not be enough for a whole line.
    is_endless = searcher.packed.state.redeals == UNLIMITED
    if not searcher.packed.hides_stock and is_endless == (start.passes is None):
        for path, chance in searcher.best_ends(searcher.packed.state, _BUDGET, _MARGIN, _RIVALS):
            yield Choice(write_line(start, without_idle_moves(searcher, path).moves), chance)


def _is_looking(position: Position, unseen: Set[Card]) -> bool:
    packed = pack(position, unseen)
    return packed.hides_stock and packed.state.awaited == NOTHING
