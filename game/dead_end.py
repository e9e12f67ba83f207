"""Proof that a game can make no more progress.

Two cards of one rank and colour are interchangeable as parents: a run on one can always hop to
the other while that is uncovered. So it does not matter which face-up card lies on which, and
the endless sideways shuffles collapse into a handful of states.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.cards import KING, Card, Cards, card_of
from game.moves import COLUMNS
from game.position import Column, Position


class _Layout(NamedTuple):
    face_up: frozenset[Card]
    bases: frozenset[Card]  # the lowest face-up card of each column
    foundations: tuple[int, ...]

    def uncovered(self) -> Counter[tuple[int, bool]]:
        """How many cards of each rank and colour have nothing on them."""
        counts = Counter((card.rank, card.is_red) for card in self.face_up)
        counts.subtract((card.rank + 1, not card.is_red) for card in self.face_up - self.bases)
        return counts

    def with_foundation(self, suit: int, rank: int) -> tuple[int, ...]:
        return (*self.foundations[:suit], rank, *self.foundations[suit + 1 :])


def is_dead_end(position: Position) -> bool:
    """Nothing is left to draw, and no progress can be made."""
    return not position.stock and not position.can_redeal and is_blocked(position)


def is_blocked(position: Position) -> bool:
    """No sequence of moves can turn a card, play from the waste or raise the foundations."""
    if position.is_won:
        return False
    reachable = position.reachable
    if _has_plain_progress(position, reachable):
        return False
    return not _search_finds_progress(position.columns, position.foundations, frozenset(reachable))


def _has_plain_progress(position: Position, reachable: Cards) -> bool:
    """Progress by one card's move. This settles most positions, in microseconds."""
    foundations, movers = position.foundations, list(reachable)
    places = set()
    for hidden, face_up in position.columns:
        if not face_up:
            places |= {(KING, False), (KING, True)}
            continue
        top = face_up[-1]
        if foundations[top.suit] + 1 == top.rank:
            return True
        places.add((top.rank - 1, not top.is_red))
        if hidden:
            movers.append(face_up[0])
    return any((card.rank, card.is_red) in places for card in movers) or any(
        map(position.fits_foundation, reachable)
    )


# A player who is stuck goes on drawing, which asks the same question after every move.
@lru_cache(maxsize=512)
def _search_finds_progress(
    columns: tuple[Column, ...], foundations: tuple[int, ...], reachable: frozenset[Card]
) -> bool:
    start = _Layout(
        frozenset(card for column in columns for card in column.face_up),
        frozenset(column.face_up[0] for column in columns if column.face_up),
        foundations,
    )
    progress = reachable.union(column.face_up[0] for column in columns if column.hidden)
    seen, waiting = {start}, [start]
    while waiting:
        for card, after in _moves(waiting.pop(), reachable):
            if card in progress or sum(after.foundations) > sum(foundations):
                return True
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return False


def _moves(layout: _Layout, reachable: frozenset[Card]) -> Iterator[tuple[Card, _Layout]]:
    face_up, bases, foundations = layout
    uncovered = layout.uncovered()

    def has_room(card: Card) -> bool:
        if card.rank == KING:
            return len(bases) < len(COLUMNS)
        return uncovered[card.rank + 1, not card.is_red] > 0

    for card in reachable:
        if has_room(card) or foundations[card.suit] + 1 == card.rank:
            yield card, layout
    for card in filter(has_room, bases):
        yield card, layout if card.rank == KING else layout._replace(bases=bases - {card})
    for suit, rank in enumerate(foundations):
        if rank < KING:
            card = card_of(rank + 1, suit)
            if card in face_up and uncovered[card.rank, card.is_red] > 0:
                raised = layout.with_foundation(suit, rank + 1)
                yield card, _Layout(face_up - {card}, bases - {card}, raised)
        if rank and has_room(card := card_of(rank, suit)):
            new_bases = bases | {card} if rank == KING else bases
            yield card, _Layout(face_up | {card}, new_bases, layout.with_foundation(suit, rank - 1))
