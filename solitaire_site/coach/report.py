"""A review as its page sums it up. It may be under way still, and then tells what it has."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from game import Ending, count_moves
from solitaire_site.coach.frames import MARK_NAMES, GameFrames
from solitaire_site.coach.odds import percent
from solitaire_site.play.state import GameState
from solver.coach.findings import NOTABLE_LUCK, Decision, Fate, Findings
from solver.coach.judgements import Mark
from solver.coach.review import Review, Stage
from solver.coach.wording import instructions

_MOST_LISTED = {Mark.MISTAKE: 5, Mark.BRILLIANT: 2}
_MOST_LUCK, _MOST_WASTE = 3, 5
_CLEAN_ACCURACY = 90
_HOW_IT_LOOKED = {
    Mark.BRILLIANT: "You chose right: from the cards you had seen, nothing was better.",
    Mark.BEST: "You chose right: from the cards you had seen, nothing was better.",
    Mark.FINE: "From the cards you had seen, it was a reasonable choice.",
    Mark.MISTAKE: "The cards you had seen already spoke against it.",
}


class Moment(NamedTuple):
    """A line of a list, which leads to a step."""

    step: int
    kind: str
    tag: str
    label: str
    text: str
    figure: str


class Report:
    def __init__(self, state: GameState, review: Review) -> None:
        self._state, self._game, self._review = state, state.game, review
        self.findings = Findings(state.game, review)
        self.frames = GameFrames(state.game, self.findings)
        self.is_done = review.stage is Stage.DONE

    @property
    def progress(self) -> int:
        """In percent."""
        return round(95 * self._review.judged / max(self.frames.end, 1))

    @property
    def heading(self) -> str:
        fate, point = self.findings.fate, self._review.point
        if fate is Fate.LOST_BY_A_MOVE:
            if self.findings.losing_mark is Mark.MISTAKE:
                return f"{self.frames.label(point.last_winnable)} lost the game"
            return "Lost to the hidden cards" if self.findings.losing_mark else "This game was lost"
        return {
            Fate.WON: f"You won in {self._game.moves} moves",
            Fate.NEVER_WINNABLE: "This deal could never be won",
            Fate.STILL_WINNABLE: "You could still have won",
            Fate.UNSURE: "How your game went",
        }[fate]

    @property
    def finding(self) -> str:
        """What is most worth learning, which is also where the viewer opens."""
        lesson = self._lesson
        if lesson and lesson.mark is Mark.MISTAKE:
            kept_the_win = self._review.point.last_winnable >= lesson.depths.stop
            may_be_a_hint = self._state.assisted and kept_the_win
            return (
                f"Most to learn: {self._label(lesson).lower()} cut your chance "
                f"from {percent(lesson.other_chance)} to {percent(lesson.chance)}."
            ) + (" If it was a hint, only the hidden cards made it right." if may_be_a_hint else "")
        if self.findings.fate is Fate.STILL_WINNABLE:
            how = "Time ran out" if self._game.ending is Ending.TIME_UP else "You stopped"
            return f"{how} with a {percent(self._review.last_chance)} chance of winning."
        if lesson:
            return f"You made no big mistake, and {self._label(lesson).lower()} was well found."
        if not self.is_done:
            return ""
        if (self.findings.accuracy or 100) < _CLEAN_ACCURACY:
            return "You made no big mistake, only small slips."
        return "You made no real mistake."

    @property
    def first_step(self) -> int:
        if self._lesson:
            return self._lesson.depth
        return 0 if self.findings.fate is Fate.WON else self.frames.last_step

    @property
    def tally(self) -> list[tuple[Mark, str, int]]:
        counts = Counter(decision.mark for decision in self.findings.decisions)
        return [(mark, MARK_NAMES[mark], counts[mark]) for mark in Mark if counts[mark]]

    @property
    def account(self) -> str:
        """Play against luck."""
        cost = sum(judgement.cost for judgement in self._review.judgements)
        luck = sum(one.change for one in self.findings.luck)
        if luck >= NOTABLE_LUCK:
            cards = "The cards that turned up were kind to you."
        elif luck > -NOTABLE_LUCK:
            cards = "Good and bad luck about evened out."
        else:
            worse = "they cost you more than your moves" if -luck > cost else "your moves cost more"
            cards = (
                f"The cards that turned up were unkind, {'and' if -luck > cost else 'but'} {worse}."
            )
        return f"You began with a {percent(self.findings.chances[0])} chance. {cards}"

    @property
    def loss(self) -> list[str]:
        """Where and why the game was lost, now with the hidden cards."""
        findings, step = self.findings, self._review.point.last_winnable
        cause = [findings.cause[1].text] if findings.cause else []
        if findings.fate is Fate.NEVER_WINNABLE:
            return ["No way of playing these cards wins.", *cause]
        if findings.fate is Fate.UNSURE:
            return ["The coach could not work out whether, or until when, this game could be won."]
        if not findings.losing_mark:
            return []
        position, saving = findings.story.positions[step], self._review.saving
        played = instructions(position, findings.story.line[step : step + 1], past=True)
        where = f"The win slipped away at {self.frames.label(step).lower()}, when you {played}."
        way = f" The way to win was to {instructions(position, saving)}." if saving else ""
        if saving and not saving[-1].card:
            way = " To draw instead would have kept the win."
        return [f"{where} {_HOW_IT_LOOKED[findings.losing_mark]}{way}", *cause]

    @cached_property
    def moments(self) -> list[Moment]:
        found: list[Moment] = []
        for mark, most in _MOST_LISTED.items():
            marked = [decision for decision in self.findings.decisions if decision.mark is mark]
            marked.sort(key=lambda decision: -abs(decision.chance - decision.other_chance))
            found += map(self._moment, marked[:most])
        for luck in sorted(self.findings.luck, key=lambda one: -abs(one.change))[:_MOST_LUCK]:
            if abs(luck.change) >= NOTABLE_LUCK:
                tag = "Good luck" if luck.change > 0 else "Bad luck"
                label, text = self.frames.label(luck.depth), self.frames.luck_text(luck)
                found.append(Moment(luck.depth + 1, "luck", tag, label, text, _signed(luck.change)))
        return sorted(found, key=lambda moment: (moment.step, moment.kind != "luck"))

    @cached_property
    def wasted(self) -> list[Moment]:
        worst = sorted(self.findings.wasted, key=lambda waste: -waste.moves)[:_MOST_WASTE]
        return [
            Moment(
                one.depth, "fine", "", self.frames.label_from(one.depth), one.text, f"+{one.moves}"
            )
            for one in sorted(worst)
        ]

    @property
    def shortest(self) -> str:
        """For a win. It counts every line that the site would show beside it."""
        if self.findings.fate is not Fate.WON:
            return ""
        moves = min(count_moves(self._review.solution), self._state.best or self._game.moves)
        if moves >= self._game.moves:
            return "No shorter win was found."
        is_withheld = moves < count_moves(self._review.solution)
        later = " That line opens when the day is over." if is_withheld and self._state.day else ""
        return f"With every card in view, it can be won in {moves} moves.{later}"

    @property
    def _lesson(self) -> Decision | None:
        """In a game that was not won, its end or its cause matters more than praise."""
        lesson = self.findings.lesson
        is_won = self.findings.fate is Fate.WON
        return lesson if lesson and (is_won or lesson.mark is Mark.MISTAKE) else None

    def _label(self, decision: Decision) -> str:
        return self.frames.label(decision.depth, len(decision.played))

    def _moment(self, decision: Decision) -> Moment:
        why = decision.drawback if decision.mark is Mark.MISTAKE else decision.reason
        return Moment(
            decision.depth,
            decision.mark,
            MARK_NAMES[decision.mark],
            self._label(decision),
            f"{self.frames.played(decision.depth, decision.played)} {why}",
            _signed(decision.chance - decision.other_chance),
        )


def _signed(change: float) -> str:
    return f"{'+' if change > 0 else '−'}{round(100 * abs(change))}"
