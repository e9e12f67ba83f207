"""The plain way to finish a table that hides no card."""

from game.moves import DRAW, FOUNDATION, REDEAL, Line, Move, move_of
from game.position import Position


def plain_finish(position: Position) -> Line | None:
    """Raise the lowest card that fits, and turn the stock when none does.

    Returns a line that was played to a win, or None if a whole pass brought nothing or none is
    left. A search may then still find a way through the columns.
    """
    line: list[Move] = []
    idle_pass = False
    while not position.is_won:
        if fitting := [card for card in position.uncovered if position.fits_foundation(card)]:
            move, idle_pass = move_of(min(fitting, key=lambda card: card.rank), FOUNDATION), False
        elif position.stock:
            move = DRAW
        elif position.can_redeal and not idle_pass:
            move, idle_pass = REDEAL, True
        else:
            return None
        line.append(move)
        position = position.play(move)
    return tuple(line)
