"""How lucky the cards of a game were. Luck averages 0, so a result less its luck is a fair figure.

That figure varies far less from game to game than the result, and so needs fewer games.
"""

import random
from statistics import fmean

from game import Position, format_deal, shuffled
from solver.fair.search_input import pack
from solver.fair.searcher import Searcher

OPENINGS = 40  # that the real one is compared with


def unseen_at(opening):
    """With unlimited passes the networks know only positions whose stock has been seen."""
    hidden = {card for column in opening.columns for card in column.hidden}
    return hidden.union(opening.stock) if opening.passes else hidden


def luck_of(deal, table, line, aim):
    """What the opening, and then each move's new cards, did to the chance, by one quick search."""

    def chance(position, unseen, samples=1):
        searcher = Searcher(pack(position, unseen), len(unseen), aim)
        return searcher.play_out(searcher.packed.state, range(samples), depth=1)

    dice = random.Random(format_deal(deal))
    others = [Position.opening(shuffled(dice.randrange), *table) for _ in range(OPENINGS)]
    position = Position.opening(deal, *table)
    unseen = unseen_at(position)
    luck = [chance(position, unseen) - fmean(chance(other, unseen_at(other)) for other in others)]
    for move in line:
        position = position.play(move)
        turned = (card for column in position.columns for card in column.face_up[:1])
        luck.append(0.0)
        if shown := unseen & {*position.waste, *turned}:
            luck[-1] = chance(position, unseen - shown) - chance(position, unseen, len(unseen))
            unseen -= shown
    return luck
