"""Scripted players of several strengths, and a strong one with each bad habit.

A player takes the position, the cards seen and some dice. It gives its next moves, or none to give
up. None of them sees a hidden card.
"""

import random

from game import DECK, DRAW, FOUNDATION, REDEAL, Game, Options, Position, move_of
from game.cards import KING
from game.seen import seen_in
from game.taps import is_safe_to_raise
from solver.coach.habits import Habit
from solver.coach.plays import covering_cards, first_play, places_for
from solver.fair import Aim
from solver.fair.evaluation import best_plan
from solver.fair.plan_line import write_line
from solver.fair.search_input import pack
from solver.fair.searcher import Searcher
from tests.solver.coach import casual as unscripted

_LONGEST = 3000  # moves


def played_by(player, opening, seed):
    """The line of a whole game, and where it ends."""
    position, dice, line = opening, random.Random(seed), []
    while not position.is_won and len(line) < _LONGEST:
        if not (moves := player(position, seen_in(position), dice)):
            break
        position = position.play_line(moves)
        line += moves
        if player is casual:
            break
    return line, position


def game_of(player, deal, draw=1, passes=None, seed=0):
    game = Game.start(deal, Options(draw, passes=passes))
    for move in played_by(player, Position.opening(deal, draw, passes), seed)[0]:
        game = game if game.ending else game.play(move)
    return game


def casual(position, _seen, dice):
    """It plays the whole game at once."""
    return unscripted.casual_line(position, dice)


def careful(position, seen, _dice):
    """By the book. It plays a card for no reason only when it has seen the whole stock."""
    covering, has_seen_stock = covering_cards(position), seen.issuperset(position.stock)
    tops = [column.face_up[-1] for column in position.columns if column.face_up]
    offered = position.reachable if has_seen_stock else position.waste[-1:]
    due = [card for card in (*tops, *offered) if position.fits_foundation(card)]
    for card in due:
        if is_safe_to_raise(position, card):
            return _to(position, card, FOUNDATION)
    for card in sorted(covering, key=covering.get, reverse=True):
        if targets := [FOUNDATION] * (card in due) + places_for(position, card):
            return _to(position, card, targets[0])
    fitting = [card for card in offered if places_for(position, card)]
    for card in fitting:
        if any(lid.can_lie_on(card) for lid in covering):
            return _to(position, card)
    if not has_seen_stock:
        return [DRAW]
    bases = [up[0] for hidden, up in position.columns if up and not hidden and up[0].rank < KING]
    for card in (*fitting, *bases):
        if places_for(position, card):
            return _to(position, card)
    return _to(position, due[0], FOUNDATION) if due else split(position)


def keen(position, seen, dice):
    """Strong, but it often plays a card from the stock just because it fits."""
    fitting = _fitting(position, seen)
    if fitting and dice.random() < 0.6:
        return _to(position, dice.choice(fitting))
    return strong(position, seen, dice)


def strong(position, seen, dice):
    """It looks through the stock, and then trusts the fair player's network without a search."""
    return _planned(position, seen, dice, lambda s, state: s.best_ends(state, 200, 0.3, 1))


def expert(position, seen, dice):
    """The fair player in a hurry."""
    return _planned(position, seen, dice, lambda s, state: [best_plan(s, state, 0.1)])


PLAYERS = {player.__name__: player for player in (casual, careful, keen, strong)}


def _prefers_the_stock(position, seen, dice):
    line = expert(position, seen, dice)
    if line and (card := line[-1].card) in covering_cards(position) and line[-1].target:
        before = position.play_line(line[:-1])
        for twin in _fitting(before, seen):
            if _are_twins(twin, card) and card.rank < KING:
                return [*line[:-1], *_to(before, twin)]
    return line


def _digs_the_shallower(position, seen, dice):
    line, covering = expert(position, seen, dice), covering_cards(position)
    if line and (card := line[-1].card) in covering and line[-1].target and card.rank < KING:
        twins = [other for other in covering if _are_twins(other, card)]
        return [*line[:-1], move_of(min(twins, key=covering.get), line[-1].target)]
    return line


def _takes_any_king(position, seen, dice):
    kings = [card for card in _fitting(position, seen) if card.rank == KING]
    return _to(position, kings[0]) if kings else _expert_play(position, seen, dice)


