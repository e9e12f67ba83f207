"""The real choices of a position. Each is a *step*: any preparing moves, then one that progresses.

Progress is a card turned, an unseen card drawn, a card played from the waste, or more cards home.
Only the last can be undone, and a step does so only to gain one of the others. So no series of
steps can circle.
"""

from solver.fair.kernel.moves import SHIFT, TAKE_BACK, card_in, kind_of, place_in
from solver.fair.kernel.state import NOTHING, State
from solver.fair.searcher import Path, Searcher

Action = tuple[int, int]

_WAYS = 2  # to prepare one move, such as taking back either of two twins


def list_steps(searcher: Searcher) -> list[Path]:
    """For each move that makes progress, the shortest ways to it."""
    start = searcher.packed.state
    steps: list[Path] = []
    prepared, visited = [Path((), start)], {start}
    while prepared:
        done = {action(step.moves[-1]) for step in steps}
        ways: dict[Action, list[Path]] = {}
        layer, prepared = prepared, []
        for moves, state in layer:
            for move, after in searcher.successors(state):
                if after in visited:
                    continue
                visited.add(after)
                if not is_progress(start, after):
                    prepared.append(Path((*moves, move), after))
                elif action(move) not in done:
                    ways.setdefault(action(move), []).append(Path((*moves, move), after))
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


def without_idle_moves(searcher: Searcher, plan: Path) -> Path:
    """A card taken back or a column emptied can wait, unless the rest of `plan` needs it."""
    for index in reversed(range(len(plan.moves) - 1)):
        if kind_of(plan.moves[index]) in (SHIFT, TAKE_BACK):
            plan = _followed(searcher, plan.moves[:index] + plan.moves[index + 1 :]) or plan
    return plan


def _followed(searcher: Searcher, moves: tuple[int, ...]) -> Path | None:
    state = searcher.packed.state
    for move in moves:
        if not (after := dict(searcher.successors(state)).get(move)):
            return None
        state = after
    return Path(moves, state)


def action(move: int) -> Action:
    """What a move does, wherever in the talon its card is by then."""
    return kind_of(move), card_in(move)


def cards_drawn(state: State, *moves: int) -> int:
    """How many cards these moves draw, at the least."""
    cursor, size, total = state.cursor, state.talon.bit_count(), 0
    for place in filter(None, map(place_in, moves)):
        total += place - cursor if place >= cursor else size - cursor + place
        cursor, size = place - 1, size - 1
    return total


def is_progress(start: State, state: State) -> bool:
    return (
        state.awaited != NOTHING
        or state.talon != start.talon
        or state.home.bit_count() > start.home.bit_count()
    )
