"""The line behind the Finish button."""

import solver
from game import Game, Line, count_moves
from game.finish import plain_finish

# With every column open few positions are left, and this is asked after each move.
_OFFER_BUDGET = 20_000


def finishing_line(game: Game) -> Line | None:
    """Any replayed line that wins, if the rule book allows a finish here."""
    if not game.may_finish:
        return None
    position = game.position
    return plain_finish(position) or solver.decide(position, budget=_OFFER_BUDGET).line or None


def shortest_finish(game: Game) -> Line | None:
    line = finishing_line(game)
    position = game.position
    # With no stock or waste, as in every Classic finish, each move raises a card: none is shorter.
    if line is None or not position.stock + position.waste:
        return line
    return min(line, solver.shortest(position, seconds=0.25).line or line, key=count_moves)
