"""What a review found, in a player's terms. It runs no search, and takes a review at any stage."""

from __future__ import annotations

from enum import StrEnum
from functools import cached_property
from itertools import accumulate, takewhile
from math import prod
from operator import eq
from typing import NamedTuple

from game import Game, Line, count_moves
from game.cards import Cards
from game.messages import plural
from solver.coach.causes import Cause, cause_at_the_end, proved_cause
from solver.coach.drawbacks import drawback
from solver.coach.judgements import Judgement, Mark
from solver.coach.plays import news, until_news
from solver.coach.reasons import reason_for_play
from solver.coach.review import Review, Stage
from solver.coach.story import Story
from solver.coach.wasted_moves import Waste, wasted_moves
from solver.fair import Aim

NOTABLE_LUCK = 0.1
_LEAST_SLOW_FINISH = 3  # moves


class Decision(NamedTuple):
    """A play beside the one that it is measured against, from the depth where the two part."""

    depth: int
    mark: Mark
    played: Line
    chance: float
    other: Line  # the better play; beside a brilliant one, the obvious play; beside the best, none
    other_chance: float
    reason: str  # for the better of the two
    drawback: str = ""  # of the worse

    @property
    def depths(self) -> range:
        return range(self.depth, self.depth + len(self.played))


class Luck(NamedTuple):
    depth: int  # of the move that showed the cards
    cards: Cards
    change: float


class Fate(StrEnum):
    WON = "won"
    NEVER_WINNABLE = "never-winnable"
    LOST_BY_A_MOVE = "lost-by-a-move"
    STILL_WINNABLE = "still-winnable"
    UNSURE = "unsure"


