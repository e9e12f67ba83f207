"""What the cards of a game did to its chance. Over random deals that averages nothing.

A card's luck is the chance once it shows, less the mean of the same estimate over every card that
might have shown. So an error in the estimate adds noise, but never a bias.
"""

from collections.abc import Iterator, Set

from game import DECK, Card, Game, Position
from game.seen import moves_and_undos, seen_in
from solver.coach.grades import GAMES, wins_of
from solver.coach.plays import news
from solver.coach.yardsticks import yardstick
from solver.fair import Aim
from solver.fair.search_input import pack
from solver.fair.searcher import Searcher

_STOCKS = 200  # that are compared with a stock which was never seen to its end


def strokes_of_luck(game: Game, aim: Aim) -> Iterator[float]:
    """The opening table's, and then each card's when it first shows, if only in an undone move."""
    positions = [Position.opening(game.deal, game.options.draw, game.options.passes)]
    seen, known = seen_in(positions[0]), _known_at_first(positions[0])
    yield opening_chance(positions[0], aim) - yardstick(game.options.variant, aim).opening
    for move in moves_and_undos(game.log):
        if not move:
            positions.pop()
            continue
        position = positions[-1].play(move)
        positions.append(position)
        shown = news(position, seen)
        seen = seen.union(shown)
        if not known.issuperset(shown):
            expected = _mean_chance(position, known, aim)
            known = known.union(shown)
            yield _chance(position, known, aim) - expected
    if seen != known:
        # The stock was counted with the opening table, but the rest of it never showed.
        yield _mean_chance(game.position, seen, aim, _STOCKS) - _chance(game.position, known, aim)


def ease_of(game: Game) -> float:
    """How much more often than on the average deal the grading player wins this one."""
    wins = wins_of(game.deal, game.options.draw, game.options.passes)
    return wins / GAMES - yardstick(game.options.variant, Aim.WIN).ease


def opening_chance(opening: Position, aim: Aim) -> float:
    return _chance(opening, _known_at_first(opening), aim)


def _known_at_first(opening: Position) -> frozenset[Card]:
    """With unlimited passes a look through the stock is free, so its order is one stroke."""
    return seen_in(opening).union(() if opening.passes else opening.stock)


def _chance(position: Position, known: Set[Card], aim: Aim) -> float:
    return _mean_chance(position, known, aim, 1)


def _mean_chance(position: Position, known: Set[Card], aim: Aim, samples: int = 0) -> float:
    """Over the unknown cards that are on show. By default each is the next to show once."""
    unknown = frozenset(DECK).difference(known)
    packed = pack(position, unknown)
    searcher = Searcher(packed, packed.unseen, aim)
    return searcher.play_out(packed.state, range(samples or len(unknown)), depth=1)
