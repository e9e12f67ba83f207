"""A mistake that a player keeps from a review, to meet it again as a puzzle."""

import hashlib
from collections.abc import Set

from game import DECK, Card, Position, format_position


def to_keep(position: Position, seen: Set[Card]) -> tuple[str, str]:
    """Its code, and the position as the player saw it."""
    cards = format_position(position, frozenset(DECK) - seen)
    return kept_code(cards), cards


def kept_code(cards: str) -> str:
    return "k" + hashlib.sha256(cards.encode()).hexdigest()[:12]
