"""The cards that a player with a perfect memory has seen."""

from collections.abc import Iterator

from game.cards import DECK, Card
from game.log import Command, each_entry
from game.moves import DRAW, FOUNDATION, Move, move_of
from game.position import Position

_ALL = frozenset(DECK)


def seen_in(position: Position) -> frozenset[Card]:
    """The cards that must have shown on the way to `position`. An undone move may add more."""
    unseen = [card for column in position.columns for card in column.hidden]
    return _ALL.difference(unseen, position.stock if position.pass_number == 1 else ())


def seen_by_depth(opening: Position, log: bytes) -> list[frozenset[Card]]:
    """For each position of the present line, all that had shown when the player last stood there.

    That includes what undone moves showed.
    """
    positions, seen = [opening], seen_in(opening)
    by_depth = [seen]
    for move in moves_and_undos(log):
        if move:
            positions.append(positions[-1].play(move))
            shown = seen_in(positions[-1])
            seen = seen if shown <= seen else seen | shown
        else:
            positions.pop()
        by_depth[len(positions) - 1 :] = [seen]
    return by_depth


def draws_undone(log: bytes) -> int:
    """How many more draws than the present line has were ever in the line at once."""
    draws, most = [0], 0
    for move in moves_and_undos(log):
        if move:
            draws.append(draws[-1] + (move is DRAW))
            most = max(most, draws[-1])
        else:
            draws.pop()
    return most - draws[-1]


def moves_and_undos(log: bytes) -> Iterator[Move | None]:
    """Each move that `log` makes, and None for each that it takes back. Nothing is scored."""
    line, depth = list[Move](), 0  # `line` runs on into the moves that can be redone
    for action, _ in each_entry(log):
        if isinstance(action, Move):
            line[depth:] = [action]
        elif action is Command.UNDO:
            depth -= 1
            yield None
            continue
        elif action is Command.AMEND and (card := line[depth - 1].card):
            depth -= 1
            yield None
            line[depth:] = [move_of(card, FOUNDATION)]
        elif action is not Command.REDO:
            continue
        yield line[depth]
        depth += 1
