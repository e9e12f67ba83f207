"""Par and best lines for a daily deal."""

from itertools import product

from game import Deal, Position
from solver.answers import ParLines
from solver.kernel.layout import Array
from solver.limits import Limits
from solver.packing import pack
from solver.shortening import Win, search_beam
from solver.solving import first_win, shorten
from solver.weights import by_hand
from solver.writing import write_line

TABLES = ((1, None), (3, None), (3, 3))
LEAST_MARGIN, MOST_MARGIN = 108, 125  # par, in percent of the best line
_BUDGET = 30_000
_BEST_EFFORT = 3000


def qualify(deal: Deal) -> tuple[ParLines, ...] | None:
    """Par and best lines for each of TABLES, or None if the deal is to be passed over."""
    limits = Limits()
    tables = []
    # Three passes first: a deal that can be won there can nearly always be won on the others.
    for draw, passes in reversed(TABLES):
        position = Position.opening(deal, draw, passes)
        layout = pack(position)
        _, win = first_win(layout, _BUDGET, limits)
        if win is None:
            return None
        best = shorten(layout, position, win, _BEST_EFFORT, limits)
        par = _par(layout, best, limits)
        if par is None:
            return None
        lines = write_line(position, par.steps), write_line(position, best.steps)
        tables.append(ParLines(draw, passes, *lines))
    return tuple(reversed(tables))


def _par(layout: Array, best: Win, limits: Limits) -> Win | None:
    for width, hidden, waste in product((4, 16, 64), (2, 4, 8), (1, 2, 0.5)):
        win = search_beam(layout, by_hand(hidden, waste), width, limits)
        if LEAST_MARGIN * best.moves <= 100 * win.moves <= MOST_MARGIN * best.moves:
            return win
    return None
