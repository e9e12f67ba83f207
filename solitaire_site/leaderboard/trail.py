"""Telling a retried request from going back to an older sealed game.

A trail is a game's actions without their times, since a retry arrives later than the original.
"""

import hashlib
import struct
from enum import Enum, auto
from typing import NamedTuple

from game import Game, Move
from game.log import Command, each_entry
from solitaire_site.leaderboard.models import Attempt

# Waiting and pausing show nothing of the cards, so they leave no mark.
_MARKS = {
    Command.UNDO: 1000,
    Command.REDO: 1001,
    Command.AMEND: 1002,
    Command.FINISH: 1003,
    Command.GIVE_UP: 1004,
}


class Course(Enum):
    ONWARD = auto()  # the next batch, or the last one again
    ECHO = auto()  # an earlier batch again: a slow original, overtaken by its own retry?
    FORK = auto()  # other actions than those already played from there


class Stretch(NamedTuple):
    """What one batch added to a game."""

    trail: bytes
    start: int
    digest: str

    @classmethod
    def of(cls, before: Game, after: Game, batch: str) -> "Stretch":
        earlier = _trail(before.log)
        trail = earlier + _trail(after.log[len(before.log) :])
        digest = hashlib.sha256(earlier + batch.encode(errors="replace")).hexdigest()[:16]
        return cls(trail, len(earlier), digest if batch else "")

    @property
    def is_empty(self) -> bool:
        return self.start == len(self.trail)

    def course(self, attempt: Attempt) -> Course:
        known = bytes(attempt.trail)
        if self.start >= attempt.batch_start and self.trail.startswith(known):
            return Course.ONWARD
        # The same request can turn out differently: a finish is searched for against the clock.
        if self.digest and self.digest == attempt.batch_digest:
            return Course.ONWARD
        return Course.ECHO if known.startswith(self.trail) else Course.FORK

    def add_to(self, attempt: Attempt) -> None:
        attempt.trail, attempt.batch_start, attempt.batch_digest = self


def _trail(log: bytes) -> bytes:
    marks = [
        action.number if isinstance(action, Move) else _MARKS[action]
        for action, _ in each_entry(log)
        if isinstance(action, Move) or action in _MARKS
    ]
    return struct.pack(f"<{len(marks)}H", *marks)
