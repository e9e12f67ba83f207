"""What the fair player does next, and what it expects of a position."""

from collections.abc import Set
from typing import NamedTuple

from game import Card, Line, Position
from solver.answers import Verdict
from solver.fair.aim import Aim
from solver.fair.evaluation import best_plan, value_of
from solver.fair.kernel.state import NOTHING, UNLIMITED
from solver.fair.plan_line import write_line
from solver.fair.search_input import pack
from solver.fair.searcher import Path, Searcher
from solver.fair.steps import cards_drawn, first_step, list_steps, without_idle_moves
from solver.fair.stock_lookahead import move_or_look, value_after_look
from solver.fair.stock_order import in_stock_order
from solver.fair.thrift import OF_THE_PLAYER, Thrift, searcher_for
from solver.search import shortest, verdict_of

# Once every card has been seen, the solver knows no more than a person does.
_SOLVER_BUDGET = 20_000
_SOLVER_EFFORT = 32


class Intention(NamedTuple):
    line: Line  # up to the next unseen card at most; empty when the game is won or stuck
    chance: float


def intend(
    position: Position,
    unseen: Set[Card],
    seed: int,
    effort: float,
    aim: Aim = Aim.WIN,
    thrift: Thrift = OF_THE_PLAYER,
) -> Intention:
    """`position` is a stand-in, with the `unseen` cards in any of the places that are unknown."""
    if position.is_won:
        return Intention((), 1.0)
    verdict = Verdict.UNKNOWN
    if not unseen:
        answer = shortest(position, effort=_SOLVER_EFFORT, budget=_SOLVER_BUDGET)
        if (verdict := answer.verdict) is Verdict.WINNABLE:
            return Intention(answer.line, 1.0)
    searcher = searcher_for(position, unseen, seed, aim, thrift)
    state = searcher.packed.state
    if searcher.packed.hides_stock:
        path = move_or_look(searcher, min(effort, 1))  # more samples would not mend the network
        chance = value_after_look(searcher, path.state, _stocks(min(effort, 2) / 25))
    else:
        path, chance = best_plan(searcher, state, effort)
        path = without_idle_moves(searcher, path)
        if not path.moves:
            path = _nearest_step(searcher) if aim is Aim.WIN else path
        elif path.state.awaited == NOTHING and path.state.lids:
            path = first_step(searcher, path)  # the search ran out, so its last moves are guesses
        elif state.redeals == UNLIMITED and position.draw == 1 and aim is Aim.CARDS:
            path = in_stock_order(searcher, path)
        if state.redeals == UNLIMITED and position.passes:
            path = first_step(searcher, path)  # a whole plan might use more passes than there are
    is_hopeless = verdict is Verdict.UNWINNABLE and aim is Aim.WIN
    return Intention(write_line(position, path.moves), 0.0 if is_hopeless else chance)


def expect(position: Position, unseen: Set[Card], seed: int, effort: float, aim: Aim) -> float:
    """The chance of a stand-in, on average over the unseen cards that it has on show."""
    if not unseen:
        verdict = verdict_of(position, budget=_SOLVER_BUDGET)
        if verdict is Verdict.WINNABLE:
            return 1.0
        if verdict is Verdict.UNWINNABLE and aim is Aim.WIN:
            return 0.0
    searcher = Searcher(pack(position, unseen), seed, aim)
    if searcher.packed.hides_stock:
        return value_after_look(searcher, searcher.packed.state, _stocks(effort))
    return value_of(searcher, searcher.packed.state, effort)


def _stocks(effort: float) -> range:
    return range(24 + round(200 * effort))


def _nearest_step(searcher: Searcher) -> Path:
    """Where no plan is found, the player still makes the useful moves that are left."""
    start = searcher.packed.state
    return min(
        list_steps(searcher),
        key=lambda step: (len(step.moves), cards_drawn(start, *step.moves)),
        default=Path((), start),
    )
