"""A position as a puzzle: every choice with its chance and its reason."""

from collections.abc import Set
from functools import lru_cache
from typing import NamedTuple

from game import DECK, Card, Line, Position
from solver import fair
from solver.coach.choices import chances
from solver.coach.judgements import AS_GOOD, result_of
from solver.coach.plays import news, until_news
from solver.fair.next_play import intend
from solver.puzzles.explanations import what_is_gained, what_is_wrong

_LONGEST_PLAN = 60


class Option(NamedTuple):
    line: Line
    chance: float
    why: str  # what a right one is good for, or what is wrong with another


class Puzzle(NamedTuple):
    position: Position  # the unseen cards lie in any of their places
    unseen: frozenset[Card]
    options: tuple[Option, ...]  # best first
    plan: Line  # the best play, and how the fair player goes on as far as the next unseen card

    @property
    def seen(self) -> frozenset[Card]:
        return frozenset(DECK) - self.unseen

    def is_right(self, chance: float) -> bool:
        return chance >= self.options[0].chance - AS_GOOD

    @property
    def right(self) -> list[Option]:
        return [option for option in self.options if self.is_right(option.chance)]

    @property
    def wrong(self) -> list[Option]:
        return [option for option in self.options if not self.is_right(option.chance)]


def judged(position: Position, unseen: Set[Card], effort: float, dice: int = 0) -> Puzzle | None:
    """None if there is no useful move."""
    seen = frozenset(DECK) - unseen
    listed = chances(position, seen, effort=effort, dice=dice)
    if not listed:
        return None
    best, bare = next(iter(listed)), tuple(Option(*pair, "") for pair in listed.items())
    plan = _plan_after(position, seen, best)
    return with_reasons(Puzzle(position, frozenset(unseen), bare, plan))


@lru_cache(128)
def with_reasons(puzzle: Puzzle) -> Puzzle:
    """It does not ask the fair player, so it takes a few milliseconds."""
    options = (one._replace(why=explained(puzzle, *one[:2])) for one in puzzle.options)
    return puzzle._replace(options=tuple(options))


def listed_option(puzzle: Puzzle, line: Line) -> Option | None:
    """`line` with the chance of the choice that it comes to, however many draws it takes."""
    result = result_of(puzzle.position, line)
    same = (one for one in puzzle.options if result_of(puzzle.position, one.line) == result)
    return next((one._replace(line=line) for one in same), None)


def other_option(puzzle: Puzzle, line: Line) -> Option:
    """For a play that is none of the choices, such as one with a needless move before it."""
    chance = fair.chance_after(fair.Knowledge.of(puzzle.position, puzzle.seen), line)
    chance = min(chance, puzzle.options[0].chance)
    return Option(line, chance, explained(puzzle, line, chance))


def explained(puzzle: Puzzle, line: Line, chance: float) -> str:
    position, seen = puzzle.position, puzzle.seen
    if not puzzle.is_right(chance):
        return what_is_wrong(position, seen, line, puzzle.options[0].line, puzzle.plan)
    is_planned = puzzle.plan[: len(line)] == line
    return what_is_gained(position, seen, line, puzzle.plan if is_planned else line)


def _plan_after(position: Position, seen: Set[Card], play: Line) -> Line:
    after, unseen = position.play_line(play), frozenset(DECK) - seen
    if news(after, seen):
        return play
    line = intend(after, unseen, fair.Knowledge.of(after, seen).seed(0), 1.0).line
    return until_news(position, seen, play + line)[:_LONGEST_PLAN]
