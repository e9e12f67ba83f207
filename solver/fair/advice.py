"""The choices of a position, and their chances."""

import random
from collections.abc import Iterable, Set
from contextlib import suppress
from functools import lru_cache
from math import fsum, inf
from typing import NamedTuple

from game import FOUNDATION, Card, IllegalMove, Line, Move, Position
from game.messages import message
from solver.fair.aim import Aim
from solver.fair.knowledge import Knowledge
from solver.fair.next_play import expect, intend
from solver.fair.plan_line import write_line
from solver.fair.search_input import pack
from solver.fair.searcher import Searcher
from solver.fair.steps import list_steps
from solver.kernel_input import pack as check_position

# Each choice is searched afresh. One that then leads by so much was overlooked by the first search.
_OVERLOOKED = 0.03
_DEALS = 16  # for a line that goes on after it has turned a card


class Choice(NamedTuple):
    line: Line  # any draws and preparing moves, then the move that matters; or draws alone
    chance: float  # what the fair player then achieves; see `Aim`


def choices(
    knowledge: Knowledge, *, effort: float = 1.0, dice: int = 0, aim: Aim = Aim.WIN
) -> list[Choice]:
    """Every real choice, best first. There is none when the game is won or stuck."""
    return list(_choices(knowledge, effort, dice, aim))


def chance(knowledge: Knowledge, *, effort: float = 1.0, aim: Aim = Aim.WIN) -> float:
    """How often the fair player wins from here, or what share of the cards it brings home."""
    found = _choices(knowledge, effort, 0, aim)
    return found[0].chance if found else aim.result(sum(knowledge.foundations))


def chance_after(
    knowledge: Knowledge, line: Iterable[Move], *, effort: float = 1.0, aim: Aim = Aim.WIN
) -> float:
    """The chance after `line`, on average over the unseen cards that it shows.

    For the line of a choice it is that choice's chance, and it is never above the best of those.
    Raises IllegalMove if the line is not legal, or moves a card that has not been seen.
    """
    line, unseen = tuple(line), frozenset(knowledge.unseen)
    if any(move.card in unseen for move in line):
        raise IllegalMove(message("The line moves a card that has not been seen."))
    best = chance(knowledge, effort=effort, aim=aim)
    start = before_last = knowledge.filled_with(knowledge.unseen)
    for move in line[:-1]:
        before_last = before_last.play(move)
        if _shown(before_last, unseen):
            return min(best, _mean_over_deals(knowledge, line, effort, aim))
    after = before_last.play_line(line[-1:])
    packed = pack(after, unseen)
    for choice in _choices(knowledge, effort, 0, aim):
        if pack(start.play_line(choice.line), unseen) == packed:
            return choice.chance
    return min(best, expect(after, unseen, knowledge.seed(0), effort, aim)) if line else best


@lru_cache(256)
def _lines(knowledge: Knowledge, effort: float, dice: int, aim: Aim) -> tuple[Line, ...]:
    if not 0 < effort < inf:
        raise ValueError(f"The effort must be a number above 0, not {effort}.")
    if None in knowledge.waste[-1:]:
        raise ValueError("The top card of the waste is face up, so it must be known.")
    position, unseen = knowledge.filled_with(knowledge.unseen), frozenset(knowledge.unseen)
    check_position(position)
    seed = knowledge.seed(dice)
    intended = _until_progress(position, intend(position, unseen, seed, effort, aim).line)
    if not intended:
        return ()
    steps = list_steps(Searcher(pack(position, unseen), seed, aim))
    return tuple(_favourite_first(intended, [write_line(position, step.moves) for step in steps]))


@lru_cache(256)
def _choices(knowledge: Knowledge, effort: float, dice: int, aim: Aim) -> tuple[Choice, ...]:
    if not (lines := _lines(knowledge, effort, dice, aim)):
        return ()
    position, unseen = knowledge.filled_with(knowledge.unseen), frozenset(knowledge.unseen)
    seed = knowledge.seed(dice)
    first, *others = (
        Choice(line, expect(position.play_line(line), unseen, seed, effort, aim)) for line in lines
    )
    others.sort(key=lambda choice: (-choice.chance, len(choice.line)))
    if others and others[0].chance > first.chance + _OVERLOOKED:
        return tuple(sorted([first, *others], key=lambda choice: -choice.chance))
    return first, *(Choice(line, min(odds, first.chance)) for line, odds in others)


def _favourite_first(intended: Line, lines: list[Line]) -> list[Line]:
    """A plan may start with moves that only a later step needs. Those can wait."""
    alike = [line for line in lines if _actions(line)[-1:] == _actions(intended)[-1:]]
    for line in alike:
        if set(_actions(line)) <= set(_actions(intended)):
            # The solver knows which twin to cover for its shortest finish.
            chosen = intended if _actions(line) == _actions(intended) else line
            return [chosen, *(other for other in lines if other != line)]
    return [intended, *(line for line in lines if line not in alike)]


def _actions(line: Line) -> list[tuple[Card | None, bool]]:
    """The cards that a line moves, and whether home; and the draws, if it ends with one."""
    moves = [move for move in line[:-1] if move.card] + [line[-1]]
    return [(move.card, move.target == FOUNDATION) for move in moves]


def _until_progress(start: Position, line: Line) -> Line:
    def to_do(position: Position) -> tuple[int, ...]:
        face_down = sum(len(column.hidden) for column in position.columns)
        return face_down, len(position.stock + position.waste), -sum(position.foundations)

    position = start
    for length, move in enumerate(line, 1):
        position = position.play(move)
        if to_do(position) < to_do(start):
            return line[:length]
    return line


def _shown(position: Position, unseen: Set[Card]) -> set[Card]:
    return {card for column in position.columns for card in column.face_up[:1] if card in unseen}


def _mean_over_deals(knowledge: Knowledge, line: Line, effort: float, aim: Aim) -> float:
    seed, cards = knowledge.seed(0), knowledge.unseen
    dice, chances = random.Random(seed), []
    for _ in range(_DEALS * len(cards)):
        # A later move may need the card that turned, and is then legal in some deals only.
        with suppress(IllegalMove):
            after = knowledge.filled_with(tuple(dice.sample(cards, len(cards)))).play_line(line)
            unseen = set(cards) - _shown(after, set(cards))
            chances.append(expect(after, unseen, seed, effort / _DEALS, aim))
        if len(chances) == _DEALS:
            break
    if not chances:
        raise IllegalMove(message("The line is not legal, whichever cards it turns."))
    return fsum(chances) / len(chances)
