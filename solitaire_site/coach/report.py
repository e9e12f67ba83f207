"""A review as its page sums it up. It may be under way still, and then tells what it has."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from game import Ending, count_moves
from game.messages import in_context, message, plural, sentences
from solitaire_site.coach.frames import MARK_NAMES, GameFrames, Span
from solitaire_site.coach.odds import percent
from solitaire_site.play.state import GameState
from solver.coach.findings import NOTABLE_LUCK, Decision, Fate, Findings
from solver.coach.judgements import Mark
from solver.coach.review import Review, Stage
from solver.coach.wording import as_played, to_play

_MOST_LISTED = {Mark.MISTAKE: 5, Mark.BRILLIANT: 2}
_MOST_LUCK, _MOST_WASTE = 3, 5
_CLEAN_ACCURACY = 90
_HEADINGS = {
    Fate.NEVER_WINNABLE: message("This deal could never be won"),
    Fate.STILL_WINNABLE: message("You could still have won"),
    Fate.UNSURE: message("How your game went"),
}
_CHOSE_RIGHT = message("You chose right: from the cards you had seen, nothing was better.")
_HOW_IT_LOOKED = {
    Mark.BRILLIANT: _CHOSE_RIGHT,
    Mark.BEST: _CHOSE_RIGHT,
    Mark.FINE: message("From the cards you had seen, it was a reasonable choice."),
    Mark.MISTAKE: message("The cards you had seen already spoke against it."),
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
        fate, mark = self.findings.fate, self.findings.losing_mark
        if fate is Fate.WON:
            return plural(
                "You won in %(count)s move", "You won in %(count)s moves", self._game.moves
            )
        if fate is not Fate.LOST_BY_A_MOVE:
            return _HEADINGS[fate]
        if mark is not Mark.MISTAKE:
            return message("Lost to the hidden cards") if mark else message("This game was lost")
        losing = self.frames.span(self._review.point.last_winnable)
        if losing.is_redeal:
            return message("The redeal after move %(move)s lost the game", move=losing.last)
        return message("Move %(move)s lost the game", move=losing.last)

    @property
    def finding(self) -> str:
        """What is most worth learning, which is also where the viewer opens."""
        lesson = self._lesson
        if lesson and lesson.mark is Mark.MISTAKE:
            kept_the_win = self._review.point.last_winnable >= lesson.depths.stop
            excuse = message("If it was a hint, only the hidden cards made it right.")
            may_be_a_hint = self._state.assisted and kept_the_win
            return sentences(
                _most_to_learn(self._span(lesson), lesson), excuse if may_be_a_hint else ""
            )
        if self.findings.fate is Fate.STILL_WINNABLE:
            chance = percent(self._review.last_chance)
            if self._game.ending is Ending.TIME_UP:
                return message("Time ran out with a %(chance)s chance of winning.", chance=chance)
            return message("You stopped with a %(chance)s chance of winning.", chance=chance)
        if lesson:
            return _well_found(self._span(lesson))
        if not self.is_done:
            return ""
        if (self.findings.accuracy or 100) < _CLEAN_ACCURACY:
            return message("You made no big mistake, only small slips.")
        return message("You made no real mistake.")

    @property
    def first_step(self) -> int:
        if self._lesson:
            return self._lesson.depth
        return 0 if self.findings.fate is Fate.WON else self.frames.last_step

    @property
    def accuracy(self) -> str:
        """Empty for a game without any decision."""
        accuracy = self.findings.accuracy
        return "" if accuracy is None else percent(accuracy / 100)

    @property
    def tally(self) -> list[tuple[Mark, str]]:
        counts = Counter(decision.mark for decision in self.findings.decisions)
        # Translators: how many plays earned a mark, such as "Mistake 2".
        return [
            (mark, in_context("tally", "%(mark)s %(plays)s", mark=name, plays=counts[mark]))
            for mark, name in MARK_NAMES.items()
            if counts[mark]
        ]

    @property
    def account(self) -> str:
        """Play against luck."""
        cost = sum(judgement.cost for judgement in self._review.judgements)
        luck = sum(one.change for one in self.findings.luck)
        if luck >= NOTABLE_LUCK:
            cards = message("The cards that turned up were kind to you.")
        elif luck > -NOTABLE_LUCK:
            cards = message("Good and bad luck about evened out.")
        elif -luck > cost:
            cards = message(
                "The cards that turned up were unkind, and they cost you more than your moves."
            )
        else:
            cards = message("The cards that turned up were unkind, but your moves cost more.")
        chance = percent(self.findings.chances[0])
        return sentences(message("You began with a %(chance)s chance.", chance=chance), cards)

    @property
    def loss(self) -> list[str]:
        """Where and why the game was lost, now with the hidden cards."""
        findings, step = self.findings, self._review.point.last_winnable
        cause = [findings.cause[1].text] if findings.cause else []
        if findings.fate is Fate.NEVER_WINNABLE:
            return [message("No way of playing these cards wins."), *cause]
        if findings.fate is Fate.UNSURE:
            return [
                message(
                    "The coach could not work out whether, or until when, this game could be won."
                )
            ]
        if not findings.losing_mark:
            return []
        position, saving = findings.story.positions[step], self._review.saving
        losing = self.frames.span(step)
        where: str
        if losing.is_redeal:
            where = message(
                "The win slipped away at the redeal after move %(move)s.", move=losing.last
            )
        else:
            played = as_played(position, findings.story.line[step : step + 1])
            where = sentences(
                message("The win slipped away at move %(move)s.", move=losing.last), played
            )
        way = ""
        if saving and saving[-1].card:
            # Translators: the place holds whole sentences, such as "Draw twice. Then move…"
            way = message("The way to win was this: %(play)s", play=to_play(position, saving))
        elif saving:
            way = message("To draw instead would have kept the win.")
        return [sentences(where, _HOW_IT_LOOKED[findings.losing_mark], way), *cause]

    @cached_property
    def moments(self) -> list[Moment]:
        found: list[Moment] = []
        for mark, most in _MOST_LISTED.items():
            marked = [decision for decision in self.findings.decisions if decision.mark is mark]
            marked.sort(key=lambda decision: -abs(decision.chance - decision.other_chance))
            found += map(self._moment, marked[:most])
        for luck in sorted(self.findings.luck, key=lambda one: -abs(one.change))[:_MOST_LUCK]:
            if abs(luck.change) >= NOTABLE_LUCK:
                tag = (
                    in_context("a card that turned up", "Good luck")
                    if luck.change > 0
                    else in_context("a card that turned up", "Bad luck")
                )
                label, text = self.frames.span(luck.depth).label, self.frames.luck_text(luck)
                found.append(Moment(luck.depth + 1, "luck", tag, label, text, _signed(luck.change)))
        return sorted(found, key=lambda moment: (moment.step, moment.kind != "luck"))

    @cached_property
    def wasted(self) -> list[Moment]:
        worst = sorted(self.findings.wasted, key=lambda waste: -waste.moves)[:_MOST_WASTE]
        return [
            Moment(
                one.depth,
                "fine",
                "",
                message("From move %(move)s", move=self.frames.span(one.depth, 0).first),
                one.text,
                f"+{one.moves}",
            )
            for one in sorted(worst)
        ]

    @property
    def shortest(self) -> str:
        """For a win. It counts every line that the site would show beside it."""
        if self.findings.fate is not Fate.WON or not self._review.solution:
            return ""
        moves = min(count_moves(self._review.solution), self._state.best or self._game.moves)
        if moves >= self._game.moves:
            return message("No shorter win was found.")
        is_withheld = moves < count_moves(self._review.solution) and self._state.day
        return sentences(
            plural(
                "With every card in view, it can be won in %(count)s move.",
                "With every card in view, it can be won in %(count)s moves.",
                moves,
            ),
            message("That line opens when the day is over.") if is_withheld else "",
        )

    @property
    def _lesson(self) -> Decision | None:
        """In a game that was not won, its end or its cause matters more than praise."""
        lesson = self.findings.lesson
        is_won = self.findings.fate is Fate.WON
        return lesson if lesson and (is_won or lesson.mark is Mark.MISTAKE) else None

    def _span(self, decision: Decision) -> Span:
        return self.frames.span(decision.depth, len(decision.played))

    def _moment(self, decision: Decision) -> Moment:
        why = decision.drawback if decision.mark is Mark.MISTAKE else decision.reason
        return Moment(
            decision.depth,
            decision.mark,
            MARK_NAMES[decision.mark],
            self._span(decision).label,
            sentences(self.frames.played(decision.depth, decision.played), why),
            _signed(decision.chance - decision.other_chance),
        )


def _most_to_learn(span: Span, mistake: Decision) -> str:
    chances = {"before": percent(mistake.other_chance), "after": percent(mistake.chance)}
    if span.is_redeal:
        return message(
            "Most to learn: the redeal after move %(move)s cut your chance "
            "from %(before)s to %(after)s.",
            move=span.last,
            **chances,
        )
    if span.first == span.last:
        return message(
            "Most to learn: move %(move)s cut your chance from %(before)s to %(after)s.",
            move=span.last,
            **chances,
        )
    return message(
        "Most to learn: moves %(first)s–%(last)s cut your chance from %(before)s to %(after)s.",
        **span._asdict(),
        **chances,
    )


def _well_found(span: Span) -> str:
    if span.is_redeal:
        return message(
            "You made no big mistake, and the redeal after move %(move)s was well found.",
            move=span.last,
        )
    if span.first == span.last:
        return message("You made no big mistake, and move %(move)s was well found.", move=span.last)
    return message(
        "You made no big mistake, and moves %(first)s–%(last)s were well found.", **span._asdict()
    )


def _signed(change: float) -> str:
    return f"{'+' if change > 0 else '−'}{round(100 * abs(change))}"
