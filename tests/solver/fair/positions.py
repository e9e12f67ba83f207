"""Seeded positions from careless play, each with the cards that its player has seen."""

import random

from game import DECK, Position
from solver.fair import Knowledge
from tests.tables import position_at, seeded_deal

TABLES = [(1, None), (3, None), (3, 3), (1, 1), (1, 9)]
QUICK = 0.05


def wander(seed, table):
    dice = random.Random(seed)
    position, seen = Position.opening(seeded_deal(seed), *table), set()
    for _ in range(dice.choice((0, 5, 30, 80, 200))):
        if not (moves := position.legal_moves()):
            break
        position = position.play(dice.choice(moves))
        seen.update(position.waste)
    if seed % 4 == 1:  # as after an undo
        seen.update(card for column in position.columns for card in column.hidden[-1:])
    return position, set() if seed % 7 == 3 else seen


def reshuffled(position, seen, seed):
    """Another position that looks the same."""
    knowledge = Knowledge.of(position, seen)
    unseen = knowledge.unseen
    return knowledge.filled_with(tuple(random.Random(seed).sample(unseen, len(unseen))))


def known_at(picture, *table):
    """All is known but the face-down cards."""
    position = position_at(picture, *table)
    face_down = {card for column in position.columns for card in column.hidden}
    return Knowledge.of(position, set(DECK) - face_down)
