"""Reads the hints of a whole game, and compares what each says with what the later ones do."""

import re
from collections import Counter

from game import FOUNDATION
from game.seen import seen_in
from solver.coach import fair_hint
from solver.coach.wording import to_play
from tests.solver.coach.every_order import prove
from tests.solver.coach.samples import cards_named, places

_A_PLACE = re.compile(r"(a column|free a place) for the|a place\.")
_GOES_UP = re.compile(r"goes up too|can go up|can follow")
_IS_PLAYED = re.compile(r"reach the|come back to|comes round|nearer to|on the way to")


def followed(position, aim):
    """Each position with its hint, until there is none."""
    hints, plan = [], None
    while (found := fair_hint(position, seen_in(position), plan, hurry=True, aim=aim)).move:
        hints.append((position, found))
        position, plan = position.play(found.move), found.plan.after(found.move)
    return hints


def faults_in(hints):
    """Also counts the `promises` that were checked."""
    faults = Counter()
    for at, (position, (_, move, words, _)) in enumerate(hints):
        prove(words, position, seen_in(position), (move,))
        faults["no reason"] += words == to_play(position, (move,))
        has_room = not all(column.face_up for column in position.columns)
        faults["needless column"] += "empty a column" in words and has_room
        if not (_A_PLACE.search(words) or _GOES_UP.search(words) or _IS_PLAYED.search(words)):
            continue
        card = cards_named(words)[-1]
        later = [found.move.target for _, found in hints[at + 1 :] if found.move.card == card]
        is_kept = bool(later)
        if _A_PLACE.search(words):
            column = move.target if words.endswith("a place.") else position.source_of(move.card)
            is_kept = column in later and not places(position, card)
        elif _GOES_UP.search(words):
            is_kept = FOUNDATION in later
        faults["promises"] += 1
        faults["broken promise"] += not is_kept
    return faults
