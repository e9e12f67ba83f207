"""What the cards of a game did to its player's chance. Over random deals that averages nothing.

A card's luck is the chance once it shows, less the same estimate just before, which is a mean over
the cards that might have shown. So an error in the estimate adds noise, but never a bias.

A card that saves an expert may be of no use to a beginner. The chance is therefore a blend of four
players', weighted by how like theirs the play has been. Only earlier moves set those weights.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game import Game
from game.seen import moves_and_undos, seen_in
from solver.coach.outlook import Outlook
from solver.coach.plays import news
from solver.coach.yardsticks import yardstick
from solver.fair import Aim
from solver.kernel.layout import Array

# For each of `Outlook`'s players: its weight at first, how quickly it loses that when the moves
# change its chance, and its place between the weakest and the strongest.
_FIRST_WEIGHTS = np.array([0.3, 0.1, 0.25, 0.35])
_STRICTNESS = np.array([3, 3, 3, 1.6])
_STRENGTH = np.array([0, 0.1, 0.5, 1])
_LEAST_VARIANCE = 0.02
_STOCKS = 200  # that are compared with a stock which was never seen to its end


class Stroke(NamedTuple):
    luck: float
    tilt: float  # how much luckier it would have been for a stronger player; it averages 0 too


def strokes_of_luck(game: Game, aim: Aim) -> Iterator[Stroke]:
    """The opening table's, and then each card's when it first shows, if only in an undone move."""
    positions = game.positions[:1]
    opening, weights = positions[0], _FIRST_WEIGHTS
    seen, outlook = seen_in(opening), Outlook.at_first(opening, aim)
    chances = outlook.chances(opening)
    yield _stroke(chances - yardstick(opening.draw, opening.passes, aim).openings, weights)
    for move in moves_and_undos(game.log):
        if not move:
            positions.pop()
            continue
        positions.append(position := positions[-1].play(move))
        seen = seen.union(shown := news(position, seen))
        if outlook.unknown.isdisjoint(shown):
            continue
        expected = outlook.chances(position, searches=len(outlook.unknown))
        weights = _reweighted(weights, chances, expected)
        for card in sorted(outlook.unknown.intersection(shown)):
            outlook.learn(card)
        chances = outlook.chances(position)
        yield _stroke(chances - expected, weights)
    if not outlook.unknown.issuperset(set(opening.stock) - seen):
        # The whole stock was counted with the opening table, but some of it never showed.
        expected = Outlook(game.position, seen, aim, _STOCKS).chances(game.position, _STOCKS)
        yield _stroke(expected - outlook.chances(game.position), _FIRST_WEIGHTS)


def _stroke(changes: Array, weights: Array) -> Stroke:
    lean = weights * (_STRENGTH - weights @ _STRENGTH)
    return Stroke(float(weights @ changes), float(lean @ changes))


def _reweighted(weights: Array, before: Array, after: Array) -> Array:
    """Between two cards, a player's chance stays as it is if the moves are like its own."""
    chance = (before + after) / 2
    surprise = abs(after - before) / np.sqrt(chance * (1 - chance) + _LEAST_VARIANCE)
    weights = weights * np.exp(-_STRICTNESS * surprise)
    return weights / weights.sum()