def _builds_whatever_fits(position, seen, dice):
    rivals = covering_cards(position)
    for card in _fitting(position, seen):
        if card.rank < KING and not any(_are_twins(card, other) for other in rivals):
            return _to(position, card)
    return expert(position, seen, dice)


def _raises_everything(position, seen, dice, then=expert):
    """And then goes on as well as it can, which may take a card down again."""
    line = []
    while due := [
        card
        for card in (*position.uncovered, *_known_in_stock(position, seen))
        if position.fits_foundation(card)
    ]:
        moves = _to(position, due[0], FOUNDATION)
        position, line = position.play_line(moves), line + moves
        if seen_in(position) != seen:
            return line
    return [*line, *then(position, seen, dice)]


def _raises_from_the_stock(position, seen, dice):
    for card in _known_in_stock(position, seen):
        if position.fits_foundation(card) and is_safe_to_raise(position, card):
            return _to(position, card, FOUNDATION)
    return expert(position, seen, dice)


def _never_takes_back(position, seen, dice):
    """It sends cards home freely, or else it would hardly ever need one back."""
    return _raises_everything(position, seen, dice, _without_taking_back)


def _without_taking_back(position, seen, dice):
    line = expert(position, seen, dice)
    is_home = (
        move.card and move.card.rank <= position.foundations[move.card.suit] for move in line
    )
    return careful(position, seen, dice) if any(is_home) else line


def _overlooks_the_waste(position, seen, dice):
    line = _expert_play(position, seen, dice)
    plays_waste = line and position.waste[-1:] == (line[0].card,)
    return [DRAW] if plays_waste and position.stock and dice.random() < 0.4 else line


def quitter(position, seen, dice):
    """It gives up when the next card would take more than eight moves of cards to turn."""
    line = expert(position, seen, dice)
    return [] if position.hides_cards and _cards_moved(line) > 8 else line


# Each with the draw and the limit on passes in which it is tried.
PLANTED = {
    Habit.KINGS: (_takes_any_king, 1, None),
    Habit.TWINS: (_prefers_the_stock, 1, None),
    Habit.RAISING: (_raises_everything, 1, None),
    Habit.DIGGING: (_digs_the_shallower, 1, None),
    Habit.TAKING_BACK: (_never_takes_back, 1, None),
    Habit.DRAWS: (_raises_from_the_stock, 3, None),
    Habit.BUILDING: (_builds_whatever_fits, 1, None),
    Habit.PASSING: (_overlooks_the_waste, 1, 3),
    Habit.GIVING_UP: (quitter, 1, None),
}


def _planned(position, seen, dice, plans):
    searcher = Searcher(pack(position, frozenset(DECK) - seen), 0, Aim.WIN)
    if searcher.packed.hides_stock:
        return [DRAW] * -(-len(position.stock) // position.draw)
    found = plans(searcher, searcher.packed.state)
    line = list(write_line(position, found[0].path.moves)) if found else []
    # The search has no moves for a game that is as good as won.
    return line if line or position.hides_cards else careful(position, seen, dice)


def _expert_play(position, seen, dice):
    line = expert(position, seen, dice)
    return first_play(position, seen, tuple(line)) if position.hides_cards else line


def _known_in_stock(position, seen):
    return position.reachable if seen.issuperset(position.stock) else ()


def _fitting(position, seen):
    return [card for card in _known_in_stock(position, seen) if places_for(position, card)]


def _to(position, card, target=None):
    """With the draws that bring it up. By default it goes to the first column that takes it."""
    line, target = [], places_for(position, card)[0] if target is None else target
    while card in position.stock or card in position.waste[:-1]:
        line.append(DRAW if position.stock else REDEAL)
        position = position.play(line[-1])
    return [*line, move_of(card, target)]


def split(position):
    """Part of a run moves, so that the card beneath can go home."""
    for column in position.columns:
        for card, load in zip(column.face_up, column.face_up[1:], strict=False):
            if position.fits_foundation(card) and places_for(position, load):
                return [*_to(position, load), move_of(card, FOUNDATION)]
    return []


def _are_twins(card, other):
    return (card.rank, card.is_red) == (other.rank, other.is_red)


def _cards_moved(line):
    return sum(bool(move.card) for move in line)
