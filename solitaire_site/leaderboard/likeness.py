"""Whether a position that somebody brings comes from a deal, judging by the cards that it names."""

import hashlib
from collections.abc import Set
from math import factorial, prod

from game import DECK, Card, Deal, Position

# About one unrelated position in this many passes, and only among those that name few cards.
_ODDS_NEEDED = 5000
# A card that does not fit counts against, but it may be a slip of the finger.
_MISFIT = 0.05


def comes_from(deal: Deal, position: Position, unseen: Set[Card] = frozenset()) -> bool:
    opening = Position.opening(deal)
    odds = _column_odds(opening, position, unseen) * _talon_odds(opening, position, unseen)
    return odds >= _ODDS_NEEDED


def columns_key(position: Position) -> str:
    """The columns as a player sees them. Late in a game, little else is left to tell it by."""
    shown = sorted((len(hidden), "".join(face_up)) for hidden, face_up in position.columns)
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]


def _column_odds(opening: Position, position: Position, unseen: Set[Card]) -> float:
    """Face-down cards, and the one that lies on them, are still where they were dealt."""
    dealt = [column.hidden + column.face_up for column in opening.columns]
    odds = []
    for own, (hidden, face_up) in zip(dealt, position.columns, strict=True):
        for depth, card in enumerate(hidden + face_up[:1] if hidden else ()):
            # Typed columns may be in any order.
            at_depth = [column[depth] for column in dealt if len(column) > depth]
            if card in own[depth : depth + 1] and card not in unseen:
                odds.append(float(len(DECK)))
            elif card not in unseen:
                odds.append(len(DECK) / len(at_depth) if card in at_depth else _MISFIT)
    return prod(odds)


def _talon_odds(opening: Position, position: Position, unseen: Set[Card]) -> float:
    """The talon loses cards, but gains none and keeps its order."""
    named = [card for card in position.waste + position.stock if card not in unseen]
    places = [opening.stock.index(card) for card in named if card in opening.stock]
    order = factorial(len(places)) if places == sorted(places) else 1
    fit = len(DECK) / len(opening.stock)
    return order * fit ** len(places) * _MISFIT ** (len(named) - len(places))
