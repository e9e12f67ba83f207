"""The quick pass over a finished game: its luck, and what its mistakes cost."""

from collections.abc import Iterable, Iterator
from math import fsum, prod
from time import thread_time
from typing import NamedTuple

from game import Card, Game, Line, Position, count_moves
from solver.coach.habits import Habit
from solver.coach.judgements import is_mistake
from solver.coach.luck import strokes_of_luck
from solver.coach.slips import Slip, giving_up, slips_in, stopped_too_soon
from solver.coach.story import Story
from solver.coach.yardsticks import ease_of
from solver.fair import Aim


class Mistake(NamedTuple):
    move: int  # its number on the counter
    depth: int
    cost: float
    habit: Habit | None
    position: Position
    seen: frozenset[Card]
    played: Line  # empty if the game was given up there
    better: Line


class Summary(NamedTuple):
    """Its shares are of a win, or under `Aim.CARDS` of the 52 cards."""

    won: bool
    result: float
    accuracy: int  # from 100, each slip takes off the share that it cost
    luck: float
    tilt: float  # see `Stroke`
    ease: float  # of the deal, beside the average one
    mistakes: tuple[Mistake, ...]  # in the order of play

    @property
    def adjusted(self) -> float:
        return self.result - self.luck


def summary(game: Game, aim: Aim = Aim.WIN, *, hinted: int = 0) -> Summary:
    """A game without an ending is given up where it stands.

    Bit d of `hinted` is set if the move at depth d followed a hint, and such a play costs nothing.
    """
    return next(filter(None, summary_in_slices(game, aim, hinted=hinted)))


def summary_in_slices(
    game: Game, aim: Aim = Aim.WIN, *, hinted: int = 0
) -> Iterator[Summary | None]:
    """None after each few milliseconds of work, and at last the summary."""
    strokes = []
    for stroke in strokes_of_luck(game, aim):
        strokes.append(stroke)
        yield None
    story, found = Story(game), []
    for slip in _slips(story, aim, hinted):
        found.append(slip)
        yield None
    slips = list(filter(None, found))
    yield Summary(
        story.is_won,
        aim.result(sum(game.position.foundations)),
        accuracy_of(slips, aim),
        fsum(stroke.luck for stroke in strokes),
        fsum(stroke.tilt for stroke in strokes),
        ease_of(game.deal, game.position.draw, game.position.passes),
        tuple(_mistake(story, slip) for slip in slips if is_mistake(slip.cost, aim)),
    )


def slips_of(game: Game, aim: Aim, *, hinted: int, seconds: float) -> list[Slip] | None:
    """Those behind the game's summary, without the rest of its work. None if it takes more than
    `seconds` of processor time."""
    deadline, found = thread_time() + seconds, []
    for slip in _slips(Story(game), aim, hinted):
        if thread_time() > deadline:
            return None
        found.append(slip)
    return list(filter(None, found))


def _slips(story: Story, aim: Aim, hinted: int) -> Iterator[Slip | None]:
    yield from slips_in(story, aim, hinted)
    if stopped_too_soon(story, aim):
        yield giving_up(story, aim)


def accuracy_of(slips: Iterable[Slip], aim: Aim) -> int:
    # Most games bring few cards home, so a cost in cards is a share of those that could go.
    return round(100 * prod(1 - one.cost / (one.best if aim is Aim.CARDS else 1) for one in slips))


def _mistake(story: Story, slip: Slip) -> Mistake:
    depth = slip.depth
    return Mistake(
        count_moves(story.line[:depth]) + 1, depth, slip.cost, slip.habit,
        story.positions[depth], story.seen[depth], slip.played, slip.better,
    )  # fmt: skip
