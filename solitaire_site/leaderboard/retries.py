"""Telling a retried request from going back to an older sealed game.

An attempt keeps its actions without their times, since a retry arrives later than the original.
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


class Sequel(Enum):
    """How a batch follows on from what the attempt has recorded."""

    NEXT = auto()  # the next batch, or the last one again
    EARLIER_AGAIN = auto()  # perhaps a slow original, overtaken by its own retry
    DIFFERENT = auto()  # other actions than those already played from there


class PlayedBatch(NamedTuple):
    """What one batch added to a game."""

    actions: bytes  # all of the game's, two bytes each
    start: int  # where in them this batch begins
    digest: str  # of the request

    @classmethod
    def of(cls, before: Game, after: Game, batch: str) -> "PlayedBatch":
        earlier = _actions_in(before.log)
        actions = earlier + _actions_in(after.log[len(before.log) :])
        digest = hashlib.sha256(earlier + batch.encode(errors="replace")).hexdigest()[:16]
        return cls(actions, len(earlier), digest if batch else "")

    @property
    def is_empty(self) -> bool:
        return self.start == len(self.actions)

    def sequel_to(self, attempt: Attempt) -> Sequel:
        known = bytes(attempt.actions)
        if self.start >= attempt.batch_start and self.actions.startswith(known):
            return Sequel.NEXT
        # The same request can turn out differently: a finish is searched for against the clock.
        if self.digest and self.digest == attempt.batch_digest:
            return Sequel.NEXT
        return Sequel.EARLIER_AGAIN if known.startswith(self.actions) else Sequel.DIFFERENT

    def add_to(self, attempt: Attempt) -> None:
        attempt.actions, attempt.batch_start, attempt.batch_digest = self


def _actions_in(log: bytes) -> bytes:
    marks = [
        action.number if isinstance(action, Move) else _MARKS[action]
        for action, _ in each_entry(log)
        if isinstance(action, Move) or action in _MARKS
    ]
    return struct.pack(f"<{len(marks)}H", *marks)
