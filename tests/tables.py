"""Tables drawn in text, for tests."""

import random

from game import (
    DECK,
    Column,
    Game,
    Options,
    Position,
    parse_card,
    shuffled,
)
from game.scoring import Tally


def cards(text):
    return tuple(map(parse_card, text.split()))


def face_up(text):
    return Column((), cards(text))


def seeded_deal(seed):
    return shuffled(random.Random(seed).randrange)


def position_at(picture, draw=1, passes=None, pass_number=1):
    """Read lines like `1: [9C 2D] 7H 6S`, `stock: AS 2S`, `waste: 3D` and `foundations: 5C 2H`.

    Brackets hold face-down cards. `foundations: rest` puts up every card that is not named.
    """
    rows = dict(map(str.strip, line.split(":")) for line in picture.strip().splitlines())
    columns = []
    for number in "1234567":
        hidden, _, shown = rows.get(number, "").rpartition("]")
        columns.append(Column(cards(hidden.lstrip("[")), cards(shown)))
    stock, waste = cards(rows.get("stock", "")), cards(rows.get("waste", ""))
    if rows.get("foundations") == "rest":
        named = {*stock, *waste, *(card for column in columns for part in column for card in part)}
        raised = [card for card in DECK if card not in named]
    else:
        raised = cards(rows.get("foundations", ""))
    foundations = tuple(max((c.rank for c in raised if c.suit == s), default=0) for s in range(4))
    return Position(tuple(columns), foundations, stock, waste, draw, passes, pass_number)


def game_at(picture, pass_number=1, points=0, **choices):
    options = Options(**choices)
    position = position_at(picture, options.draw, options.passes, pass_number)
    return Game(DECK, options, position, Tally(points))


def played(game, line, every_ms=0):
    """Play a line of moves, `undo` and `redo`, one every `every_ms`."""
    for word in line.split():
        game = game.at(game.elapsed_ms + every_ms)
        game = getattr(game, word)() if word in ("undo", "redo") else game.play(word)
    return game


def positions_of_a_game(seed):
    """Random play of `seeded_deal(seed)` that favours progress, in draw 1 or 3 by the seed."""
    dice, positions = random.Random(seed), [Position.opening(seeded_deal(seed), (3, 1)[seed % 2])]
    while len(positions) < 150 and (moves := positions[-1].legal_moves()):
        weights = [1 if move.target or not move.card else 5 for move in moves]
        positions.append(positions[-1].play(dice.choices(moves, weights)[0]))
    return positions
