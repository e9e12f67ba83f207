"""Can a position be won, and in how few moves?"""

from game import Position
from solver.answers import Answer, Verdict
from solver.kernel.layout import Array
from solver.limits import DEFAULT_MEMORY_MB, Limits
from solver.packing import pack
from solver.proving import Proof
from solver.shortening import Win, search_beam, tidied
from solver.weights import fitted
from solver.writing import write_line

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
    return Proof(pack(position), Limits(seconds, memory_mb)).run(budget)


def decide(
    position: Position,
    *,
    budget: int = DEFAULT_BUDGET,
    seconds: float | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
) -> Answer:
    """The verdict from at most `budget` positions, with the first winning line found."""
    limits = Limits(seconds, memory_mb)
    verdict, win = first_win(pack(position), budget, limits)
    return Answer(verdict, write_line(position, win.steps) if win else (), limits.nodes)


def shortest(
    position: Position,
    *,
    effort: int = DEFAULT_EFFORT,
    budget: int = DEFAULT_BUDGET,
    seconds: float | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
) -> Answer:
    """The verdict as `decide` gives it, with as short a line as `effort` finds.

    `effort` is the width of the beam. From a fresh deal 8 takes about 1 ms, 300 about 20 ms and
    4,000 about 250 ms. At the deadline the answer is the shortest line in hand.
    """
    if effort < 1:
        raise ValueError(f"The effort must be at least 1, not {effort}.")
    limits, layout = Limits(seconds, memory_mb), pack(position)
    verdict, win = first_win(layout, budget, limits)
    if win is None:
        return Answer(verdict, (), limits.nodes)
    win = shorten(layout, position, win, effort, limits)
    return Answer(verdict, write_line(position, win.steps), limits.nodes)


def first_win(layout: Array, budget: int, limits: Limits) -> tuple[Verdict, Win | None]:
    proof = Proof(layout, limits)
    verdict = proof.run(budget)
    return verdict, tidied(layout, proof.steps()) if verdict is Verdict.WINNABLE else None


def shorten(layout: Array, position: Position, win: Win, effort: int, limits: Limits) -> Win:
    weights = fitted(position.draw, position.passes is not None)
    for width in (effort // 64, effort // 8, effort):
        if width:
            win = search_beam(layout, weights, width, limits, win)
    return win
