"""Putting a plan into the order in which its cards come out of the stock.

In draw 1 with unlimited passes the plain search takes talon cards in any order. Played as it
stands, such a plan could spend a pass on each card.
"""

from functools import partial

from solver.fair.kernel.state import NOTHING, State
from solver.fair.searcher import Path, Searcher
from solver.fair.steps import Action, action, cards_drawn


def in_stock_order(searcher: Searcher, plan: Path) -> Path:
    """Always the nearest move that leaves the rest playable, until the plan's card can turn."""
    state, waiting = searcher.packed.state, [action(move) for move in plan.moves]
    moves = []
    while waiting and state.awaited == NOTHING:
        move, state, waiting = _nearest(searcher, state, waiting)
        moves.append(move)
    return Path(tuple(moves), state)


def _nearest(
    searcher: Searcher, state: State, waiting: list[Action]
) -> tuple[int, State, list[Action]]:
    options = {move: after for move, after in searcher.successors(state) if action(move) in waiting}
    for move in sorted(options, key=partial(cards_drawn, state)):
        rest = waiting.copy()
        rest.remove(action(move))
        turns_the_card = action(move) == waiting[-1] and options[move].awaited != NOTHING
        if turns_the_card or _can_follow(searcher, options[move], rest):
            break
    # The loop always breaks, since the plan's own next move is among the options.
    return move, options[move], rest


def _can_follow(searcher: Searcher, state: State, actions: list[Action]) -> bool:
    for wanted in actions:
        options = {action(move): after for move, after in searcher.successors(state)}
        if state.awaited != NOTHING or wanted not in options:
            return False
        state = options[wanted]
    return True
