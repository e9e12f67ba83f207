"""Can a position be won, and in how few moves?"""

from game import Position
from solver.answers import Answer, Verdict
from solver.beam_search import Win, mend, shorten, tidied
from solver.kernel.layout import Array
from solver.kernel_input import pack
from solver.limits import DEFAULT_MEMORY_MB, Limits
from solver.move_line import write_line
from solver.proof_search import prove
from solver.weights import fitted

DEFAULT_BUDGET = 5_000_000
DEFAULT_EFFORT = 4000


def verdict_of(
    position: Position,
    *,
    budget: int = DEFAULT_BUDGET,
    seconds: float | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
) -> Verdict:
    """The verdict alone, from at most `budget` positions."""
    return prove(pack(position), budget, Limits(seconds, memory_mb))[0]


def decide(
    position: Position,
    *,
    budget: int = DEFAULT_BUDGET,
    seconds: float | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
) -> Answer:
    """The verdict from at most `budget` positions, with a winning line of no special length."""
    limits, layout = Limits(seconds, memory_mb), pack(position)
    verdict, win = first_win(layout, budget, limits)
    if win is None:
        return Answer(verdict, (), limits.nodes)
    # The narrowest beam takes a third off the line, and less time than replaying that third.
    win = mend(layout, fitted(layout), win, 2, limits)
    return Answer(verdict, write_line(position, win.steps), limits.nodes)


def shortest(
    position: Position,
    *,
    effort: int = DEFAULT_EFFORT,
    budget: int = DEFAULT_BUDGET,
    seconds: float | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
) -> Answer:
    """The verdict as `decide` gives it, with as short a line as `effort` finds.

    `effort` is the width of the beam. The time grows about in step with it, and a hard deal
    gets more. At the deadline the answer is the shortest line in hand.
    """
    if effort < 1:
        raise ValueError(f"The effort must be at least 1, not {effort}.")
    limits, layout = Limits(seconds, memory_mb), pack(position)
    verdict, win = first_win(layout, budget, limits)
    if win is None:
        return Answer(verdict, (), limits.nodes)
    win = shorten(layout, fitted(layout), win, effort, limits)
    return Answer(verdict, write_line(position, win.steps), limits.nodes)


def first_win(layout: Array, budget: int, limits: Limits) -> tuple[Verdict, Win | None]:
    verdict, proof = prove(layout, budget, limits)
    return verdict, tidied(layout, proof.steps()) if verdict is Verdict.WINNABLE else None
