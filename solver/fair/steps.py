"""The real choices of a position. Each is a *step*: any preparing moves, then one that progresses.

Progress cannot be undone by a later step, so no series of steps can circle.
"""

from solver.fair.kernel.moves import card_in, kind_of
from solver.fair.kernel.state import NOTHING, State
from solver.fair.searcher import Path, Searcher

_WAYS = 2  # to prepare one move, such as taking back either of two twins


def list_steps(searcher: Searcher) -> list[Path]:
    """For each move that makes progress, the shortest ways to it."""
    start = searcher.packed.state
    steps: list[Path] = []
    prepared, visited = [Path((), start)], {start}
    while prepared:
        done = {action(step.moves[-1]) for step in steps}
        ways: dict[tuple[int, int], list[Path]] = {}
        layer, prepared = prepared, []
        for moves, state in layer:
            for move, after in searcher.successors(state):
                if after in visited or (action(move) in done and is_progress(start, after)):
                    continue
                visited.add(after)
                found = ways.setdefault(action(move), []) if is_progress(start, after) else prepared
                found.append(Path((*moves, move), after))
        steps += [path for paths in ways.values() for path in paths[:_WAYS]]
    return steps


def first_step(searcher: Searcher, plan: Path) -> Path:
    """The part of `plan` up to its first progress."""
    start = state = searcher.packed.state
    for length, move in enumerate(plan.moves, 1):
        state = dict(searcher.successors(state))[move]
        if is_progress(start, state):
            return Path(plan.moves[:length], state)
    return plan


def action(move: int) -> tuple[int, int]:
    """What a move does, wherever in the talon its card is by then."""
    return kind_of(move), card_in(move)


def is_progress(start: State, state: State) -> bool:
    return (
        state.awaited != NOTHING
        or state.talon != start.talon
        or state.home.bit_count() > start.home.bit_count()
    )
