"""Moves that a player could have known to be wasted: the same table was there without them."""

from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from typing import NamedTuple

from game import REDEAL, Card, IllegalMove, Line, Position, count_moves
from game.messages import message

_FURTHEST = 12  # moves between a needless move and the one that makes up for it


class Waste(NamedTuple):
    depth: int
    moves: int
    text: str


def wasted_moves(
    positions: Sequence[Position], line: Line, seen: Sequence[Set[Card]]
) -> list[Waste]:
    """Only moves during which no new card showed, so that none was a way of finding out."""
    found, depth = [], 0
    last_visit = {(_table(p), len(seen[d])): d for d, p in enumerate(positions)}
    spent: set[int] = set()
    while depth < len(line):
        end = last_visit[_table(positions[depth]), len(seen[depth])]
        if moves := count_moves(line[depth:end]):
            found.append(Waste(depth, moves, _circle(line[depth:end])))
            depth = end
            continue
        if depth not in spent:
            for later, waste in _detours(positions, line, seen, depth):
                found.append(waste)
                spent.add(later)
        depth += 1
    return found


def _table(position: Position) -> Position:
    return position._replace(pass_number=0)


def _circle(moves: Line) -> str:
    if REDEAL in moves:
        return message("You went round the stock, and the table was the same as before.")
    return message("These moves led back to the same table.")


def _detours(
    positions: Sequence[Position], line: Line, seen: Sequence[Set[Card]], depth: int
) -> Iterator[tuple[int, Waste]]:
    """A card that moved twice where once, or not at all, came to the same; and the later depth."""
    card = line[depth].card
    ahead = range(depth + 1, min(depth + _FURTHEST, len(line)))
    again = next((later for later in ahead if line[later].card == card), None)
    if card is None or again is None or seen[again + 1] != seen[depth]:
        return
    between, last = line[depth + 1 : again], line[again : again + 1]
    back = message("The %(card)s went there and back for nothing.", card=card.name)
    on = message("The %(card)s could have gone straight to where it went next.", card=card.name)
    for shorter, moves, text in ((between, 2, back), (last + between, 1, on)):
        with suppress(IllegalMove):
            if positions[depth].play_line(shorter) == positions[again + 1]:
                yield again, Waste(depth, moves, text)
                return
