"""Par and best lines for a deal."""

from itertools import product

from game import Deal, Position
from game.variants import DAILY_VARIANTS
from solver.answers import ParLines
from solver.beam_search import Win, search_beam, shorten
from solver.kernel.layout import Array
from solver.kernel_input import pack
from solver.limits import Limits
from solver.move_line import write_line
from solver.search import first_win
from solver.weights import by_hand, fitted

LEAST_MARGIN, MOST_MARGIN = 108, 125  # par, in percent of the best line

_BUDGET = 30_000  # a deal that takes more to win is hardly one for everybody
_TRIAL_EFFORT = 200
_BEST_EFFORT, _QUICK_EFFORT = 4000, 1000
# Players who look a few moves ahead: the beam's width, and what a hidden and a waste card count.
_PLAYERS = tuple(product((3, 8, 24, 64), (2, 4, 8), (1, 2, 4)))


def qualify(deal: Deal) -> tuple[ParLines, ...] | None:
    """Par and best lines for each variant of the dailies, or None if the deal is passed over."""
    limits = Limits()
    # The strictest variant first, and all cheap trials before the costly search for best lines.
    trials = []
    for variant in reversed(DAILY_VARIANTS):
        position = Position.opening(deal, variant.draw, variant.passes)
        if (win := _trial(position, limits)) is None:
            return None
        trials.append((position, win))
    variants = []
    for position, win in trials:
        if (lines := _lines(position, win, _BEST_EFFORT, limits)) is None:
            return None
        variants.append(lines)
    return tuple(reversed(variants))


def quick_par(position: Position) -> ParLines | None:
    """The same for one variant, in the time that a page may take."""
    limits = Limits()
    win = _trial(position, limits)
    return win and _lines(position, win, _QUICK_EFFORT, limits)


def _trial(position: Position, limits: Limits) -> Win | None:
    """A fairly short win, if the deal looks as if it can have a par."""
    layout = pack(position)
    _, win = first_win(layout, _BUDGET, limits)
    if win is None:
        return None
    win = shorten(layout, fitted(layout), win, _TRIAL_EFFORT, limits)
    return _par(layout, win, limits) and win


def _lines(position: Position, win: Win, effort: int, limits: Limits) -> ParLines | None:
    layout = pack(position)
    best = search_beam(layout, fitted(layout), effort, limits, win)
    par = _par(layout, best, limits)
    if par is None:
        return None
    lines = write_line(position, par.steps), write_line(position, best.steps)
    return ParLines(position.draw, position.passes, *lines)


def _par(layout: Array, best: Win, limits: Limits) -> Win | None:
    for width, hidden, waste in _PLAYERS:
        win = search_beam(layout, by_hand(hidden, waste), width, limits)
        if LEAST_MARGIN * best.moves <= 100 * win.moves <= MOST_MARGIN * best.moves:
            return win
    return None
