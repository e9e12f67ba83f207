"""The choices of a position, and their chances."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game import IllegalMove, Line, Move
from solver.fair.judging import best_plan, outlook
from solver.fair.knowledge import Knowledge
from solver.fair.packing import pack
from solver.fair.searcher import Searcher
from solver.fair.steps import action, first_step, list_steps
from solver.fair.writing import write_line


class Choice(NamedTuple):
    line: Line  # any draws and preparing moves, then the move that matters; or draws alone
    chance: float  # how often the fair player wins after it


def choices(knowledge: Knowledge, *, effort: float = 1.0, dice: int = 0) -> list[Choice]:
    """Every real choice, best first. There is none when the game is won or stuck."""
    return list(_choices(knowledge, effort, dice))


def chance(knowledge: Knowledge, *, effort: float = 1.0) -> float:
    """How often the fair player wins from here."""
    found = _choices(knowledge, effort, 0)
    return found[0].chance if found else float(sum(knowledge.foundations) == 52)


def chance_after(knowledge: Knowledge, line: Iterable[Move], *, effort: float = 1.0) -> float:
    """The chance after `line`, averaged over the unseen cards that it shows."""
    line, unseen = tuple(line), knowledge.unseen
    if any(move.card in unseen for move in line):
        raise IllegalMove("The line moves a card that has not been seen.")
    for choice in _choices(knowledge, effort, 0):
        if choice.line == line:
            return choice.chance
    after = pack(knowledge.filled_with(unseen).play_line(line), set(unseen))
    value = outlook(Searcher(after, knowledge.seed(0)), after.state, effort)
    return min(value, chance(knowledge, effort=effort))


@lru_cache(256)
def _choices(knowledge: Knowledge, effort: float, dice: int) -> tuple[Choice, ...]:
    unseen = knowledge.unseen
    position = knowledge.filled_with(unseen)
    searcher = Searcher(pack(position, set(unseen)), knowledge.seed(dice))
    steps = list_steps(searcher)
    chances = {step: outlook(searcher, step.state, effort) for step in steps}
    steps.sort(key=lambda step: -chances[step])
    if steps and not searcher.packed.hides_stock:
        plan = best_plan(searcher, searcher.packed.state, effort)
        if plan.path.moves:
            favourite = first_step(searcher, plan.path)
            steps = [s for s in steps if action(s.moves[-1]) != action(favourite.moves[-1])]
            steps.insert(0, favourite)
            chances[favourite] = plan.chance
    return tuple(
        Choice(write_line(position, step.moves)[0], min(chances[step], chances[steps[0]]))
        for step in steps
    )
