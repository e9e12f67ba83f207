"""From the search's moves to a line of `game`, with its draws and its hops between twins."""

from collections.abc import Iterable, Iterator

from game import DRAW, FOUNDATION, REDEAL, Card, Line, Move, Position, move_of
from solver.fair.kernel.moves import LOOK, RAISE, RAISE_DRAWN, card_in, kind_of, place_in
from solver.kernel_input import CARD_AT


def write_line(position: Position, moves: Iterable[int]) -> Line:
    """Where the unseen cards lie in `position` makes no difference to the line."""
    line = []
    for move in moves:
        for written in _spell_out(position, move):
            line.append(written)
            position = position.play(written)
    return tuple(line)


def _spell_out(position: Position, move: int) -> Iterator[Move]:
    kind = kind_of(move)
    if place := place_in(move):
        yield from _draws(position, place, again=kind == LOOK)
    if kind == LOOK:
        return
    card = CARD_AT[card_in(move)]
    if kind not in (RAISE, RAISE_DRAWN):
        yield move_of(card, _column_for(position, card))
        return
    for column in position.columns:
        if card in column.face_up[:-1]:
            load = column.face_up[column.face_up.index(card) + 1]
            yield move_of(load, _column_for(position, load))
    yield move_of(card, FOUNDATION)


def _draws(position: Position, place: int, *, again: bool) -> Iterator[Move]:
    """Draw until the waste has `place` cards; with `again`, even if it has so many now."""
    cursor, size = len(position.waste), len(position.waste) + len(position.stock)
    while again or cursor != place:
        yield DRAW if cursor < size else REDEAL
        cursor = min(cursor + position.draw, size) if cursor < size else 0
        again = False


def _column_for(position: Position, card: Card) -> int:
    """Of two twins, the one that is further from going home is covered, which saves a hop."""

    def preference(number: int) -> int:
        face_up = position.column(number).face_up
        return position.foundations[face_up[-1].suit] if face_up else 0

    columns = enumerate(position.columns, 1)
    return min((number for number, column in columns if column.accepts(card)), key=preference)
