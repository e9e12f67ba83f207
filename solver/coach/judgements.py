"""How one play of a game compares with the others that were open, from seen cards only."""

from collections.abc import Set
from enum import StrEnum
from typing import NamedTuple

from game import DRAW, FOUNDATION, Card, Line, Position
from game.taps import is_safe_to_raise
from solver import fair
from solver.coach.choices import chances
from solver.coach.plays import covering_cards, simple_plays
from solver.fair import Aim

# Shares of a win. The fair player's estimates are not good to less than the first.
AS_GOOD = 0.02
MISTAKE = 0.04  # the habits of a good player cost no more than this at a time
_HARD_TO_FIND = 0.08
SECOND_EFFORT = 4.0
# A share of the cards varies less than a chance of winning, and so does its estimate.
_SCALE = {Aim.WIN: 1.0, Aim.CARDS: 0.5}


def as_good(aim: Aim) -> float:
    return AS_GOOD * _SCALE[aim]


def is_mistake(cost: float, aim: Aim) -> bool:
    return cost >= MISTAKE * _SCALE[aim]


class Mark(StrEnum):
    BRILLIANT = "brilliant"  # best, where the obvious play was much worse
    BEST = "best"
    FINE = "fine"
    MISTAKE = "mistake"
    HINTED = "hinted"


class Judgement(NamedTuple):
    """The chances after each of these plays, as the odds give them."""

    length: int  # of the play that was made, in moves and redeals
    played: float
    best: float
    worst: float
    obvious: float
    best_play: Line = ()
    obvious_play: Line = ()
    ruling: Mark | None = None  # in place of the mark that these chances would earn

    def cost_for(self, aim: Aim) -> float:
        """What the play gave away, if that is enough to be told from nothing."""
        cost = self.best - self.played
        return cost if cost > as_good(aim) and self.ruling is not Mark.HINTED else 0.0

    def mark_for(self, aim: Aim) -> Mark | None:
        """None if it was no real decision: whatever was done came to the same."""
        if self.ruling:
            return self.ruling
        if is_mistake(cost := self.cost_for(aim), aim):
            return Mark.MISTAKE
        if cost:
            return Mark.FINE
        if self.played - self.obvious >= _HARD_TO_FIND * _SCALE[aim]:
            return Mark.BRILLIANT
        return Mark.BEST if self.best - self.worst > as_good(aim) else None


def chance_of(
    position: Position, seen: Set[Card], play: Line, aim: Aim, effort: float = 1.0, dice: int = 0
) -> float:
    """What the odds give for `play`, or would if they listed it."""
    result = result_of(position, play)
    for line, chance in chances(position, seen, effort=effort, dice=dice, aim=aim).items():
        if result_of(position, line) == result:
            return chance
    return fair.chance_after(fair.Knowledge.of(position, seen), play, effort=effort, aim=aim)


def estimate(position: Position, seen: Set[Card], play: Line, aim: Aim) -> Judgement:
    listed, played = chances(position, seen, aim=aim), chance_of(position, seen, play, aim)
    best_play, obvious_play = better_play(position, seen, play, aim), _obvious(position, seen, play)
    best, worst = max(listed.get(best_play, played), played), min([played, *listed.values()])
    obvious = chance_of(position, seen, obvious_play, aim)
    return Judgement(len(play), played, best, worst, obvious, best_play, obvious_play)


def judge(position: Position, seen: Set[Card], play: Line, aim: Aim = Aim.WIN) -> Judgement:
    """The best of several estimates tends to be a lucky one, so blame and praise need a second
    look. That can withdraw a mark but changes no chance, or two screens would show two figures."""
    first = estimate(position, seen, play, aim)
    mark = first.mark_for(aim)
    if mark not in (Mark.MISTAKE, Mark.BRILLIANT):
        return first
    played, best, obvious = (
        chance_of(position, seen, line, aim, SECOND_EFFORT, dice=1)
        for line in (play, first.best_play, first.obvious_play)
    )
    if first._replace(played=played, best=best, obvious=obvious).mark_for(aim) is mark:
        return first
    return first._replace(ruling=Mark.FINE if mark is Mark.MISTAKE else Mark.BEST)


def better_play(position: Position, seen: Set[Card], play: Line, aim: Aim) -> Line:
    """Of the plays that are about the best, the one that teaches most beside `play`: a rival for
    its card or its place, or else one that turns a card, and the shorter the better."""
    listed = chances(position, seen, aim=aim)
    least = max(listed.values(), default=0) - as_good(aim) / 2
    made, covering = play[-1] if play else DRAW, covering_cards(position)

    def telling(line: Line) -> tuple[bool, bool, int]:
        move = line[-1]
        is_rival = move.card == made.card or move.target == made.target != FOUNDATION
        return bool(made.card) and is_rival, move.card in covering, -len(line)

    return max((line for line in listed if listed[line] >= least), key=telling, default=play)


def _obvious(position: Position, seen: Set[Card], play: Line) -> Line:
    """What a hasty player would do. A draw or a safe card is never hard to find."""
    card = play[-1].card
    if card is None or (play[-1].target == FOUNDATION and is_safe_to_raise(position, card)):
        return play
    hasty = next(iter(simple_plays(position, seen)), play)
    # To make two plays in the other order is no find.
    return play if hasty[-1] in position.play_line(play).legal_moves() else hasty


def result_of(position: Position, line: Line) -> object:
    """What a play comes to, whichever of two equal places it uses and however long it takes."""
    after = position.play_line(line)
    bases = frozenset(column.face_up[0] for column in after.columns if column.face_up)
    return bases, after.foundations, after.stock, after.waste, after.redeals_left
