"""Finding puzzles in the fair player's games."""

import random
from collections.abc import Iterator, Sequence, Set
from itertools import product
from typing import NamedTuple

from game import DECK, Card, Line, Position, shuffled
from game.variants import DAILY_VARIANTS
from solver import fair
from solver.coach.choices import chances
from solver.coach.habits import Habit, habit_of, rivalry
from solver.coach.judgements import AS_GOOD
from solver.coach.plays import draws_to_reach, leading_draws
from solver.fair.next_play import intend
from solver.puzzles.explanations import has_telling_fault
from solver.puzzles.puzzle import Puzzle, judged
from solver.puzzles.themes import level_of, rules_of_thumb

LEADS = {1: 0.10, 3: 0.15}  # by the draw: of the right choices over every other
EFFORT = 1.0
RAREST_FIRST = (
    Habit.PASSING, Habit.RAISING, Habit.TAKING_BACK, Habit.BUILDING,
    Habit.DIGGING, Habit.KINGS, Habit.TWINS, Habit.DRAWS,
)  # fmt: skip

_GLANCE = 0.05
_MARGIN = 1 / 3  # of the lead, for the error of an estimate
_HOPELESS = 0.15
_MOST_RIGHT, _MOST_OPTIONS, _MOST_CARDS_MOVED, _MOST_CARDS_PLANNED = 2, 8, 3, 10


class Found(NamedTuple):
    puzzle: Puzzle
    theme: Habit
    level: int


class _Candidate(NamedTuple):
    knowledge: fair.Knowledge
    theme: Habit
    is_easy: bool


def mine(
    seed: int, draw: int | None = None, wanted: Sequence[Habit] = RAREST_FIRST
) -> Found | None:
    """One game's puzzle of the most wanted theme. A seed gives the same on any machine."""
    variants = [each for each in DAILY_VARIANTS if draw in (None, each.draw)]
    deal, variant = shuffled(random.Random(seed).randrange), variants[seed % len(variants)]
    opening = Position.opening(deal, variant.draw, variant.passes)
    candidates = [one for one in _candidates(opening) if one.theme in wanted]
    candidates.sort(key=lambda one: (one.is_easy, wanted.index(one.theme)))
    confirmed = (_confirmed(one.knowledge) for one in candidates)
    return next((found for found in confirmed if found and found.theme in wanted), None)


def lead_of(puzzle: Puzzle, effort: float, dice: int) -> float:
    """Of the right choices over the wrong ones, when they are judged again."""
    knowledge = fair.Knowledge.of(puzzle.position, puzzle.seen)
    listed = chances(puzzle.position, puzzle.seen, effort=effort, dice=dice)

    def again(line: Line) -> float:
        return listed[line] if line in listed else fair.chance_after(knowledge, line, effort=effort)

    right, wrong = ([again(one.line) for one in side] for side in (puzzle.right, puzzle.wrong))
    return min(right) - max(wrong)


def _candidates(position: Position) -> Iterator[_Candidate]:
    """Positions that look like puzzles at a glance."""
    seen: set[Card] = set()
    while len((knowledge := fair.Knowledge.of(position, seen)).unseen) > 1:
        stand_in, known = knowledge.filled_with(knowledge.unseen), {*DECK} - {*knowledge.unseen}
        if None in knowledge.stock:
            # To look through the stock first is nearly always right, and no puzzle.
            line = intend(stand_in, set(knowledge.unseen), 0, _GLANCE).line
        else:
            found = fair.choices(knowledge, effort=_GLANCE)
            if not found or found[0].chance < _HOPELESS:
                return
            best, lead = found[0].chance, LEADS[position.draw]
            right = [one.line for one in found if one.chance >= best - AS_GOOD]
            wrong = [one.line for one in found if one.chance <= best - lead]
            is_clear = len(right) <= _MOST_RIGHT and len(right) + len(wrong) == len(found)
            if is_clear and (theme := _theme_of(stand_in, known, right, wrong)):
                yield _Candidate(knowledge, theme, not _misled(stand_in, known, right))
            # Harmless moves go first, which leaves the real choice standing alone.
            line = min(right, key=lambda one: any(rivalry(stand_in, bad, one) for bad in wrong))
        if not line:
            return
        for move in line:
            position = position.play(move)
            seen.update(position.waste[-position.draw :])


def _theme_of(
    position: Position, seen: Set[Card], right: Sequence[Line], wrong: Sequence[Line]
) -> Habit | None:
    """The habit of a wrong play that competes with a right one, or else of the least wrong.

    If its draws alone lose the best play's card, it is judged by those.
    """
    best = right[0]
    if not wrong or not best[-1].card:
        return None
    for good, bad in product(right, wrong):
        if rivalry(position, bad, good):
            return habit_of(position, seen, bad, good)
    draws = leading_draws(wrong[0]) if position.passes else ()
    in_reach = [draws_to_reach(each, seen) for each in (position, position.play_line(draws))]
    is_harm_done = best[-1].card in in_reach[0].keys() - in_reach[1].keys()
    return habit_of(position, seen, draws if is_harm_done else wrong[0], best)


def _misled(position: Position, seen: Set[Card], right: Sequence[Line]) -> float:
    """The share of the rules of thumb that choose wrongly."""
    answers = {(line[-1].card, bool(line[-1].target)) for line in right}
    plays = rules_of_thumb(position, seen)
    wrong = [(play[-1].card, bool(play[-1].target)) not in answers for play in plays]
    return sum(wrong) / len(wrong) if wrong else 0


def _confirmed(knowledge: fair.Knowledge) -> Found | None:
    position = knowledge.filled_with(knowledge.unseen)
    if position.passes is None:
        position = position._replace(pass_number=1)
    puzzle = judged(position, frozenset(knowledge.unseen), EFFORT)
    if not puzzle or not puzzle.wrong or len(puzzle.right) > _MOST_RIGHT:
        return None
    right, wrong = ([one.line for one in side] for side in (puzzle.right, puzzle.wrong))
    lead, least = puzzle.right[-1].chance - puzzle.wrong[0].chance, LEADS[position.draw]
    theme = _theme_of(position, puzzle.seen, right, wrong)
    is_plain = (
        len(puzzle.options) <= _MOST_OPTIONS
        and sum(bool(move.card) for move in right[0]) <= _MOST_CARDS_MOVED
        and sum(bool(move.card) for move in puzzle.plan) <= _MOST_CARDS_PLANNED
        and all(option.why for option in puzzle.options)
        and has_telling_fault(position, puzzle.seen, wrong[0], right[0], puzzle.plan)
    )
    if not (theme and is_plain and lead >= least * (1 + _MARGIN)):
        return None
    if lead_of(puzzle, 3 * EFFORT, 1) < least * (1 + _MARGIN / 2):
        return None
    misled = _misled(position, puzzle.seen, right)
    return Found(puzzle, theme, level_of(right[0], misled, len(puzzle.options), lead, puzzle.plan))
