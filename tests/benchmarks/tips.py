"""What each habit's advice is worth: the part `tips` of the benchmark `puzzles`.

Wherever a tip prefers one play to another, the fair player judges both. Which play a tip prefers
is decided by the cards alone, as a reader would decide it.
"""

import random
from collections import defaultdict
from functools import cache, partial
from itertools import permutations
from math import sqrt
from statistics import fmean, stdev

from game import DECK, DRAW, FOUNDATION, Position, move_of, shuffled
from game.cards import KING, card_of
from game.seen import seen_in
from game.variants import DAILY_VARIANTS
from solver import fair
from solver.coach.habits import Habit
from solver.coach.judgements import AS_GOOD
from solver.coach.plays import covering_cards, places_for, positions_after, simple_plays
from solver.fair.next_play import expect
from tests.solver.coach.scripted import casual, keen, played_by, split

EFFORT = 0.2
GAMES = 120


def tips_that_prefer(position, good, bad):
    covering, card, other = covering_cards(position), good[-1].card, bad[-1].card
    talon, onto_columns = position.stock + position.waste, good[-1].target and bad[-1].target

    def lets_one_turn(line):
        moved = line[-1].card
        waiting = (lid for lid in covering if not places_for(position, lid))
        return line[-1].target and moved in talon and any(c.can_lie_on(moved) for c in waiting)

    if other is None:
        if position.passes and len(good) == 1 and lets_one_turn(good):
            yield Habit.PASSING, "play a card that lets one turn, rather than draw"
        return
    is_idle = other in talon and not lets_one_turn(bad)
    if onto_columns and card.rank == other.rank == KING:
        if is_idle and card in covering:
            yield Habit.KINGS, "a King that covers cards, before an idle one from the stock"
        elif is_idle and lets_one_turn(good):
            yield Habit.KINGS, "a King that a covering Queen needs, before an idle one"
    elif onto_columns and good[-1].target == bad[-1].target and card in covering:
        if other in talon:
            yield Habit.TWINS, "the column's card, before its twin from the stock"
        elif covering[card] > covering.get(other, KING):
            yield Habit.DIGGING, "of two for one place, the one that covers more"
    is_built = bad[-1].target != FOUNDATION
    covered = position.column(bad[-1].target).face_up[-1:] if is_built else ()
    if good[-1].target == FOUNDATION and covered == (card,) and len(bad) == 1:
        yield Habit.RAISING, "send a card home, before covering it"
    if card in covering and bad == (move_of(other, FOUNDATION),) and _needs(position, good, other):
        yield Habit.RAISING, "keep a card down as a place, if it could not come back"
    is_spare = is_idle and is_built and other.rank not in (card.rank, KING)
    if card in covering and is_spare and not position.passes:
        yield Habit.BUILDING, "turn a card, and leave an idle one in the stock"
    may_shift = position.draw > 1 and is_idle and lets_one_turn(good)
    if may_shift and card not in position.play_line(bad).reachable:
        yield Habit.DRAWS, "a card that lets one turn, before one that puts it out of reach"


def _needs(position, line, place):
    """The line's card has only that place, which has none of its own once it has gone home."""
    move = line[-1]
    is_only = places_for(position, move.card) == [move.target]
    if not (is_only and position.column(move.target).face_up[-1:] == (place,)):
        return False
    return not places_for(position.play(move_of(place, FOUNDATION)), place)


def take_backs(position):
    """Each card that can come down, with a covering card that then has a place."""
    tops = [card_of(rank, suit) for suit, rank in enumerate(position.foundations) if rank]
    for top in tops:
        for lid in covering_cards(position):
            if lid.can_lie_on(top) and (places := places_for(position, top)):
                yield move_of(top, places[0]), move_of(lid, places[0])


def gains_at(position):
    seen, chance = seen_in(position), cache(partial(chance_after, position))
    for good, bad in permutations(
        simple_plays(position, seen) + [(DRAW,)] * bool(position.stock), 2
    ):
        for tip in tips_that_prefer(position, good, bad) if good != (DRAW,) else ():
            yield tip, chance(good) - chance(bad)


def chance_after(position, line):
    unseen = frozenset(DECK) - seen_in(position)
    return expect(position.play_line(line), unseen, 0, EFFORT, fair.Aim.WIN)


def gains_in_a_game(variant, seed):
    """The positions are a keen player's. The games that stop are a casual one's."""
    opening = Position.opening(
        shuffled(random.Random(seed).randrange), variant.draw, variant.passes
    )
    line, _ = played_by(keen, opening, seed)
    for move, position in zip(line, positions_after(opening, line), strict=True):
        is_new = move.card or (position.passes and position.pass_number == 1)
        # With unlimited passes, to look through the stock first is never wrong.
        if is_new and position.hides_cards and (position.passes or position.pass_number > 1):
            yield from gains_at(position)
    # The casual player never splits a run or takes a card back.
    end = played_by(casual, opening, seed)[1]
    if way_on := split(end):
        yield (Habit.GIVING_UP, "split a run, rather than stop"), chance_after(end, way_on)
    elif way_on := next(take_backs(end), ()):
        tip = Habit.TAKING_BACK, "take a card back to turn one, rather than stop"
        yield tip, chance_after(end, way_on)


def tips(_options):
    for variant in DAILY_VARIANTS:
        gains = defaultdict(list)
        for seed in range(GAMES):
            in_game = defaultdict(list)
            for tip, gain in gains_in_a_game(variant, seed):
                in_game[tip].append(gain)
            # One choice can stay open for many moves, so each game counts once.
            for tip, found in in_game.items():
                gains[tip].append(fmean(found))
        print(f"{variant.name}: points gained, and in how many games it was better or worse")
        for (habit, tip), found in sorted(gains.items()):
            better, worse = (fmean(sign * gain > AS_GOOD for gain in found) for sign in (1, -1))
            error = 196 * stdev(found) / sqrt(len(found)) if len(found) > 1 else 100
            print(
                f"  {habit:12}{tip:66} {100 * fmean(found):+5.1f} ± {error:.1f} "
                f"{better:4.0%} {worse:4.0%} of {len(found)}",
                flush=True,
            )