class Findings:
    def __init__(self, game: Game, review: Review, aim: Aim = Aim.WIN) -> None:
        self.story, self.review, self.aim = Story(game, aim), review, aim
        lengths = (judgement.length for judgement in review.judgements)
        self._plays = list(zip(accumulate(lengths, initial=0), review.judgements, strict=False))

    @property
    def fate(self) -> Fate:
        point = self.review.point
        if self.story.is_won:
            return Fate.WON
        if self.review.stage is Stage.LOCATING or not point.is_exact:
            return Fate.UNSURE
        if point.last_winnable == self.story.end:
            return Fate.STILL_WINNABLE
        return Fate.NEVER_WINNABLE if point.last_winnable < 0 else Fate.LOST_BY_A_MOVE

    @cached_property
    def chances(self) -> list[float]:
        """The chance at each depth judged. It changes only by a cost or by luck."""
        return self._course[0]

    @cached_property
    def luck(self) -> list[Luck]:
        """What each turned or drawn card gave or took."""
        return self._course[1]

    @cached_property
    def decisions(self) -> list[Decision]:
        return [
            self._decision(depth, judgement, mark, after)
            for (depth, judgement), after in zip(self._plays, self._course[2], strict=True)
            if (mark := judgement.mark_for(self.aim))
        ]

    @property
    def cost(self) -> float:
        """What all the plays together gave away."""
        return sum(judgement.cost_for(self.aim) for judgement in self.review.judgements)

    @property
    def accuracy(self) -> int | None:
        """From 100, each decision takes off the share that it cost. None without any decision.

        Most games bring few cards home, so a cost in cards is a share of those that could go.
        """
        is_of_cards = self.aim is Aim.CARDS
        costs = ((one.cost_for(self.aim), one.best) for one in self.review.judgements)
        kept = prod(1 - cost / (best if is_of_cards else 1) for cost, best in costs if cost)
        return round(100 * kept) if self.decisions else None

    @property
    def lesson(self) -> Decision | None:
        """The costliest mistake, where one that lost the game counts double; or the best find."""

        def weight(decision: Decision) -> float:
            is_fatal = self.aim is Aim.WIN and self.review.point.last_winnable in decision.depths
            return abs(decision.chance - decision.other_chance) * (1 + is_fatal)

        for mark in (Mark.MISTAKE, Mark.BRILLIANT):
            if marked := [decision for decision in self.decisions if decision.mark is mark]:
                return max(marked, key=weight)
        return None

    @property
    def losing_mark(self) -> Mark | None:
        """How the move that lost the game looked from the cards seen, once it has been judged."""
        losing = self.review.point.last_winnable
        for depth, judgement in self._plays if self.fate is Fate.LOST_BY_A_MOVE else ():
            if depth <= losing < depth + judgement.length:
                return judgement.mark_for(self.aim) or Mark.BEST
        return None

    @cached_property
    def cause(self) -> tuple[int, Cause] | None:
        """Of a loss, with the depth at which to show it."""
        if self.fate not in (Fate.NEVER_WINNABLE, Fate.LOST_BY_A_MOVE):
            return None
        positions, saving = self.story.positions, self.review.saving
        suspect = saving[-1].card if saving else None
        lost, end = self.review.point.first_lost, self.story.end
        if cause := proved_cause(positions[lost], suspect):
            return lost, cause
        cause = cause_at_the_end(positions[end], suspect) or proved_cause(positions[end], suspect)
        return (end, cause) if cause else None

    @cached_property
    def wasted(self) -> list[Waste]:
        """In a win, the moves that the player could have known to be needless."""
        story, finish = self.story, self.review.finish
        if not story.is_won:
            return []
        known = story.all_known_from
        found = wasted_moves(story.positions, story.line, story.seen)
        taken, needed = count_moves(story.line[known:]), count_moves(finish)
        if not finish or taken - needed < _LEAST_SLOW_FINISH:
            return found
        text = plural(
            "You had seen every card. From here %(count)s move would win, and you took %(taken)s.",
            "You had seen every card. From here %(count)s moves would win, and you took %(taken)s.",
            needed,
            taken=taken,
        )
        return [*(w for w in found if w.depth < known), Waste(known, taken - needed, text)]

    @cached_property
    def _course(self) -> tuple[list[float], list[Luck], list[float]]:
        """The chances, the luck, and the chance that each play left before its luck.

        It runs backwards: between two new cards, the later estimate has seen further.
        """
        story, review = self.story, self.review
        is_whole = review.stage not in (Stage.LOCATING, Stage.JUDGING)
        level = review.last_chance if is_whole or not self._plays else self._plays[-1][1].played
        chances, luck, left = [level], [], []
        for depth, judgement in reversed(self._plays):
            end = depth + judgement.length
            if story.seen[end] != story.seen[depth]:
                if cards := news(story.positions[end], story.seen[depth]):
                    luck.append(Luck(end - 1, cards, level - judgement.played))
                level = judgement.played
            level = min(level, 1 - judgement.cost_for(self.aim))
            left.append(level)
            level += judgement.cost_for(self.aim)
            chances += [level] * judgement.length
        return chances[::-1], luck[::-1], left[::-1]

    def _decision(self, depth: int, judgement: Judgement, mark: Mark, chance: float) -> Decision:
        played = self.story.line[depth : depth + judgement.length]
        position, seen = self.story.positions[depth], self.story.seen[depth]
        if mark is Mark.BEST:
            why = reason_for_play(position, seen, played).text
            return Decision(depth, mark, played, chance, (), chance, why)
        if mark is Mark.BRILLIANT:
            other, lead = judgement.obvious_play, judgement.obvious - judgement.played
            good, bad = played, other
        else:
            other, lead = (
                until_news(position, seen, judgement.best_play),
                judgement.cost_for(self.aim),
            )
            good, bad = other, played
        fault = drawback(position, seen, bad, good)
        shared = sum(takewhile(bool, map(eq, played[:-1], other[:-1])))
        return Decision(
            depth + shared, mark, played[shared:], chance, other[shared:], max(chance + lead, 0),
            reason_for_play(position, seen, good).text, fault.text,
        )  # fmt: skip
