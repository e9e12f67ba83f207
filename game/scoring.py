"""What moves, the clock and a win are worth. The help page prints these numbers."""

from __future__ import annotations

from typing import NamedTuple

from game.cards import Card
from game.moves import FOUNDATION, REDEAL
from game.options import Challenge, Options, Rules
from game.position import WASTE
from game.steps import Step

WASTE_TO_COLUMN = 5
TO_FOUNDATION = 10
CARD_TURNED = 5
TAKEN_BACK = -15
REDEAL_POINTS = {
    (Rules.STANDARD, 1): -100,
    (Rules.STANDARD, 3): -20,
    (Rules.CLASSIC, 1): -100,
    (Rules.CLASSIC, 3): 0,
}
COMBO_WINDOW_MS = 5000
HIGHEST_COMBO = 5
CLOCK_CHARGE = -2
CLOCK_CHARGE_SECONDS = 10
STANDARD_BONUS_PER_SECOND = 5
STANDARD_BONUS_SECONDS = 600
CLASSIC_BONUS_DIVIDEND = 700_000
CLASSIC_BONUS_FROM_SECONDS = 30
NO_UNDO_BONUS = 500
NO_UNDO_CHALLENGE_BONUS = 1000
VEGAS_STAKE = -52
VEGAS_PER_CARD = 5

Refunds = tuple[tuple[Card, int], ...]


class Combo(NamedTuple):
    level: int = 0  # 0 while none runs
    at_ms: int = 0

    def level_at(self, now_ms: int) -> int:
        return self.level if now_ms - self.at_ms <= COMBO_WINDOW_MS else 0


class Tally(NamedTuple):
    """Points from moves alone: before the clock's charge and the win bonus."""

    points: int = 0
    combo: Combo = Combo()
    # For each card taken back from a foundation, what its return will earn.
    refunds: Refunds = ()

    def score(self, step: Step, options: Options, at_ms: int) -> tuple[Tally, Step]:
        """The tally after a new `step`, and the step with what it earned written in."""
        refunds = dict(self.refunds)
        card, combo = step.move.card, self.combo
        if card in refunds and step.move.target == FOUNDATION:
            step = step._replace(returning=True, earned=refunds[card])
        else:
            worth = face_value(step, options)
            if worth > 0 and options.has_combos:
                combo = Combo(min(combo.level_at(at_ms) + 1, HIGHEST_COMBO), at_ms)
                worth *= combo.level
            step = step._replace(returning=False, earned=max(worth, -self.points))
        return self.apply(step)._replace(combo=combo), step

    def apply(self, step: Step) -> Tally:
        """Add what `step` first earned, with no combo running: a redo."""
        refunds = self.refunds
        if step.takes_back:
            refunds = self._with_refund(step, min(TO_FOUNDATION, -step.earned))
        elif step.returning:
            refunds = self._without_refund(step)
        return Tally(self.points + step.earned, Combo(), refunds)

    def revert(self, step: Step) -> Tally:
        refunds = self.refunds
        if step.takes_back:
            refunds = self._without_refund(step)
        elif step.returning:
            refunds = self._with_refund(step, step.earned)
        return Tally(self.points - step.earned, Combo(), refunds)

    def _with_refund(self, step: Step, points: int) -> Refunds:
        assert step.move.card
        return tuple(sorted((*self.refunds, (step.move.card, points))))

    def _without_refund(self, step: Step) -> Refunds:
        return tuple(refund for refund in self.refunds if refund[0] != step.move.card)


def face_value(step: Step, options: Options) -> int:
    """What a step is worth before any combo, floor or refund."""
    if step.move.card is None:
        charged = step.move == REDEAL and not step.in_finish
        return REDEAL_POINTS[options.rules, options.draw] if charged else 0
    if step.takes_back:
        return TAKEN_BACK
    turned = CARD_TURNED if step.turned else 0
    if step.move.target == FOUNDATION:
        return TO_FOUNDATION + turned
    return WASTE_TO_COLUMN if step.source == WASTE else turned


def clock_charge(options: Options, seconds: int, points: int) -> int:
    if options.rules is Rules.STANDARD:
        return 0
    return max(CLOCK_CHARGE * (seconds // CLOCK_CHARGE_SECONDS), -points)


def time_bonus(options: Options, seconds: int) -> int:
    if options.rules is Rules.STANDARD:
        return STANDARD_BONUS_PER_SECOND * max(0, STANDARD_BONUS_SECONDS - seconds)
    return CLASSIC_BONUS_DIVIDEND // seconds if seconds >= CLASSIC_BONUS_FROM_SECONDS else 0


def no_undo_bonus(options: Options, undos_used: int) -> int:
    if options.challenge is Challenge.NO_UNDO:
        return NO_UNDO_CHALLENGE_BONUS
    return NO_UNDO_BONUS if options.rules is Rules.STANDARD and not undos_used else 0


def total_score(options: Options, points: int, seconds: int, *, won: bool, undos_used: int) -> int:
    bonus = time_bonus(options, seconds) + no_undo_bonus(options, undos_used) if won else 0
    return points + clock_charge(options, seconds, points) + bonus


def vegas_dollars(cards_home: int) -> int:
    return VEGAS_STAKE + VEGAS_PER_CARD * cards_home
