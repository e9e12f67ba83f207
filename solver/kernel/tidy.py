"""Cutting wasted moves out of a winning line."""

from solver.jit import entry, helper
from solver.kernel.board import ILLEGAL, Board, opening, play
from solver.kernel.layout import Array, Record
from solver.kernel.masks import ALL

DROP = -1


@entry
def tidy(layouts: Array, steps: Array) -> tuple[int, int]:
    """Shorten `steps` in place. Gives the number of steps left, and the moves they make.

    Wherever a card moves twice, it tries the second move alone, at either time, and neither.
    """
    layout = layouts[0]
    cost, before = _cost(layout, opening(layout), steps, 0, ILLEGAL), ILLEGAL
    while cost < before:
        before, board = cost, opening(layout)
        for first in range(len(steps)):
            if steps[first] != DROP:
                cost = _try_without(layout, board, steps, first, cost)
            if steps[first] != DROP:
                board = play(layout, board, steps[first])
    length = 0
    for step in steps:
        if step != DROP:
            steps[length] = step
            length += 1
    return length, cost


@helper
def _try_without(layout: Record, board: Board, steps: Array, first: int, cost: int) -> int:
    second = first + 1
    while second < len(steps) and steps[second] >> 1 != steps[first] >> 1:
        second += 1
    if second == len(steps):
        return cost
    early, late = steps[first], steps[second]
    for way in range(3):
        steps[first] = late if way == 1 else DROP
        steps[second] = late if way == 2 else DROP
        new_cost = _cost(layout, board, steps, first, cost)
        if new_cost < cost:
            return new_cost
    steps[first], steps[second] = early, late
    return cost


@helper
def _cost(layout: Record, board: Board, steps: Array, start: int, limit: int) -> int:
    for at in range(start, len(steps)):
        if steps[at] != DROP:
            board = play(layout, board, steps[at])
            if board.cost >= limit:
                return ILLEGAL
    return board.cost if board.found == ALL else ILLEGAL
