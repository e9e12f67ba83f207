"""A finished review, as the page tells it."""

import math
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from game import REDEAL, Card, Game, Move
from solitaire_site.play import speech
from solitaire_site.play.board import board, move_marks
from solver import Verdict
from solver.coach.fairness import Blame
from solver.coach.review import Review
from solver.coach.turning_point import positions_of
from solver.coach.wording import instruction, instructions

FRAMES_IN_A_CHUNK = 50
_DETOURS_LISTED = 4
STANDINGS = {
    Verdict.WINNABLE: "Can be won",
    Verdict.UNWINNABLE: "Cannot be won",
    Verdict.UNKNOWN: "Not sure",
}
_BLAMES = {
    Blame.MISTAKE: "A mistake you could have seen.",
    Blame.BAD_LUCK: "Bad luck: on what you could see, it was as good.",
    Blame.CANNOT_TELL: "The coach cannot tell whether it was a mistake or bad luck.",
}


class Frame(NamedTuple):
    """The table before one move."""

    board: str
    label: str
    verdict: Verdict
    standing: str
    played: str
    comment: str
    table: str  # every pile in words
    can_try: bool


class Detour(NamedTuple):
    step: int
    label: str
    played: str
    cost: int


class Report:
    """A step is a depth: the number of moves and redeals played so far."""

    def __init__(self, game: Game, review: Review) -> None:
        assert review.point
        self.game, self.point, self.trial = game, review.point, review.trial
        self._review, self._line = review, game.line
        self._positions = positions_of(game)
        self._made = list(accumulate((move != REDEAL for move in self._line), initial=0))
        self._totals = review.totals(self._line)
        self.last_step = len(self._line)

    @property
    def losing_step(self) -> int | None:
        step = self.point.last_winnable
        return step if self.point.is_exact and 0 <= step < self.last_step else None

    @property
    def first_step_shown(self) -> int:
        if self.game.position.is_won:
            return max(self.detours, key=lambda detour: detour.cost).step if self.detours else 0
        return max(self.point.last_winnable, 0)

    @property
    def shortest(self) -> int | None:
        return self._totals[0] if self._totals else None

    @cached_property
    def summary(self) -> tuple[str, str]:
        """A heading and a sentence."""
        step, moves = self.point.last_winnable, self.game.moves
        if self.game.position.is_won:
            is_best = self.shortest == moves
            rest = "No shorter win was found." if is_best else f"It can be done in {self.shortest}."
            return f"You won in {moves} moves", rest
        if self.losing_step is not None:
            blame = self.trial.blame if self.trial else Blame.CANNOT_TELL
            return f"{self._label(step)} lost the game", _BLAMES[blame]
        if step == self.last_step:
            return "You could still have won", "No move of yours lost this game."
        if step < 0 and self.point.is_exact:
            return "This deal could never be won", "No way of playing these cards wins."
        return "The coach is not sure", self._doubt()

    @property
    def played(self) -> str:
        return self._played(self.point.last_winnable)

    @property
    def saving(self) -> str:
        """The saving move, to be used within a sentence."""
        step, line = self.point.last_winnable, self._review.saving
        if self.trial and self.trial.is_rival:
            return instructions(self._positions[step], line)
        return self._instead(step, line[0])

    @property
    def remembered(self) -> Card | None:
        """The card that the saving move draws to, which the player could only have remembered."""
        position = self._positions[self.point.last_winnable]
        out_of_sight = (*position.stock, *position.waste[: -position.draw])
        return next((move.card for move in self._review.saving if move.card in out_of_sight), None)

    @property
    def error_points(self) -> int:
        return math.ceil(100 * self.trial.error) if self.trial else 0

    @cached_property
    def costs(self) -> dict[int, int]:
        """The moves that each step added to the shortest win, where it added any."""
        pairs = enumerate(pairwise(self._totals))
        return {step: new - old for step, (old, new) in pairs if old and new and new > old}

    @cached_property
    def detours(self) -> list[Detour]:
        worst = sorted(self.costs, key=self.costs.__getitem__, reverse=True)[:_DETOURS_LISTED]
        return [Detour(s, self._label(s), self._played(s), self.costs[s]) for s in sorted(worst)]

    @property
    def moves_lost(self) -> int:
        return sum(self.costs.values())

    def chunk(self, number: int) -> list[Frame]:
        steps = range(self.last_step + 1)[number * FRAMES_IN_A_CHUNK :]
        return [self.frame(step) for step in steps[:FRAMES_IN_A_CHUNK]]

    def frame(self, step: int) -> Frame:
        position, verdict = self._positions[step], self.point.verdict_at(step)
        comment, better = self._comment(step)
        marks = move_marks(better, "better") if better else ()
        if step < self.last_step:
            marks += move_marks(
                self._line[step], "losing" if step == self.losing_step else "played"
            )
        moment = Game(self.game.deal, self.game.options, position, moves=self._made[step])
        return Frame(
            board=board(position, marks),
            label="The end" if step == self.last_step else f"Before {self._label(step).lower()}",
            verdict=verdict,
            standing=self._standing(step),
            played=self._played(step),
            comment=comment,
            table=speech.whole_table(moment),
            can_try=verdict is not Verdict.UNWINNABLE and not position.is_won,
        )

    def _label(self, step: int) -> str:
        if self._line[step] == REDEAL:
            return f"The redeal after move {self._made[step]}"
        return f"Move {self._made[step] + 1}"

    def _played(self, step: int) -> str:
        if step == self.last_step and self.game.ending:
            return f"{speech.ENDINGS[self.game.ending]}."
        return f"You {instruction(self._positions[step], self._line[step], past=True)}."

    def _standing(self, step: int) -> str:
        if self._positions[step].is_won:
            return "Won"
        total = self._totals[step] if step < len(self._totals) else None
        if total is None:
            return STANDINGS[self.point.verdict_at(step)]
        return f"Winnable in {speech.counted(total - self._made[step], 'move')}"

    def _comment(self, step: int) -> tuple[str, Move | None]:
        """What the coach thinks of the move at `step`, and the move that it likes better."""
        if step == self.losing_step:
            if not self._review.saving:
                return "That lost the game.", None
            return f"That lost the game. To save it, {self.saving}.", self._review.saving[0]
        shortcut = self._review.shortcuts[step] if step < len(self._totals) else None
        if shortcut and shortcut.moves and step == self.last_step:
            way_on = instruction(self._positions[step], shortcut.first)
            return f"The way on was to {way_on}.", shortcut.first
        if shortcut is None or step not in self.costs:
            return "", None
        cost = f"That cost {speech.counted(self.costs[step], 'move')}."
        if shortcut.first == self._line[step]:
            return cost, None
        return f"{cost} It was quicker to {self._instead(step, shortcut.first)}.", shortcut.first

    def _instead(self, step: int, move: Move) -> str:
        words, card = instruction(self._positions[step], move), self._line[step].card
        return f"leave the {card.name} and {words}" if card and card != move.card else words

    def _doubt(self) -> str:
        won, lost = self.point
        known = (
            f"The game could still be won after {speech.counted(self._made[won], 'move')}"
            if won >= 0
            else "It found no way to win this deal"
        )
        if lost <= self.last_step:
            return f"{known}. After move {self._made[lost]} it was certainly lost."
        return f"{known}. Beyond that, its search ran out."
