"""Plays: moves as a player thinks of them, a card with the draws and moves that prepare it."""

from collections.abc import Iterator, Set
from itertools import takewhile

from game import DRAW, FOUNDATION, REDEAL, Card, IllegalMove, Line, Position, move_of
from game.cards import KING, Cards


def work_left(position: Position, seen: Set[Card]) -> tuple[int, int, int]:
    """A play makes progress if it lowers this. So plays that make progress cannot circle.

    It counts the cards still to turn, to see and to take from the stock, then the cards still to
    raise, then the columns that could be cleared for a King.
    """
    hidden = sum(len(column.hidden) for column in position.columns)
    unseen = sum(card not in seen for card in position.stock)
    bases = [face_up[0] for hidden, face_up in position.columns if face_up and not hidden]
    return (
        hidden + unseen + len(position.stock + position.waste),
        -sum(position.foundations),
        sum(card.rank != KING for card in bases),
    )


def makes_progress(position: Position, seen: Set[Card], line: Line) -> bool:
    return work_left(position.play_line(line), seen) < work_left(position, seen)


def first_play(position: Position, seen: Set[Card], line: Line) -> Line:
    """`line` as far as its first progress, or all of it."""
    at_first = work_left(position, seen)
    for length, after in enumerate(positions_after(position, line), 1):
        if work_left(after, seen) < at_first:
            return line[:length]
    return line


def whole_plays(position: Position, seen: Set[Card], line: Line) -> Line:
    """`line` as far as its last progress. It is empty if it makes none."""
    left = [work_left(each, seen) for each in (position, *positions_after(position, line))]
    return line[: left.index(min(left))]


def until_news(position: Position, seen: Set[Card], line: Line) -> Line:
    """`line` as far as the first move that shows an unseen card, or all of it."""
    for length, after in enumerate(positions_after(position, line), 1):
        if news(after, seen):
            return line[:length]
    return line


def news(position: Position, seen: Set[Card]) -> Cards:
    """The cards that the last move has shown for the first time."""
    bases = (column.face_up[0] for column in position.columns if column.face_up)
    return tuple(card for card in (*position.waste[-position.draw :], *bases) if card not in seen)


def positions_after(position: Position, line: Line) -> Iterator[Position]:
    for move in line:
        position = position.play(move)
        yield position


def is_legal(position: Position, line: Line) -> bool:
    try:
        position.play_line(line)
    except IllegalMove:
        return False
    return True


def leading_draws(line: Line) -> Line:
    return tuple(takewhile(lambda move: move.card is None, line))


def draws_to_reach(position: Position, seen: Set[Card]) -> dict[Card, Line]:
    """The seen cards that can come to the top of the waste, nearest first, with their draws."""
    draws: Line = ()
    found: dict[Card, Line] = dict.fromkeys(position.waste[-1:], draws)
    while position.stock or (position.can_redeal and REDEAL not in draws):
        draws += (DRAW if position.stock else REDEAL,)
        position = position.play(draws[-1])
        if position.waste and position.waste[-1] in seen:
            found.setdefault(position.waste[-1], draws)
    return found


def covering_cards(position: Position) -> dict[Card, int]:
    """The cards that lie directly on face-down ones, each with the number of those."""
    return {face_up[0]: len(hidden) for hidden, face_up in position.columns if hidden}


def places_for(position: Position, card: Card) -> list[int]:
    return [number for number, column in enumerate(position.columns, 1) if column.accepts(card)]


def simple_plays(position: Position, seen: Set[Card]) -> list[Line]:
    """Each card's move that makes progress and needs nothing first but draws.

    They come as a hasty player would try them: the deepest card to turn, then the nearest.
    """
    lines: list[Line] = [(move,) for move in position.legal_moves() if move.card]
    for card, draws in draws_to_reach(position, seen).items():
        targets = [FOUNDATION] * position.fits_foundation(card) + places_for(position, card)
        lines += [(*draws, move_of(card, target)) for target in targets if draws]
    depths = covering_cards(position)

    def promise(line: Line) -> tuple[int, int, bool]:
        card = line[-1].card
        return depths.get(card, 0) if card else 0, -len(line), line[-1].target == FOUNDATION

    useful = (line for line in lines if makes_progress(position, seen, line))
    return sorted(useful, key=promise, reverse=True)
