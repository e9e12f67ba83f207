"""Proves what a review says of the cards that stood in the way, with every card in view.

Like `every_order`, it reads the English and imports only `game`.
"""

from functools import lru_cache
from typing import NamedTuple

from game import DECK, Position
from tests.solver.coach.every_order import pattern_of, possible, values_in

_ALL = frozenset(DECK)


@lru_cache(64)
def might_leave(position):
    """Early positions have too many orders to try. So this lets a card do whatever it might in any
    of them: the whole stock is at hand, and a card that has once shown is free for good."""
    piles = [[*hidden, *face_up[:1]] for hidden, face_up in position.columns]
    runs, left = [column.face_up for column in position.columns], set()

    def can_leave(card):
        buried = {under for pile in piles for under in pile[:-1]}

        def can_rise(one):
            return not any(other.suit == one.suit and other.rank < one.rank for other in buried)

        if card.rank == 13:
            return can_rise(card) or not all(piles)
        places = [other for other in _ALL - buried if card.can_lie_on(other)]
        riders = [run[run.index(one) + 1] for one in places for run in runs if one in run[:-1]]
        return can_rise(card) or len(places) > sum(not can_rise(one) for one in riders)

    while pile := next((pile for pile in piles if pile and can_leave(pile[-1])), None):
        left.add(pile.pop())
    return left


class Table(NamedTuple):
    position: Position

    def never_moves(self, card):
        is_cover = any(card in (hidden + up[:1])[1:] for hidden, up in self.position.columns)
        return is_cover and (
            card not in might_leave(self.position)
            or card not in possible(self.position, _ALL).freed
        )

    def lies_under(self, card, cover):
        piles = (hidden + face_up for hidden, face_up in self.position.columns)
        return any(cover in pile[pile.index(card) + 1 :] for pile in piles if card in pile)

    def stays_under(self, card, cover):
        return self.lies_under(card, cover) and self.never_moves(cover)

    def is_taken(self, card, cover):
        return cover.can_lie_on(card) and self.lies_under(card, cover)

    def has_gone_up(self, card):
        return self.position.foundations[card.suit] >= card.rank

    def stays_in_stock(self, card):
        is_there = card in self.position.stock + self.position.waste
        return is_there and card not in possible(self.position, _ALL).freed

    def is_never_drawn(self, card):
        return self.stays_in_stock(card) and card not in possible(self.position, _ALL).drawn

    def lacks(self, card, colour, rank, is_so=lambda *_: True, *more):
        """`is_so` of both the cards that it could lie on."""
        places = [other for other in DECK if card.can_lie_on(other)]
        kinds = {("red" if one.is_red else "black", one.name.split()[0]) for one in places}
        are_so = (is_so(self, one, *more) for one in places)
        return kinds == {(colour, str(rank))} and self.never_moves(card) and all(are_so)


_NEEDED = r"The C needed a (red|black) (\w+)"
_PROOFS = {
    _NEEDED: Table.lacks,
    f"{_NEEDED}, and both lay under it": lambda t, *n: t.lacks(*n, Table.stays_under, n[0]),
    f"{_NEEDED}, and both lay under the C": lambda t, *n: t.lacks(*n[:3], Table.stays_under, n[3]),
    f"{_NEEDED}, and both had gone up": lambda t, *need: t.lacks(*need, Table.has_gone_up),
    f"{_NEEDED}, and both were stuck in the stock": lambda t, *n: t.lacks(*n, Table.stays_in_stock),
    "The C needed an empty column, and there was none": (
        lambda table, card: card.rank == 13 and table.never_moves(card)
    ),
    "The C could not go up, with the C under it": (
        lambda table, card, lower: (
            lower.suit == card.suit and lower.rank < card.rank and table.stays_under(lower, card)
        )
    ),
    "The C was taken by the C": Table.is_taken,
    "The C lay under the C": Table.stays_under,
    "The C had gone up": Table.has_gone_up,
    "The C was stuck in the stock": Table.stays_in_stock,
    "The C had to go up, but no draw could bring it to the top of the waste any more": (
        Table.is_never_drawn
    ),
}
PATTERNS = {pattern_of(words): proof for words, proof in _PROOFS.items()}


def prove_cause(text, position):
    """The pattern of each sentence. One that is false or unknown fails the test."""
    proved = []
    for sentence in text.rstrip(".").split(". "):
        (match,) = filter(None, (pattern.fullmatch(sentence) for pattern in PATTERNS))
        assert PATTERNS[match.re](Table(position), *values_in(match)), (sentence, position)
        proved.append(match.re)
    return proved
