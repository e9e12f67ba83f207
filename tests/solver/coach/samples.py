"""Positions from many games, and what a test needs to check sentences about them."""

import random
import re
from functools import cache

from game import DECK, Column, Position
from game.seen import seen_in
from solver import shortest
from solver.coach.choices import chances
from solver.coach.judgements import as_good, result_of
from solver.coach.plays import first_play
from tests.solver.coach.casual import VARIANTS, casual_line
from tests.tables import seeded_deal

_BY_NAME = {card.name: card for card in DECK}
_NAME = re.compile("|".join(_BY_NAME))


@cache
def moments(games):
    """Each position of casual and of solved games on every table, with the moves that followed."""
    found = []
    for seed in range(games):
        options = list(VARIANTS.values())[seed % len(VARIANTS)]
        opening = Position.opening(seeded_deal(seed), options.draw, options.passes)
        casual = tuple(casual_line(opening, random.Random(seed)))
        for line in (casual, shortest(opening, effort=8, budget=20_000).line):
            position = opening
            for depth, move in enumerate(line):
                found.append((position, seen_in(position), line[depth:]))
                position = position.play(move)
    return found


def slips(position, dice, aim):
    """Each play of a casual game that looks worse than another at a glance, with that one."""
    line = tuple(casual_line(position, dice))
    while line:
        seen = seen_in(position)
        play, listed = (
            first_play(position, seen, line),
            chances(position, seen, effort=0.05, aim=aim),
        )
        good = [one for one in listed if listed[one] >= max(listed.values()) - as_good(aim)]
        if good and all(result_of(position, one) != result_of(position, play) for one in good):
            yield position, seen, play, good[0]
        position, line = position.play_line(play), line[len(play) :]


def cards_named(text):
    return [_BY_NAME[name] for name in _NAME.findall(text)]


def reshuffled(position, seen, dice):
    """A position that looks the same."""
    unseen = [card for card in DECK if card not in seen]
    swap = dict(zip(unseen, dice.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    columns = tuple(Column(swapped(hidden), face_up) for hidden, face_up in position.columns)
    return position._replace(columns=columns, stock=swapped(position.stock))


def hidden_count(position):
    return sum(len(column.hidden) for column in position.columns)


def hidden_under(position, card):
    return sum(len(c.hidden) for c in position.columns if c.face_up[:1] == (card,))


def comes_to_top(position, card):
    """By drawing and redealing alone."""
    for _ in range(60):
        if position.waste[-1:] == (card,):
            return True
        if not position.stock and not position.can_redeal:
            break
        position = position.play("draw" if position.stock else "redeal")
    return False


def places(position, card):
    return [number for number in range(1, 8) if position.column(number).accepts(card)]
