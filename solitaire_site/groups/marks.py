"""A mark says how a first try went, in one number. A lower mark is better, and equal ones tie.

It is a key of the leaderboard, with the outcome before the moves. Each member's marks are also
kept side by side as a history, so that a group's page reads one row a member whatever its age.
Marks and histories are stored, so a change here needs a migration.
"""

from enum import IntEnum

import numpy as np

from game import DECK, Game, Status
from game.messages import Message, message, plural
from solitaire_site.leaderboard.entries import entry_key
from solitaire_site.leaderboard.models import TIE_BITS
from solitaire_site.play.speech import clock_face


class Outcome(IntEnum):
    WON = 0
    ASSISTED = 1
    LOST = 2
    UNFINISHED = 3
    ABSENT = 4


_FIGURE_BITS = 16
OUTCOME_SHIFT = TIE_BITS + _FIGURE_BITS
ABSENT = Outcome.ABSENT << OUTCOME_SHIFT
HISTORY_TYPE = np.dtype("<i8")


class Mark(int):
    @classmethod
    def made(cls, outcome: Outcome, figure: int, seconds: int = 0) -> "Mark":
        """`figure` is a win's moves, or else the cards that are not home."""
        return cls(entry_key((outcome << _FIGURE_BITS) + figure, seconds))

    @classmethod
    def of(cls, game: Game, *, is_assisted: bool, is_left: bool) -> "Mark":
        if game.status is Status.WON:
            outcome = Outcome.ASSISTED if is_assisted else Outcome.WON
            return cls.made(outcome, game.moves_made, game.seconds)
        outcome = Outcome.LOST if game.ending or is_left else Outcome.UNFINISHED
        return cls.made(outcome, len(DECK) - sum(game.position.foundations))

    @property
    def outcome(self) -> int:
        return self >> OUTCOME_SHIFT

    @property
    def is_win(self) -> bool:
        return self.outcome <= Outcome.ASSISTED

    @property
    def is_assisted(self) -> bool:
        return self.outcome == Outcome.ASSISTED

    @property
    def is_unfinished(self) -> bool:
        return self.outcome == Outcome.UNFINISHED

    @property
    def moves(self) -> int | None:
        return self._figure if self.is_win else None

    @property
    def seconds(self) -> int | None:
        return self % (1 << TIE_BITS) if self.is_win else None

    @property
    def home(self) -> int:
        return len(DECK) - (0 if self.is_win else self._figure)

    @property
    def words(self) -> Message:
        if self.is_unfinished:
            # Translators: the state of a member whose game is under way.
            return message("Playing")
        if not self.is_win:
            return plural("%(count)s card home", "%(count)s cards home", self.home)
        time = clock_face(self.seconds or 0)
        # Translators: `time` is a length of time, such as 3:20.
        return plural(
            "%(count)s move in %(time)s", "%(count)s moves in %(time)s", self._figure, time=time
        )

    @property
    def _figure(self) -> int:
        return (self >> TIE_BITS) % (1 << _FIGURE_BITS)


def with_mark(history: bytes, days_in: int, mark: int) -> bytes:
    marks = np.frombuffer(history, HISTORY_TYPE)
    marks = np.pad(marks, (0, max(0, days_in + 1 - len(marks))), constant_values=ABSENT)
    marks[days_in] = mark
    return marks.tobytes()
