"""What a finished review found, in a player's terms. It runs no search."""

from enum import StrEnum
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from game import Game, Line, count_moves
from game.cards import Cards
from game.messages import plural
from solver.coach.causes import Cause, cause_at_the_end, proved_cause
from solver.coach.habits import Habit, habit_of
from solver.coach.judgements import Judgement, Mark
from solver.coach.plays import news
from solver.coach.review import Review
from solver.coach.story import Story
from solver.coach.wasted_moves import Waste, wasted_moves
from solver.fair import Aim

_LEAST_SLOW_FINISH = 3  # moves


class Decision(NamedTuple):
    """A play beside the one that it is measured against."""

    depth: int
    mark: Mark
    played: Line  # none if the player stopped here
    chance: float
    other: Line  # the best play; beside a brilliant one, the obvious play
    other_chance: float

    @property
    def gap(self) -> float:
        return abs(self.chance - self.other_chance)


class Luck(NamedTuple):
    depth: int  # of the move that showed the cards
    cards: Cards
    before: float
    after: float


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
        self._plays = dict(zip(accumulate(lengths, initial=0), review.judgements, strict=False))
        # By depth, wherever a play begins or the game ends.
        self.chances = {depth: judgement.best for depth, judgement in self._plays.items()}
        self.chances[self.story.end] = review.last_chance

    @property
    def fate(self) -> Fate:
        point = self.review.point
        if self.story.is_won:
            return Fate.WON
        if not point.is_exact:
            return Fate.UNSURE
        if point.last_winnable == self.story.end:
            return Fate.STILL_WINNABLE
        return Fate.NEVER_WINNABLE if point.last_winnable < 0 else Fate.LOST_BY_A_MOVE

    @cached_property
    def luck(self) -> list[Luck]:
        """What each turned or drawn card gave or took."""
        positions, seen = self.story.positions, self.story.seen
        return [
            Luck(end - 1, cards, judgement.played, self.chances[end])
            for depth, judgement in self._plays.items()
            if (cards := news(positions[end := depth + judgement.length], seen[depth]))
        ]

    @cached_property
    def decisions(self) -> list[Decision]:
        """To give up while much could still be gained is a mistake like any other."""
        story, review = self.story, self.review
        found = []
        for depth, one in self._plays.items():
            if mark := one.mark_for(self.aim):
                is_find = mark is Mark.BRILLIANT
                other = (one.obvious_play, one.obvious) if is_find else (one.best_play, one.best)
                played = story.line[depth : depth + one.length]
                found.append(Decision(depth, mark, played, one.played, *other))
        banked = self.aim.result(sum(story.positions[-1].foundations))
        stop = Judgement(0, banked, review.last_chance, banked, banked)
        if review.way_on and stop.mark_for(self.aim) is Mark.MISTAKE:
            found.append(Decision(story.end, Mark.MISTAKE, (), banked, review.way_on, stop.best))
        return found

    @property
    def lesson(self) -> Decision | None:
        """The mistake that lost the game, or else the costliest, or else the best find."""
        for mark in (Mark.MISTAKE, Mark.BRILLIANT):
            if marked := [decision for decision in self.decisions if decision.mark is mark]:
                return max(marked, key=lambda one: (self.lost_the_game(one), one.gap))
        return None

    def habit(self, mistake: Decision) -> Habit | None:
        """The summary cuts plays elsewhere, so its costliest slip among these moves names it."""
        start, story = mistake.depth, self.story
        for depth, length, habit in self.review.habits:
            if depth == start or start - length < depth < start + len(mistake.played):
                return habit
        return habit_of(story.positions[start], story.seen[start], mistake.played, mistake.other)

    def lost_the_game(self, decision: Decision) -> bool:
        made = range(decision.depth, decision.depth + len(decision.played))
        is_lost = self.aim is Aim.WIN and self.fate is Fate.LOST_BY_A_MOVE
        return is_lost and self.review.point.last_winnable in made

    @cached_property
    def cause(self) -> tuple[int, Cause] | None:
        """Of a loss, with the depth at which to show it."""
        if self.aim is Aim.CARDS or self.fate not in (Fate.NEVER_WINNABLE, Fate.LOST_BY_A_MOVE):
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
