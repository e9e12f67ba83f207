"""The review of a game, worked out a slice of time at once.

`Review` is plain data, so it can be put away between slices and taken up on another machine.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from game import REDEAL, Card, Game, IllegalMove, Line, Move, Position, count_moves
from solver.coach.alternatives import saving_move
from solver.coach.fairness import MOST_REDEALS, Trial, seen_cards, try_once_more, unseen_cards
from solver.coach.searching import GLANCE, Search
from solver.coach.turning_point import TurningPoint, positions_of, turning_point
from solver.limits import Deadline

_LOCATING_SECONDS = 1.2
# A long game gets a narrower search at each position, so that the whole takes about as long.
_EFFORT_IN_ALL, _LEAST_EFFORT, _MOST_EFFORT = 48_000, 8, 400
_SECOND_LOOK_FROM, _SECOND_LOOK = 3, 4  # moves lost, and times the effort
_MEASURING_BUDGET = 5 * GLANCE
_MOST_UNDECIDED = 40  # re-deals. These take nearly all the time of a hard trial.


class Stage(StrEnum):
    LOCATING = "locating"
    MEASURING = "measuring"
    JUDGING = "judging"
    DONE = "done"


class Shortcut(NamedTuple):
    """The shortest win found from one position."""

    moves: int
    first: Move


@dataclass(frozen=True, slots=True)
class Review:
    point: TurningPoint | None = None
    shortcuts: tuple[Shortcut | None, ...] = ()  # by depth, for the winnable positions
    line: Line = ()  # a win from the next position to be measured, if one is known
    saving: Line = ()
    trial: Trial | None = None
    stage: Stage = Stage.LOCATING

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        if self.point is None or self.stage is Stage.DONE:
            return float(self.stage is Stage.DONE)
        measured = len(self.shortcuts) / max(self.point.last_winnable + 1, 1)
        return 0.1 + 0.5 * measured + 0.4 * (self.trial.redeals if self.trial else 0) / MOST_REDEALS

    def totals(self, line: Line) -> list[int | None]:
        """For each winnable position of `line`, the fewest moves that the whole game could take."""
        made = accumulate((move != REDEAL for move in line), initial=0)
        totals = [
            None if shortcut is None else so_far + shortcut.moves
            for so_far, shortcut in zip(made, self.shortcuts, strict=False)
        ]
        # Whatever was possible later was possible earlier, by playing as the player did.
        for depth in reversed(range(len(totals) - 1)):
            known = [total for total in totals[depth : depth + 2] if total is not None]
            totals[depth] = min(known, default=None)
        return totals


def review(game: Game, so_far: Review | None = None, *, seconds: float | None = None) -> Review:
    """Work for about `seconds`, or to the end. `Review(line=...)` starts from a known solution."""
    reviewer, deadline = _Reviewer(game), Deadline(seconds)
    result = so_far or Review()
    while result.stage is not Stage.DONE:
        result = reviewer.step(result)
        if deadline.is_late:
            break
    return result


class _Reviewer:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._line = game.line
        self._positions = positions_of(game)
        self._seen_at: dict[int, frozenset[Card]] = {}
        self._found: dict[Position, Line] = {}

    def step(self, so_far: Review) -> Review:
        if so_far.point is None:
            point = turning_point(self._positions, seconds=_LOCATING_SECONDS)
            return replace(so_far, point=point, stage=Stage.MEASURING)
        depth = so_far.point.last_winnable
        if len(so_far.shortcuts) <= depth:
            return self._measure(so_far)
        if not (so_far.point.is_exact and 0 <= depth < len(self._line)):
            return replace(so_far, line=(), stage=Stage.DONE)
        return self._judge(so_far, depth)

    @cached_property
    def _effort(self) -> int:
        return min(max(_EFFORT_IN_ALL // len(self._positions), _LEAST_EFFORT), _MOST_EFFORT)

    def _measure(self, so_far: Review) -> Review:
        depth = len(so_far.shortcuts)
        position = self._positions[depth]
        line = so_far.line or self._search(position, so_far.shortcuts[-1] if depth else None)
        rest: Line = ()
        if line and depth < len(self._line):
            rest = _carried_on(line, self._line[depth], self._positions[depth + 1])
        shortcut = Shortcut(count_moves(line), line[0]) if line else None
        if position.is_won:
            shortcut = Shortcut(0, self._line[-1])
        return replace(so_far, shortcuts=(*so_far.shortcuts, shortcut), line=rest)

    def _search(self, position: Position, before: Shortcut | None) -> Line:
        if position not in self._found:
            line = Search().shortest(position, self._effort, _MEASURING_BUDGET).line
            # Before a move is blamed for a long detour, make sure that it is not the search's own.
            if before and count_moves(line) + 1 - before.moves >= _SECOND_LOOK_FROM:
                again = Search().shortest(position, _SECOND_LOOK * self._effort, _MEASURING_BUDGET)
                line = min(line, again.line, key=count_moves)
            self._found[position] = line
        return self._found[position]

    def _judge(self, so_far: Review, depth: int) -> Review:
        position, played = self._positions[depth], self._line[depth]
        if depth not in self._seen_at:
            self._seen_at[depth] = seen_cards(self._game, depth)
        seen = self._seen_at[depth]
        unseen = unseen_cards(position, seen)
        if so_far.trial is None:
            saving = saving_move(position, played, seen)
            if saving is None:
                return replace(so_far, line=(), stage=Stage.DONE)
            trial = Trial(len(unseen), saving.is_rival)
            return replace(so_far, line=(), saving=saving.line, trial=trial, stage=Stage.JUDGING)
        trial = try_once_more(so_far.trial, position, unseen, played, so_far.saving)
        is_over = trial.is_complete or trial.undecided >= _MOST_UNDECIDED
        return replace(so_far, trial=trial, stage=Stage.DONE if is_over else Stage.JUDGING)


def _carried_on(line: Line, played: Move, after: Position) -> Line:
    """`line` without the move played, if it still wins: then that move cost nothing."""
    if played not in line:
        return ()
    at = line.index(played)
    rest = line[:at] + line[at + 1 :]
    try:
        return rest if at == 0 or after.play_line(rest).is_won else ()
    except IllegalMove:
        return ()
