"""Was the losing move a mistake, or bad luck?

The cards that the player had not seen are dealt again, many times. In each re-deal the solver
tries to win after the move played and after the saving move.
"""

from __future__ import annotations

import math
import random
from collections.abc import Set
from enum import StrEnum
from itertools import islice, permutations
from typing import NamedTuple

from game import Card, Column, Game, Line, Move, Position
from game.cards import Cards
from game.history import history
from solver import Verdict
from solver.coach.searching import GLANCE, Search

LEAST_REDEALS, MOST_REDEALS = 300, 1500
# With this few unseen cards, every order of them is tried and nothing is left to chance.
_MOST_PERMUTED = 6
_SURE, _VERY_SURE = 1.96, 3.0  # standard errors


class Blame(StrEnum):
    MISTAKE = "mistake"
    BAD_LUCK = "bad-luck"
    CANNOT_TELL = "cannot-tell"


class Trial(NamedTuple):
    """The count so far, in re-deals."""

    unseen: int  # cards
    is_rival: bool  # see alternatives.py
    redeals: int = 0
    both_win: int = 0
    only_played: int = 0
    only_saving: int = 0
    # Of the last two, those where the other move's search ran out and so might have won as well.
    played_open: int = 0
    saving_open: int = 0
    undecided: int = 0  # either search ran out

    @property
    def played_share(self) -> float:
        return (self.both_win + self.only_played) / max(self.redeals, 1)

    @property
    def saving_share(self) -> float:
        return (self.both_win + self.only_saving) / max(self.redeals, 1)

    @property
    def is_exact(self) -> bool:
        return self.unseen <= _MOST_PERMUTED and self.redeals == math.factorial(self.unseen)

    @property
    def error(self) -> float:
        """How far chance may have moved the gap between the shares, 19 times in 20."""
        return _SURE * self._standard_error

    @property
    def blame(self) -> Blame:
        return self._blame(_SURE)

    @property
    def is_complete(self) -> bool:
        if self.unseen <= _MOST_PERMUTED:
            return self.is_exact
        # Stopping at the first clear sign would favour chance, so stopping early asks for more.
        is_plain = self.redeals >= LEAST_REDEALS and self._blame(_VERY_SURE) != Blame.CANNOT_TELL
        return is_plain or self.redeals >= MOST_REDEALS

    def counting(self, played: Verdict, saving: Verdict) -> Trial:
        played_wins, saving_wins = played is Verdict.WINNABLE, saving is Verdict.WINNABLE
        return self._replace(
            redeals=self.redeals + 1,
            both_win=self.both_win + (played_wins and saving_wins),
            only_played=self.only_played + (played_wins and not saving_wins),
            only_saving=self.only_saving + (saving_wins and not played_wins),
            played_open=self.played_open + (saving_wins and played is Verdict.UNKNOWN),
            saving_open=self.saving_open + (played_wins and saving is Verdict.UNKNOWN),
            undecided=self.undecided + (Verdict.UNKNOWN in (played, saving)),
        )

    @property
    def _standard_error(self) -> float:
        if self.is_exact:
            return 0
        # Half a re-deal is added to each side, or a short run of ties would look certain.
        count = self.redeals + 2
        gap = (self.only_saving - self.only_played) / count
        return math.sqrt(((self.only_saving + self.only_played + 1) / count - gap**2) / count)

    def _blame(self, errors: float) -> Blame:
        if not self.redeals or self.undecided > self.redeals / 4:
            return Blame.CANNOT_TELL
        gap, error = self.saving_share - self.played_share, errors * self._standard_error
        least = gap - error - self.played_open / self.redeals
        most = gap + error + self.saving_open / self.redeals
        # A gap is slight up to a tenth of the better chance, within 1 to 5 points.
        slight = min(max(self.saving_share / 10, 0.01), 0.05)
        # A move that only waits is flattered by the solver's sight, so it has to lead by more.
        if least > (slight if self.is_rival else 4 * slight):
            return Blame.MISTAKE
        return Blame.BAD_LUCK if gap <= slight and most <= 2 * slight else Blame.CANNOT_TELL


def seen_cards(game: Game, depth: int) -> frozenset[Card]:
    """All that had shown, in undone moves too, when the player last stood at `depth`."""
    seen: set[Card] = set()
    by_then: frozenset[Card] = frozenset()
    for moment in history(game.deal, game.options, game.log):
        position = moment.position
        seen.update(position.waste, *(column.face_up for column in position.columns))
        if moment.depth == depth:
            by_then = frozenset(seen)
    return by_then


def unseen_cards(position: Position, seen: Set[Card]) -> Cards:
    face_down = (*position.stock, *(card for column in position.columns for card in column.hidden))
    return tuple(sorted(card for card in face_down if card not in seen))


def try_once_more(
    trial: Trial, position: Position, unseen: Cards, played: Move, saving: Line
) -> Trial:
    """Count one more re-deal. The same trial always gets the same ones."""
    if len(unseen) <= _MOST_PERMUTED:
        order = next(islice(permutations(unseen), trial.redeals, None))
    else:
        order = tuple(random.Random(trial.redeals).sample(unseen, len(unseen)))
    world, search = redealt(position, order), Search()
    return trial.counting(
        search.verdict(world.play(played), GLANCE), search.verdict(world.play_line(saving), GLANCE)
    )


def redealt(position: Position, order: Cards) -> Position:
    """The same table with the cards of `order`, in that order, in the places where they lie."""
    moving, dealt = set(order), iter(order)

    def refilled(cards: Cards) -> Cards:
        return tuple([next(dealt) if card in moving else card for card in cards])

    columns = tuple(Column(refilled(hidden), face_up) for hidden, face_up in position.columns)
    return position._replace(columns=columns, stock=refilled(position.stock))
