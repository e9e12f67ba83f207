"""The searches behind a review, a slice of time at once. `Findings` tells what they mean.

`Review` is plain data, so it can be put away between slices and taken up on another machine.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import takewhile
from operator import eq

from game import Game, Line, count_moves
from game.dead_end import is_blocked
from solver.coach.fair_hints import fair_hint
from solver.coach.habits import Habit
from solver.coach.judgements import Judgement, Mark, better_play, chance_of, estimate, judge
from solver.coach.most_cards import most_cards
from solver.coach.plays import first_play
from solver.coach.slips import stopped_too_soon
from solver.coach.story import Story
from solver.coach.summary import accuracy_of, slips_of
from solver.coach.timed_search import Search
from solver.coach.turning_point import TurningPoint, turning_point
from solver.fair import Aim
from solver.limits import Deadline

_SEARCH_SECONDS = 1.2  # for any one step
_SOLUTION_EFFORT = 3000
_FINISH_EFFORT = 500


class Stage(StrEnum):
    LOCATING = "locating"
    JUDGING = "judging"
    EXPLAINING = "explaining"
    SOLVING = "solving"
    SUMMING_UP = "summing-up"
    DONE = "done"


@dataclass(frozen=True, slots=True)
class Review:
    stage: Stage = Stage.LOCATING
    point: TurningPoint = TurningPoint(-1, 0)  # noqa: RUF009 (it is immutable)
    judgements: tuple[Judgement, ...] = ()  # of the game's plays, in order
    last_chance: float = 0.0  # where the game stopped
    way_on: Line = ()  # the play to make there, if the game stopped too soon
    saving: Line = ()  # a play that keeps the win, from the last position that has one
    finish: Line = ()  # a short win from where the last hidden card showed
    solution: Line = ()  # the shortest win known; or, playing for cards, the way to the most
    accuracy: int | None = None  # that of the game's summary
    accuracy_of_moves: int | None = None  # the same, without what stopping cost
    habits: tuple[tuple[int, int, Habit], ...] = ()  # the summary's, by depth and length

    @property
    def judged(self) -> int:
        """The depth that the judgements reach."""
        return sum(judgement.length for judgement in self.judgements)


def review(
    game: Game,
    so_far: Review | None = None,
    *,
    seconds: float | None = None,
    aim: Aim = Aim.WIN,
    hinted: int = 0,
) -> Review:
    """Work for about `seconds`, or to the end. `Review(solution=...)` starts from a known win.

    Every slice of one review, and its `Findings`, must be given the same `aim`. `hinted` has a bit
    for each depth, which is set if the move there followed a hint.
    """
    story, deadline = Story(game, aim, hinted), Deadline(seconds)
    result = so_far or Review()
    while result.stage is not Stage.DONE:
        result = _STEPS[result.stage](story, result)
        if deadline.is_late:
            break
    return result


def _locate(story: Story, so_far: Review) -> Review:
    if story.is_won:
        point = TurningPoint(story.end, story.end + 1)
    else:
        point = turning_point(story.positions, seconds=_SEARCH_SECONDS)
    return replace(so_far, point=point, stage=Stage.JUDGING)


def _judge(story: Story, so_far: Review) -> Review:
    depth, aim = so_far.judged, story.aim
    if depth < story.end:
        judgement = _judgement(story, so_far.point, depth)
        return replace(so_far, judgements=(*so_far.judgements, judgement))
    position, seen = story.positions[depth], story.seen[depth]
    # A game that is blocked cannot be won, but may still bring cards home.
    is_over = aim is Aim.WIN and is_blocked(position) and seen.issuperset(position.stock)
    way_on = () if is_over else better_play(position, seen, (), aim)
    chance = aim.result(sum(position.foundations))
    if way_on:
        chance = chance_of(position, seen, way_on, aim)
        if not stopped_too_soon(story, aim):
            way_on = ()
    return replace(so_far, last_chance=chance, way_on=way_on, stage=Stage.EXPLAINING)


def _judgement(story: Story, point: TurningPoint, depth: int) -> Judgement:
    position, seen, play = story.positions[depth], story.seen[depth], story.play_at(depth)
    if depth >= story.all_known_from and depth + len(play) <= point.last_winnable:
        # Every card has shown and the win is kept, so there is nothing to estimate.
        found = Judgement(len(play), 1.0, 1.0, 1.0, 1.0)
    else:
        found = estimate(position, seen, play, story.aim)
    if story.was_hinted(depth):
        return found._replace(ruling=Mark.HINTED)
    if not found.mark_for(story.aim):
        return found
    shared = sum(takewhile(bool, map(eq, play[:-1], found.best_play[:-1])))
    if shared and found.cost_for(story.aim):
        # The choice was made where the two plays part, and is judged from that position.
        return Judgement(shared, found.best, found.best, found.best, found.best)
    return judge(position, seen, play, story.aim)


def _winning_play(story: Story, depth: int) -> Line:
    position, seen = story.positions[depth], story.seen[depth]
    plan = fair_hint(position, seen, seconds=_SEARCH_SECONDS).plan
    return first_play(position, seen, plan.play) if plan.win else ()


def _explain(story: Story, so_far: Review) -> Review:
    depth = so_far.point.last_winnable
    if story.is_won:
        position = story.positions[story.all_known_from]
        finish = Search(_SEARCH_SECONDS).shortest(position, _FINISH_EFFORT).line
        return replace(so_far, finish=finish, stage=Stage.SOLVING)
    saving = _winning_play(story, depth) if depth >= 0 and story.aim is Aim.WIN else ()
    return replace(so_far, saving=saving, stage=Stage.SOLVING)


def _solve(story: Story, so_far: Review) -> Review:
    wins = [so_far.solution]
    if not so_far.solution and so_far.point.last_winnable >= 0:
        wins.append(Search(_SEARCH_SECONDS).shortest(story.positions[0], _SOLUTION_EFFORT).line)
    if story.is_won:
        wins += [story.line, so_far.finish and story.line[: story.all_known_from] + so_far.finish]
    solution = min(filter(None, wins), key=count_moves, default=())
    if not solution and story.aim is Aim.CARDS:
        solution = most_cards(story.positions[0]).line
    return replace(so_far, solution=solution, stage=Stage.SUMMING_UP)


def _sum_up(story: Story, so_far: Review) -> Review:
    """A game has one accuracy and a moment one habit, so both come from the game's summary."""
    slips = slips_of(story.game, story.aim, hinted=story.hinted, seconds=_SEARCH_SECONDS)
    if slips is None:
        return replace(so_far, stage=Stage.DONE)
    costliest = sorted(slips, key=lambda slip: -slip.cost)
    return replace(
        so_far,
        accuracy=accuracy_of(slips, story.aim),
        accuracy_of_moves=accuracy_of((slip for slip in slips if slip.played), story.aim),
        habits=tuple((one.depth, len(one.played), one.habit) for one in costliest if one.habit),
        stage=Stage.DONE,
    )


_STEPS: dict[Stage, Callable[[Story, Review], Review]] = {
    Stage.LOCATING: _locate,
    Stage.JUDGING: _judge,
    Stage.EXPLAINING: _explain,
    Stage.SOLVING: _solve,
    Stage.SUMMING_UP: _sum_up,
}
