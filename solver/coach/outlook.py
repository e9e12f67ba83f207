"""The chance of a position for four players, from the hastiest to the fair one."""

import random
from collections.abc import Set
from itertools import chain

import numpy as np

from game import DECK, Card, Position
from game.cards import Cards
from game.seen import seen_in
from solver.coach.kernel.styles import LAYOUT, STYLES, play_deals
from solver.fair import Aim
from solver.fair.search_input import NUMBER_OF, pack
from solver.fair.searcher import Searcher
from solver.kernel.layout import Array

_DEALS = 48
_FEWER_DEALS = 24  # where each draw is luck too, which doubles the estimates of a game
_CARDS = frozenset(DECK)


class Outlook:
    """It keeps some deals that agree with the known cards, and tells nothing about the others.

    The same deals serve for a whole game, so most of their noise cancels between two estimates.
    """

    def __init__(self, position: Position, known: Set[Card], aim: Aim, deals: int) -> None:
        self.unknown, self._aim = _CARDS - known, aim
        places = [NUMBER_OF[card] for card in chain(*_piles(position)) if card not in known]
        numbers = sorted(places)
        dice = random.Random(bytes(numbers))
        # A row is a deal: for each card, the one that lies in its place there.
        self._deals = np.tile(np.arange(len(DECK), dtype=np.uint8), (deals, 1))
        self._deals[:, places] = [dice.sample(numbers, len(numbers)) for _ in range(deals)]

    @classmethod
    def at_first(cls, opening: Position, aim: Aim, deals: int = 0) -> "Outlook":
        """With unlimited passes a look through the stock is free, so it counts as known."""
        seen = seen_in(opening)
        if pack(opening, _CARDS - seen).hides_stock:
            return cls(opening, seen.union(opening.stock), aim, deals or _DEALS)
        return cls(opening, seen, aim, deals or _FEWER_DEALS)

    def learn(self, card: Card) -> None:
        """In every deal it goes to its real place, and what lay there goes to the one it left."""
        number = NUMBER_OF[card]
        self._deals = np.where(self._deals == number, self._deals[:, [number]], self._deals)
        self._deals[:, number] = number
        self.unknown -= {card}

    def chances(self, position: Position, searches: int = 1) -> Array:
        """Where unknown cards are on show, the fair player needs a search for each candidate."""
        packed = pack(position, self.unknown)
        searcher = Searcher(packed, packed.unseen, self._aim)
        homes = np.empty((len(STYLES), len(self._deals)), np.int64)
        play_deals(_layouts(position, packed.state.home), self._deals, homes)
        results = homes / len(DECK) if self._aim is Aim.CARDS else homes == len(DECK)
        return np.append(results.mean(1), searcher.play_out(packed.state, range(searches), 1))


def _piles(position: Position) -> list[Cards]:
    return [*(hidden + up for hidden, up in position.columns), position.waste + position.stock]


def _layouts(position: Position, home: int) -> Array:
    piles, layouts = _piles(position), np.zeros(2, LAYOUT)
    for row, pile in zip(layouts["cards"][0], piles, strict=True):
        row[: len(pile)] = [NUMBER_OF[card] for card in pile]
    layouts["size"] = [len(pile) for pile in piles]
    layouts["hidden"] = [len(column.hidden) for column in position.columns]
    layouts["home"], layouts["cursor"], layouts["draw"] = home, len(position.waste), position.draw
    layouts["redeals"] = -1 if position.redeals_left is None else position.redeals_left
    return layouts
