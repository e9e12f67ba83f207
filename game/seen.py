"""The cards that a player with a perfect memory has seen."""

from collections.abc import Iterator

from game.cards import DECK, Card
from game.log import Command, each_entry
from game.moves import FOUNDATION, Move, move_of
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
    seen = seen_in(opening)
    by_depth = [seen]
    for depth, position in _visits(opening, log):
        shown = seen_in(position)
        seen = seen if shown <= seen else seen | shown
        by_depth[depth:] = [seen]
    return by_depth


def _visits(opening: Position, log: bytes) -> Iterator[tuple[int, Position]]:
    """Each position that `log` leads through, with its depth. Far cheaper than a scored replay."""
    positions, line = [opening], list[Move]()  # `line` runs on into the moves that can be redone
    for action, _ in each_entry(log):
        depth = len(positions) - 1
        if isinstance(action, Move):
            line[depth:] = [action]
        elif action is Command.AMEND and (card := line[depth - 1].card):
            positions.pop()
            depth -= 1
            line[depth:] = [move_of(card, FOUNDATION)]
        elif action is Command.UNDO:
            positions.pop()
            yield depth - 1, positions[-1]
            continue
        elif action is not Command.REDO:
            continue
        positions.append(positions[-1].play(line[depth]))
        yield depth + 1, positions[-1]
