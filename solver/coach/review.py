"""The searches behind a review, a slice of time at once. `Findings` tells what they mean.

`Review` is plain data, so it can be put away between slices and taken up on another machine.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from game import Game, Line, count_moves
from game.dead_end import is_blocked
from solver import Verdict, fair
from solver.coach.fair_hints import fair_hint
from solver.coach.judgements import Judgement, judge
from solver.coach.plays import first_play
from solver.coach.story import Story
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
    DONE = "done"


@dataclass(frozen=True, slots=True)
class Review:
    stage: Stage = Stage.LOCATING
    point: TurningPoint = TurningPoint(-1, 0)  # noqa: RUF009 (it is immutable)
    judgements: tuple[Judgement, ...] = ()  # of the game's plays, in order
    last_chance: float = 0.0  # where the game stopped
    way_on: Line = ()  # the play to make there, from the cards seen
    saving: Line = ()  # a play that keeps the win, from the last position that has one
    finish: Line = ()  # a short win from where the last hidden card showed
    solution: Line = ()  # the shortest win known, from the opening table

    @property
    def judged(self) -> int:
        """The depth that the judgements reach."""
        return sum(judgement.length for judgement in self.judgements)


def review(
    game: Game, so_far: Review | None = None, *, seconds: float | None = None, aim: Aim = Aim.WIN
) -> Review:
    """Work for about `seconds`, or to the end. `Review(solution=...)` starts from a known win.

    Every slice of one review, and its `Findings`, must be given the same `aim`.
    """
    story, deadline = Story(game, aim), Deadline(seconds)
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
    depth = so_far.judged
    position, seen = story.positions[depth], story.seen[depth]
    if depth < story.end:
        play = first_play(position, seen, story.line[depth:])
        judgement = _certain(story, so_far.point, depth, play)
        judgement = judgement or judge(position, seen, play, story.aim)
        return replace(so_far, judgements=(*so_far.judgements, judgement))
    if story.is_won:
        return replace(so_far, last_chance=1.0, stage=Stage.EXPLAINING)
    choices = fair.choices(fair.Knowledge.of(position, seen), aim=story.aim)
    # A game that is blocked cannot be won, but may still bring cards home.
    is_over = story.aim is Aim.WIN and is_blocked(position) and seen.issuperset(position.stock)
    if not choices or is_over:
        banked = story.aim.result(sum(position.foundations))
        return replace(so_far, last_chance=banked, stage=Stage.EXPLAINING)
    way_on, chance = choices[0]
    verdict = so_far.point.verdict_at(depth)
    if depth >= story.all_known_from and _settles(verdict, story.aim):
        chance = float(verdict is Verdict.WINNABLE)
    return replace(so_far, last_chance=chance, way_on=way_on, stage=Stage.EXPLAINING)


def _settles(verdict: Verdict, aim: Aim) -> bool:
    """Whether it tells the chance. A loss does not tell how many cards go home."""
    return verdict is Verdict.WINNABLE or (verdict is Verdict.UNWINNABLE and aim is Aim.WIN)


def _certain(story: Story, point: TurningPoint, depth: int, play: Line) -> Judgement | None:
    """Once every card has shown, the solver knows no more than the player, and is never wrong."""
    verdicts = point.verdict_at(depth), point.verdict_at(depth + len(play))
    if depth < story.all_known_from or not all(_settles(one, story.aim) for one in verdicts):
        return None
    before, after = (float(verdict is Verdict.WINNABLE) for verdict in verdicts)
    best_play = _winning_play(story, depth) if after < before else play
    return Judgement(len(play), after, before, after, after, best_play or play, play)


def _winning_play(story: Story, depth: int) -> Line:
    position, seen = story.positions[depth], story.seen[depth]
    plan = fair_hint(position, seen, seconds=_SEARCH_SECONDS, aim=story.aim).plan
    return first_play(position, seen, plan.play) if plan.win else ()


def _explain(story: Story, so_far: Review) -> Review:
    depth = so_far.point.last_winnable
    if story.is_won:
        position = story.positions[story.all_known_from]
        finish = Search(_SEARCH_SECONDS).shortest(position, _FINISH_EFFORT).line
        return replace(so_far, finish=finish, stage=Stage.SOLVING)
    saving = _winning_play(story, depth) if depth >= 0 else ()
    return replace(so_far, saving=saving, stage=Stage.SOLVING)


def _solve(story: Story, so_far: Review) -> Review:
    wins = [so_far.solution]
    if not so_far.solution and so_far.point.last_winnable >= 0:
        wins.append(Search(_SEARCH_SECONDS).shortest(story.positions[0], _SOLUTION_EFFORT).line)
    if story.is_won:
        wins += [story.line, so_far.finish and story.line[: story.all_known_from] + so_far.finish]
    solution = min(filter(None, wins), key=count_moves, default=())
    return replace(so_far, solution=solution, stage=Stage.DONE)


_STEPS: dict[Stage, Callable[[Story, Review], Review]] = {
    Stage.LOCATING: _locate,
    Stage.JUDGING: _judge,
    Stage.EXPLAINING: _explain,
    Stage.SOLVING: _solve,
}
