"""What the seen cards allow, over every order of moves. It proves that something cannot be done.

An unseen card neither moves nor takes a card. As in `game.dead_end`, a run can always hop between
twins, so it does not matter which face-up card lies on which. A set of cards is an int's bits.
"""

from collections.abc import Iterable, Iterator, Set
from functools import lru_cache
from typing import NamedTuple

from game import DECK, Card, Position
from game.cards import ACE, KING, Cards

_MOST_LAYOUTS = 800  # nine searches in ten need fewer


def _bits(cards: Iterable[Card]) -> int:
    return sum(1 << card.number for card in cards)


def _cards(bits: int) -> Iterator[Card]:
    while bits:
        yield DECK[(bits & -bits).bit_length() - 1]
        bits &= bits - 1


_PARENTS = [_bits(other for other in DECK if card.can_lie_on(other)) for card in DECK]
_CHILDREN = [_bits(other for other in DECK if other.can_lie_on(card)) for card in DECK]
_TWINS = [_bits(c for c in DECK if (c.rank, c.is_red) == (card.rank, card.is_red)) for card in DECK]
_ACES = _bits(card for card in DECK if card.rank == ACE)


class Reach(NamedTuple):
    """Each set is whole only if the search `is_complete`."""

    is_complete: bool
    drawn: frozenset[Card]  # can come to the top of the waste
    freed: frozenset[Card]  # can leave the waste, or the hidden cards that they lie on


class _Layout(NamedTuple):
    face_up: int
    bases: int  # the lowest face-up card of each column
    covering: int  # the bases that lie on hidden cards
    home: int
    empty: int  # the number of empty columns
    talon: Cards  # the waste, then the stock
    in_waste: int
    redeals: int | None

    def has_place(self, card: Card) -> bool:
        if card.rank == KING:
            return self.empty > 0
        takers = self.face_up & ~self.bases & _TWINS[card.number]
        return (self.face_up & _PARENTS[card.number]).bit_count() > takers.bit_count()

    def can_be_uncovered(self, card: Card) -> bool:
        riders = self.face_up & ~self.bases & _CHILDREN[card.number]
        return (self.face_up & _TWINS[card.number]).bit_count() > riders.bit_count()


def reach(position: Position, seen: Set[Card]) -> Reach:
    return _reach(position, frozenset(seen))


@lru_cache(256)
def _reach(position: Position, seen: frozenset[Card]) -> Reach:
    search = _Search(position, seen)
    found, waiting = {search.start}, [search.start]
    while waiting and len(found) <= _MOST_LAYOUTS:
        for layout in search.after(waiting.pop()):
            if layout not in found:
                found.add(layout)
                waiting.append(layout)
    return Reach(not waiting, frozenset(search.drawn), frozenset(search.freed))


class _Search:
    def __init__(self, position: Position, seen: Set[Card]) -> None:
        self.seen, self.draw = seen, position.draw
        self.drawn: set[Card] = set()
        self.freed: set[Card] = set()
        shown = [one for one in position.columns if one.face_up and one.face_up[0] in seen]
        piles = [hidden + face_up[:1] for hidden, face_up in shown]
        self._under = {pile[at]: pile[at - 1] for pile in piles for at in range(1, len(pile))}
        self.start = _Layout(
            _bits(card for column in shown for card in column.face_up),
            _bits(column.face_up[0] for column in shown),
            _bits(column.face_up[0] for column in shown if column.hidden),
            _bits(card for card in DECK if card.rank <= position.foundations[card.suit]),
            sum(not column.face_up for column in position.columns),
            position.waste + position.stock,
            len(position.waste),
            position.redeals_left,
        )

    def after(self, layout: _Layout) -> Iterator[_Layout]:
        """The most promising come last."""
        face_up, bases, covering, home = layout[:4]
        rising = (home << 1 | _ACES) & ~home
        for card in _cards(home & ~((home & ~_ACES) >> 1)):
            if layout.has_place(card):
                yield _placed(layout._replace(home=home ^ 1 << card.number), card)
        for card in _cards(face_up & rising):
            if layout.can_be_uncovered(card):
                bit = 1 << card.number
                yield self._left(layout._replace(face_up=face_up ^ bit, home=home | bit), card)
        for card, at, redeals in self._in_reach(layout):
            bit, has_place = 1 << card.number, layout.has_place(card)
            if has_place or rising & bit:
                self.freed.add(card)
                taken = self._taken(layout, at, redeals)
                if has_place:
                    yield _placed(taken, card)
                if rising & bit:
                    yield taken._replace(home=home | bit)
        for card in _cards(bases):
            if layout.has_place(card) and (card.rank < KING or covering >> card.number & 1):
                yield _placed(self._left(layout, card), card)

    def _in_reach(self, layout: _Layout) -> Iterator[tuple[Card, int, int | None]]:
        """Each seen card that draws bring up, with its place from 1 and the redeals then left."""
        talon, in_waste, redeals = layout[-3:]
        this_pass = (*range(in_waste, len(talon), self.draw), len(talon))
        places: dict[int, int | None] = dict.fromkeys(this_pass, redeals)
        for at in range(self.draw, len(talon), self.draw) if redeals != 0 else ():
            places.setdefault(at, redeals and redeals - 1)
        for at, left in places.items():
            if at and talon[at - 1] in self.seen:
                self.drawn.add(talon[at - 1])
                yield talon[at - 1], at, left

    def _taken(self, layout: _Layout, at: int, redeals: int | None) -> _Layout:
        talon, in_waste = layout.talon[: at - 1] + layout.talon[at:], at - 1
        if redeals is None and (in_waste % self.draw == 0 or in_waste == len(talon)):
            in_waste = 0  # the same cards come up
        return layout._replace(talon=talon, in_waste=in_waste, redeals=redeals)

    def _left(self, layout: _Layout, card: Card) -> _Layout:
        """With `card` gone from the foot of its column, if it lay there."""
        bit = 1 << card.number
        if not layout.covering & bit:
            is_emptied = bool(layout.bases & bit)
            return layout._replace(bases=layout.bases & ~bit, empty=layout.empty + is_emptied)
        self.freed.add(card)
        under = self._under[card]
        turned = 1 << under.number if under in self.seen else 0  # an undone move showed it
        return layout._replace(
            face_up=layout.face_up | turned,
            bases=layout.bases ^ bit | turned,
            covering=layout.covering ^ bit | (turned if under in self._under else 0),
        )


def _placed(layout: _Layout, card: Card) -> _Layout:
    bit = 1 << card.number
    if card.rank < KING:
        return layout._replace(face_up=layout.face_up | bit)
    return layout._replace(
        face_up=layout.face_up | bit, bases=layout.bases | bit, empty=layout.empty - 1
    )
