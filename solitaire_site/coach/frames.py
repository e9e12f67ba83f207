"""The steps of the review's viewer: those of the player's game, and those of a solution."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Any, NamedTuple, Protocol

from django.http import JsonResponse
from django.utils.safestring import SafeString

from game import REDEAL, Card, Column, Ending, Game, Line, Position, count_moves
from game.messages import Message, in_context, message, plural, sentences, series
from game.seen import seen_in
from solitaire_site.coach.odds import percent
from solitaire_site.coach.positions import to_keep
from solitaire_site.common.params import chosen_step
from solitaire_site.common.words import shown, spoken
from solitaire_site.play import speech
from solitaire_site.play.board import Marks, board, move_marks
from solitaire_site.play.options import dotted
from solver import Verdict
from solver.coach.findings import NOTABLE_LUCK, Decision, Findings, Luck
from solver.coach.judgements import Mark
from solver.coach.plays import positions_after, until_news
from solver.coach.reasons import advice, reason_for_play
from solver.coach.wording import as_played, names_of, to_play

FRAMES_IN_A_CHUNK = 50
MARK_NAMES = {
    Mark.BRILLIANT: in_context("a play’s mark", "Well found"),
    Mark.BEST: in_context("a play’s mark", "Best"),
    Mark.FINE: in_context("a play’s mark", "Fine"),
    Mark.MISTAKE: in_context("a play’s mark", "Mistake"),
}
# Restart and a new deal also end a game as given up.
_ENDINGS = speech.ENDINGS | {Ending.GAVE_UP: message("You stopped here")}
_THE_END = message("The end")


class Remark(NamedTuple):
    """One line of a caption."""

    kind: str
    lead: str
    text: str

    @property
    def html(self) -> SafeString:
        lead = f'<b class="lead {self.kind}">{shown(self.lead)}</b> ' if self.lead else ""
        return SafeString(f"<p>{lead}{shown(self.text)}</p>")

    @property
    def said(self) -> str:
        if not self.lead:
            return self.text
        # Translators: read aloud. A tag such as "Mistake", and the sentences beside it.
        return in_context("a remark", "%(tag)s: %(words)s", tag=self.lead, words=self.text)


class Frame(NamedTuple):
    """The table before one move. Its words are messages, which are translated when it is sent."""

    board: str
    label: str
    standing: str
    remarks: list[Remark]
    table: str  # every pile in words
    can_try: bool = False
    keep: tuple[str, str] | None = None  # a mistake, as a puzzle

    @property
    def caption(self) -> SafeString:
        return SafeString("".join(remark.html for remark in self.remarks))

    def for_script(self) -> dict[str, Any]:
        """A `Frame` of static/js/viewer/captions.js. Only `board` and `caption` are HTML."""
        place = _full_stop(series(filter(None, (self.label, self.standing))))
        return {
            "board": self.board,
            "label": spoken(self.label),
            "standing": spoken(self.standing),
            "caption": self.caption,
            "said": spoken(sentences(place, *(remark.said for remark in self.remarks))),
            "table": spoken(self.table),
            "can_try": self.can_try,
            "keep": self.keep,
        }


class Frames(Protocol):
    last_step: int

    def frame(self, step: int) -> Frame: ...


def chunk_response(frames: Frames, query: Mapping[str, Any], name: str) -> JsonResponse:
    """The chunk whose number is the parameter `name`."""
    first = FRAMES_IN_A_CHUNK * chosen_step(query, name, frames.last_step // FRAMES_IN_A_CHUNK)
    steps = range(frames.last_step + 1)[first : first + FRAMES_IN_A_CHUNK]
    return JsonResponse({"frames": [frames.frame(step).for_script() for step in steps]})


def viewer_context(frames: Frames, query: Mapping[str, Any], first_step: int = 0) -> dict[str, Any]:
    """For `coach/transport.html`. A pressed button's `go` outranks the slider's `step`."""
    step = chosen_step(query, "go" if "go" in query else "step", frames.last_step, first_step)
    return {
        "step": step,
        "last_step": frames.last_step,
        "previous": max(step - 1, 0),
        "next": min(step + 1, frames.last_step),
        "frame": frames.frame(step),
        "chunk_size": FRAMES_IN_A_CHUNK,
    }


class Span(NamedTuple):
    """The numbers of some moves in a row. A redeal has none, so its `last` is the move before."""

    first: int
    last: int

    @property
    def is_redeal(self) -> bool:
        return self.last < self.first

    @property
    def label(self) -> Message:
        if self.is_redeal:
            return message("The redeal after move %(move)s", move=self.last)
        if self.first == self.last:
            # Translators: a noun, and the move's number.
            return message("Move %(move)s", move=self.last)
        return message("Moves %(first)s–%(last)s", first=self.first, last=self.last)


class _Line:
    """A step is a depth: the number of moves and redeals played so far."""

    def __init__(self, game: Game, line: Line, positions: list[Position]) -> None:
        self._game, self._line, self._positions = game, line, positions
        self._made = list(accumulate((move != REDEAL for move in line), initial=0))

    def span(self, step: int, length: int = 1) -> Span:
        return Span(self._made[step] + 1, self._made[step + length])

    def _in_words(self, step: int) -> str:
        game = self._game
        moment = Game(game.deal, game.options, self._positions[step], moves=self._made[step])
        return speech.whole_table(moment)


class SolutionFrames(_Line):
    def __init__(self, game: Game, line: Line, known: frozenset[Card] = frozenset()) -> None:
        """The reasons may name the `known` cards before they have shown."""
        opening, self._known = game.positions[0], known
        super().__init__(game, line, [opening, *positions_after(opening, line)])
        self.last_step = len(line)

    def frame(self, step: int) -> Frame:
        position, rest = self._positions[step], self._line[step:]
        total = count_moves(self._line)
        if not rest:
            won = plural("Won in %(count)s move.", "Won in %(count)s moves.", total)
            return Frame(board(position), _THE_END, "", [Remark("", "", won)], self._in_words(step))
        places = {"move": self.span(step).last, "total": total}
        return Frame(
            board(position, move_marks(rest[0], "shown")),
            message("The redeal after move %(move)s of %(total)s", **places)
            if rest[0] == REDEAL
            else message("Move %(move)s of %(total)s", **places),
            "",
            [Remark("", "", advice(position, seen_in(position) | self._known, rest))],
            self._in_words(step),
        )


class GameFrames(_Line):
    """After the end of a lost game comes one more step, which shows the hidden cards."""

    def __init__(self, game: Game, findings: Findings) -> None:
        super().__init__(game, findings.story.line, findings.story.positions)
        self._findings, self.end = findings, findings.story.end
        self.last_step = self.end + bool(findings.cause)
        self._decisions = {decision.depth: decision for decision in findings.decisions}
        self._luck = {
            one.depth + 1: one for one in findings.luck if abs(one.change) >= NOTABLE_LUCK
        }
        self._waste = {waste.depth: waste for waste in findings.wasted}

    def frame(self, step: int) -> Frame:
        if step > self.end:
            return self._cause()
        position, chances = self._positions[step], self._findings.chances
        luck = self._luck.get(step)
        remarks = [Remark("luck", message("Luck"), self.luck_text(luck))] if luck else []
        marks: Marks = ()
        keep = None
        if step == self.end:
            label = _THE_END
            remarks += self._ending()
        elif decision := self._decisions.get(step):
            label = self.span(step, len(decision.played)).label
            remarks += self._judged(decision)
            marks = _marks(decision)
            if decision.mark is Mark.MISTAKE:
                keep = to_keep(position, self._findings.story.seen[step])
        else:
            label = self.span(step).label
            remarks.append(Remark("", "", self.played(step, self._line[step : step + 1])))
            marks = move_marks(self._line[step], "played")
        if waste := self._waste.get(step):
            # Translators: a tag. The number counts moves.
            lead = plural("%(count)s wasted", "%(count)s wasted", waste.moves)
            remarks.append(Remark("fine", lead, waste.text))
        standing = _to_win(chances[step]) if step < len(chances) else ""
        is_lost = self._findings.review.point.verdict_at(step) is Verdict.UNWINNABLE
        can_try = not position.is_won and not is_lost
        return Frame(
            board(position, marks), label, standing, remarks, self._in_words(step), can_try, keep
        )

    def played(self, step: int, line: Line) -> str:
        return as_played(self._positions[step], line)

    def luck_text(self, luck: Luck) -> str:
        after = self._findings.chances[luck.depth + 1]
        places = {
            "cards": names_of(luck.cards),
            "before": percent(after - luck.change),
            "after": percent(after),
        }
        if luck.change > 0:
            return plural(
                "The %(cards)s turned up, which raised your chance from %(before)s to %(after)s.",
                "The %(cards)s turned up, which raised your chance from %(before)s to %(after)s.",
                len(luck.cards),
                **places,
            )
        return plural(
            "The %(cards)s turned up, which cut your chance from %(before)s to %(after)s.",
            "The %(cards)s turned up, which cut your chance from %(before)s to %(after)s.",
            len(luck.cards),
            **places,
        )

    def _judged(self, decision: Decision) -> list[Remark]:
        mark, played = decision.mark, self.played(decision.depth, decision.played)
        lead = dotted(MARK_NAMES[mark], _to_win(decision.chance))
        if mark is Mark.BEST:
            return [Remark(mark, lead, sentences(played, decision.reason))]
        other = to_play(self._positions[decision.depth], decision.other)
        its_chance = percent(decision.other_chance)
        if mark is Mark.BRILLIANT:
            tempting = dotted(in_context("a play’s mark", "Tempting"), its_chance)
            return [
                Remark(mark, lead, sentences(played, decision.reason)),
                Remark("fine", tempting, sentences(other, decision.drawback)),
            ]
        better = dotted(in_context("a play’s mark", "Better"), its_chance)
        return [
            Remark(mark, lead, sentences(played, decision.drawback)),
            Remark("best", better, sentences(other, decision.reason)),
        ]

    def _ending(self) -> list[Remark]:
        outcome, review = self._game.outcome, self._findings.review
        remarks = [Remark("", "", _full_stop(_ENDINGS[outcome]))] if outcome else []
        way_on = review.saving if review.last_chance == 1 else review.way_on
        if way_on and review.last_chance:
            position, seen = self._positions[self.end], self._findings.story.seen[self.end]
            why = reason_for_play(position, seen, until_news(position, seen, way_on)).text
            text = sentences(to_play(position, way_on), why)
            remarks.append(Remark("best", message("The way on"), text))
        return remarks

    def _cause(self) -> Frame:
        assert self._findings.cause
        depth, cause = self._findings.cause
        position = self._positions[depth]
        hidden = [card for column in position.columns for card in column.hidden]
        face_up = tuple(Column((), column.hidden + column.face_up) for column in position.columns)
        marks = (
            *((card, "revealed") for card in hidden),
            *((card, "cause") for card in cause.cards),
        )
        # Translators: beside the label "Hidden cards". It says when they lay like this.
        when = message("at move %(move)s", move=self._made[depth]) if depth else message("as dealt")
        text = sentences(cause.text, message("The darker cards were face down."))
        return Frame(
            board(position._replace(columns=face_up), marks),
            message("Hidden cards"),
            when,
            [Remark("", "", text)],
            self._in_words(depth),
        )


def _full_stop(label: str) -> Message:
    return in_context("a label read as a sentence", "%(label)s.", label=label)


def _to_win(chance: float) -> Message:
    # Translators: the place is a percentage, the chance of winning.
    return message("%(chance)s to win", chance=percent(chance))


def _marks(decision: Decision) -> Marks:
    """Each play is shown by the move that it leads up to."""
    mine = "mistake" if decision.mark is Mark.MISTAKE else "played"
    marks = play_marks(decision.played, mine)
    if decision.mark in (Mark.MISTAKE, Mark.FINE):
        marks += play_marks(decision.other, "better")
    return marks


def play_marks(play: Line, name: str) -> Marks:
    return move_marks(play[-1], name) + (move_marks(play[0], name)[:1] if play[1:] else ())
