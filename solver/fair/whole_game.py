"""A whole game by the fair player."""

from typing import NamedTuple

from game import FOUNDATION, Card, Deal, Line, Move, Position
from solver.fair.aim import Aim
from solver.fair.knowledge import Knowledge
from solver.fair.next_play import intend
from solver.fair.thrift import OF_THE_PLAYER, SURE, WHEN_SURE
from solver.kernel_input import pack as check_position

# By draw: about the most with which a game takes no longer than lonelybot's.
EFFORTS = {1: 7.0, 3: 3.0}
EFFORT_WITH_FEW_PASSES = 8.0
_FEW_PASSES = 3


class Played(NamedTuple):
    won: bool
    line: Line
    chances: tuple[float, ...]  # just before each move of the line; see `Aim`

    @property
    def cards_home(self) -> int:
        last_targets = {move.card: move.target for move in self.line if move.card}
        return list(last_targets.values()).count(FOUNDATION)


def autoplay(deal: Deal, draw: int = 1, passes: int | None = None, *, aim: Aim = Aim.WIN) -> Played:
    """Play `deal` once, without undo, until it is won or no useful move is left.

    It thinks again whenever an unseen card has shown.
    """
    position = Position.opening(deal, draw, passes)
    check_position(position)
    has_few_passes = passes is not None and passes <= _FEW_PASSES
    effort = EFFORT_WITH_FEW_PASSES if has_few_passes else EFFORTS[draw]
    seen: set[Card] = set()
    line: list[Move] = []
    chances: list[float] = []
    while True:
        knowledge = Knowledge.of(position, seen)
        unseen = knowledge.unseen
        stand_in = knowledge.filled_with(unseen)
        thrift = WHEN_SURE if chances and chances[-1] > SURE else OF_THE_PLAYER
        intention = intend(stand_in, set(unseen), knowledge.seed(0), effort, aim, thrift)
        if not intention.line:
            return Played(position.is_won, tuple(line), tuple(chances))
        for move in intention.line:
            position = position.play(move)
            seen.update(position.waste[-draw:])
        line += intention.line
        chances += [intention.chance] * len(intention.line)
