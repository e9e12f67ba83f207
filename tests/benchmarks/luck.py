"""How lucky the cards of a game were. Luck averages 0, so a result less its luck is a fair figure.

That figure varies far less from game to game than the result, and so needs fewer games.
"""

from game import Position
from solver.fair.search_input import pack
from solver.fair.searcher import Searcher

STOCKS = 60  # that the real one is compared with


def luck_of(deal, table, line, aim):
    """The sum of what each card that showed did to the chance, by one quick search."""
    position = Position.opening(deal, *table)
    unseen = {*position.stock, *(card for column in position.columns for card in column.hidden)}

    def surprise(shown, samples):
        before, after = (
            Searcher(pack(position, cards), len(unseen), aim) for cards in (unseen, unseen - shown)
        )
        unseen.difference_update(shown)
        expected = before.play_out(before.packed.state, range(samples), depth=1)
        return after.play_out(after.packed.state, range(1), depth=1) - expected

    # With unlimited passes the networks know only positions whose stock has been seen.
    luck = 0.0 if position.passes else surprise(set(position.stock), STOCKS)
    for move in line:
        position = position.play(move)
        turned = (card for column in position.columns for card in column.face_up[:1])
        if shown := unseen & {*position.waste, *turned}:
            luck += surprise(shown, len(unseen))
    return luck
