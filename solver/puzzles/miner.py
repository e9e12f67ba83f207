"""Finding puzzles in the fair player's games."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game import DECK, Card, Line, Position, shuffled
from game.variants import DAILY_VARIANTS
from solver import fair
from solver.coach.choices import chances
from solver.coach.judgements import AS_GOOD
from solver.fair.next_play import intend
from solver.puzzles.explanations import has_telling_fault
from solver.puzzles.puzzle import Puzzle, judged
from solver.puzzles.themes import Theme, level_of, rules_of_thumb, theme_of

LEAD = 0.15  # of the right choices over every other
EFFORT = 1.0

# Games with limited passes are quick and full of hard choices, so four times as many are played.
_VARIANTS = [each for each in DAILY_VARIANTS[::-1] for _ in range(4 if each.passes else 1)]
_GLANCE = 0.05
_MARGIN = 0.05  # over LEAD, for the error of an estimate
_HOPELESS = 0.15
_MOST_RIGHT, _MOST_OPTIONS, _MOST_CARDS_MOVED, _MOST_CARDS_PLANNED = 2, 8, 3, 10


class Found(NamedTuple):
    puzzle: Puzzle
    theme: Theme
    level: int


def mine(seed: int) -> Found | None:
    """The best puzzle of one game. The same seed gives the same on any machine."""
    deal, variant = shuffled(random.Random(seed).randrange), _VARIANTS[seed % len(_VARIANTS)]
    opening = Position.opening(deal, variant.draw, variant.passes)
    candidates = sorted(_candidates(opening), key=lambda one: one[0])
    return next(filter(None, (_confirmed(knowledge) for _, knowledge in candidates)), None)


def holds(puzzle: Puzzle, effort: float, dice: int, lead: float = LEAD) -> bool:
    """Whether, judged again, each right choice is still that far ahead of each wrong one."""
    knowledge = fair.Knowledge.of(puzzle.position, puzzle.seen)
    listed = chances(puzzle.position, puzzle.seen, effort=effort, dice=dice)

    def again(line: Line) -> float:
        return listed[line] if line in listed else fair.chance_after(knowledge, line, effort=effort)

    right, wrong = ([again(one.line) for one in side] for side in (puzzle.right, puzzle.wrong))
    return min(right) - max(wrong) >= lead


def _candidates(position: Position) -> Iterator[tuple[tuple[bool, bool], fair.Knowledge]]:
    """Positions that look like puzzles at a glance, each after a key that is low for the best."""
    seen: set[Card] = set()
    while len((knowledge := fair.Knowledge.of(position, seen)).unseen) > 1:
        stand_in = knowledge.filled_with(knowledge.unseen)
        if None in knowledge.stock:
            # To look through the stock first is nearly always right, and no puzzle.
            line = intend(stand_in, set(knowledge.unseen), 0, _GLANCE).line
        else:
            found = fair.choices(knowledge, effort=_GLANCE)
            if not found or found[0].chance < _HOPELESS:
                return
            right = [one.line for one in found if one.chance >= found[0].chance - AS_GOOD]
            wrong = [one.line for one in found if one.chance <= found[0].chance - LEAD]
            is_clear = len(right) <= _MOST_RIGHT and len(right) + len(wrong) == len(found)
            if is_clear and (about := theme_of(stand_in, right[0], wrong)):
                is_easy = not _misled(stand_in, knowledge, right)
                yield (is_easy, about[0] is Theme.DRAWS), knowledge
            # Harmless moves go first, which leaves the real choice standing alone.
            line = min(right, key=lambda one: _is_contested(stand_in, one, wrong))
        if not line:
            return
        for move in line:
            position = position.play(move)
            seen.update(position.waste[-position.draw :])


def _is_contested(position: Position, line: Line, wrong: Sequence[Line]) -> bool:
    about = theme_of(position, line, wrong)
    return about is not None and about[0] is not Theme.DRAWS


def _misled(position: Position, knowledge: fair.Knowledge, right: Sequence[Line]) -> float:
    """The share of the rules of thumb that choose wrongly."""
    answers = {(line[-1].card, bool(line[-1].target)) for line in right}
    plays = rules_of_thumb(position, frozenset(DECK).difference(knowledge.unseen))
    wrong = [(play[-1].card, bool(play[-1].target)) not in answers for play in plays]
    return sum(wrong) / len(wrong) if wrong else 0


def _confirmed(knowledge: fair.Knowledge) -> Found | None:
    position = knowledge.filled_with(knowledge.unseen)
    if position.passes is None:
        position = position._replace(pass_number=1)
    puzzle = judged(position, frozenset(knowledge.unseen), EFFORT)
    if not puzzle or not puzzle.wrong or len(puzzle.right) > _MOST_RIGHT:
        return None
    best, right = puzzle.options[0], [one.line for one in puzzle.right]
    lead = puzzle.right[-1].chance - puzzle.wrong[0].chance
    about = theme_of(position, best.line, [one.line for one in puzzle.wrong])
    is_plain = (
        len(puzzle.options) <= _MOST_OPTIONS
        and sum(bool(move.card) for move in best.line) <= _MOST_CARDS_MOVED
        and sum(bool(move.card) for move in puzzle.plan) <= _MOST_CARDS_PLANNED
        and all(option.why for option in puzzle.options)
        and has_telling_fault(position, puzzle.seen, puzzle.wrong[0].line, best.line, puzzle.plan)
    )
    if not (about and is_plain and lead >= LEAD + _MARGIN):
        return None
    if not holds(puzzle, 3 * EFFORT, 1, LEAD + _MARGIN / 2):
        return None
    misled = _misled(position, knowledge, right)
    return Found(
        puzzle, about[0], level_of(best.line, misled, len(puzzle.options), lead, puzzle.plan)
    )
