import random
from functools import cache

from game import Position
from tests.tables import seeded_deal

DEAL = seeded_deal(1)


@cache
def wandering_line(steps):
    """Legal moves picked by chance, which is about the worst that a link has to pack."""
    chance, position, line = random.Random(1), Position.opening(DEAL), []
    while len(line) < steps:
        line.append(chance.choice(sorted(position.legal_moves())))
        position = position.play(line[-1])
    return tuple(line)
