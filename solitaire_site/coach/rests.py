"""Rests between the coach's searches, for the sake of moves, which share its cores and GIL.

A lower priority would not do: on a busy machine the coach would then be held up while it has
the GIL, and every move with it.
"""

import math
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from solitaire_site.play.state import GameState
from solitaire_site.play.update import TableUpdate

_REST_FOR_EACH_SECOND = 3
_LONGEST_REST_SECONDS = 0.4
_IN_PLAY_SECONDS = 1  # after a move
_MOVES_OF_A_CROWD = 50  # in those seconds

# The first entry is pushed out only once a crowd's worth of moves has been made.
_moves_at = deque([-math.inf], maxlen=_MOVES_OF_A_CROWD)
_rested_at = -math.inf


@contextmanager
def resting_afterwards() -> Iterator[None]:
    """While players are moving, rest between searches."""
    global _rested_at
    if is_in_play():
        time.sleep(max(_rested_at - time.monotonic(), 0))
    began = time.monotonic()
    try:
        yield
    finally:
        rest = _REST_FOR_EACH_SECOND * (time.monotonic() - began)
        _rested_at = time.monotonic() + min(rest, _LONGEST_REST_SECONDS)


def is_in_play() -> bool:
    return time.monotonic() - _moves_at[-1] < _IN_PLAY_SECONDS


def is_crowded() -> bool:
    """So many are playing that the coach should save what work it can."""
    return time.monotonic() - _moves_at[0] < _IN_PLAY_SECONDS


def note_move(update: TableUpdate, before: GameState) -> None:
    if update.game.actions != before.game.actions:
        _moves_at.append(time.monotonic())
