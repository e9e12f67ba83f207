"""The steps of the player's game, each with what the review says of it."""

from game import Column, Ending, Line, Position
from game.messages import Message, in_context, message, plural, sentences
from solitaire_site.coach.frames import (
    THE_END,
    Frame,
    LineFrames,
    Remark,
    full_stop,
    play_marks,
)
from solitaire_site.coach.odds import worth
from solitaire_site.coach.positions import to_keep
from solitaire_site.play import speech
from solitaire_site.play.board import Marks, board, move_marks
from solitaire_site.play.options import dotted
from solver.coach import Aim
from solver.coach.drawbacks import drawback
from solver.coach.findings import Decision, Findings, Luck
from solver.coach.judgements import Mark, as_good
from solver.coach.reasons import reason_for_play
from solver.coach.wording import as_played, names_of, to_play

MARK_NAMES = {
    Mark.BRILLIANT: in_context("a play’s mark", "Well found"),
    Mark.BEST: in_context("a play’s mark", "Best"),
    Mark.FINE: in_context("a play’s mark", "Fine"),
    Mark.MISTAKE: in_context("a play’s mark", "Mistake"),
    Mark.HINTED: in_context("a play’s mark", "Hinted"),
}
# Restart and a new deal also end a game as given up.
_ENDINGS = speech.ENDINGS | {Ending.GAVE_UP: message("You stopped here")}
_MOST_ARROWS = 2  # for one play


class GameFrames(LineFrames):
    """After the end of a lost game comes one more step, which shows the hidden cards."""

    def __init__(self, findings: Findings) -> None:
        super().__init__(findings.story.game, findings.story.line, findings.story.positions)
        self._findings, self._aim, self.end = findings, findings.aim, findings.story.end
        self.last_step = self.end + bool(findings.cause)
        self._decisions = {decision.depth: decision for decision in findings.decisions}
        self.luck = {
            one.depth + 1: one
            for one in findings.luck
            if abs(one.after - one.before) >= 5 * as_good(self._aim)
        }
        self._waste = {waste.depth: waste for waste in findings.wasted}

    def frame(self, step: int) -> Frame:
        if step > self.end:
            return self._hidden_cards()
        if decision := self._decisions.get(step):
            frame = self.judged(decision)
        else:
            move = self._line[step : step + 1]
            frame = self._frame(step, {"played": move}, Remark("", "", self.played(step, move)))
        if luck := self.luck.get(step):
            # Translators: a noun: what the hidden cards did for the player.
            frame.remarks.insert(0, Remark("luck", message("Luck"), self.luck_text(luck)))
        if waste := self._waste.get(step):
            # Translators: a tag. The number counts moves.
            lead = plural("%(count)s wasted", "%(count)s wasted", waste.moves)
            frame.remarks.append(Remark("fine", lead, waste.text))
        return frame

    def judged(self, decision: Decision) -> Frame:
        """The play that was made, with the better one if there was any."""
        step, mark, played, chance, other, other_chance = decision
        position, seen = self._positions[step], self._findings.story.seen[step]
        lead, words = self.tag(MARK_NAMES[mark], chance), self.played(step, played)
        if mark is Mark.HINTED:
            return self._frame(step, {"played": played}, Remark("fine", MARK_NAMES[mark], words))
        if mark in (Mark.BEST, Mark.BRILLIANT):
            why = reason_for_play(position, seen, played).text
            remarks = [Remark(mark, lead, sentences(words, why))]
            if mark is Mark.BRILLIANT:
                tempting = self.tag(in_context("a play’s mark", "Tempting"), other_chance)
                text = sentences(to_play(position, other), self.fault(step, other, played))
                remarks.append(Remark("fine", tempting, text))
            return self._frame(step, {"played": played}, *remarks)
        better = self.tag(in_context("a play’s mark", "Better"), other_chance)
        words = sentences(words, self.fault(step, played, other))
        if self._findings.lost_the_game(decision) and chance > as_good(self._aim):
            # Its chance is by the cards seen, and would seem to deny the headline.
            words = sentences(words, message("As the hidden cards lay, it left no win."))
        frame = self._frame(
            step,
            {"mistake" if mark is Mark.MISTAKE else "played": played, "better": other},
            Remark(mark, lead, words),
            Remark("best", better, self.advice(step, other)),
        )
        # Puzzles ask for the likeliest win, which need not bring the most money.
        is_puzzle = mark is Mark.MISTAKE and self._aim is Aim.WIN
        return frame._replace(keep=to_keep(position, seen) if is_puzzle else None)

    def asked(self, decision: Decision) -> Frame:
        """A mistake, with nothing that gives the better play away."""
        step, played = decision.depth, decision.played
        return self._frame(step, {"mistake": played}, Remark("", "", self.played(step, played)))

    def turning_point(self) -> Frame:
        """The last position that could be won, with the play that only the hidden cards favour."""
        step, saving = self._findings.review.point.last_winnable, self._findings.review.saving
        move = self._line[step : step + 1]
        remarks = [Remark("", "", self.played(step, move))]
        if saving:
            way = to_play(self._positions[step], saving)
            remarks.append(Remark("best", message("The way to win"), way))
        return self._frame(step, {"played": move, "shown": saving}, *remarks)

    def label(self, step: int, length: int) -> Message:
        return self.span(step, length).label if length else THE_END

    def played(self, step: int, line: Line) -> str:
        if line:
            return as_played(self._positions[step], line)
        return full_stop(_ENDINGS[self._game.outcome or Ending.GAVE_UP])

    def advice(self, step: int, line: Line) -> str:
        position, seen = self._positions[step], self._findings.story.seen[step]
        return sentences(to_play(position, line), reason_for_play(position, seen, line).text)

    def fault(self, step: int, worse: Line, better: Line) -> str:
        position, seen = self._positions[step], self._findings.story.seen[step]
        return drawback(position, seen, worse, better).text if worse else ""

    def tag(self, name: str, chance: float) -> str:
        return dotted(name, self._standing(chance))

    def luck_text(self, luck: Luck) -> str:
        # Translators: `before` and `after` are chances to win, or sums of money.
        return plural(
            "The %(cards)s turned up, which took you from %(before)s to %(after)s.",
            "The %(cards)s turned up, which took you from %(before)s to %(after)s.",
            len(luck.cards),
            cards=names_of(luck.cards),
            before=worth(luck.before, self._aim),
            after=worth(luck.after, self._aim),
        )

    def _standing(self, chance: float) -> Message:
        if self._aim is Aim.CARDS:
            # Translators: the place is the score that a Vegas game should end with, such as $12.
            return message("final score about %(dollars)s", dollars=worth(chance, self._aim))
        # Translators: the place is a percentage, the chance of winning.
        return message("%(chance)s to win", chance=worth(chance, self._aim))

    def _frame(self, step: int, plays: dict[str, Line], *remarks: Remark) -> Frame:
        """`plays` are by the name of their mark, and the first is the player's."""
        position = self._positions[step]
        marks = (one for name, play in plays.items() for one in _marks(position, play, name))
        arrows = ((move, name) for name, play in plays.items() for move in _telling_moves(play))
        chance = self._findings.chances.get(step)
        return Frame(
            board(position, tuple(marks)),
            self.label(step, len(next(iter(plays.values())))),
            "" if chance is None else self._standing(chance),
            list(remarks),
            self._in_words(step),
            tuple(arrows),
        )

    def _hidden_cards(self) -> Frame:
        assert self._findings.cause
        depth, cause = self._findings.cause
        position = self._positions[depth]
        hidden = [card for column in position.columns for card in column.hidden]
        face_up = tuple(Column((), column.hidden + column.face_up) for column in position.columns)
        marks = (
            *((card, "revealed") for card in hidden),
            *((card, "cause") for card in cause.cards),
        )
        # Translators: beside the label "Hidden cards": as they lay at the start.
        when = message("as dealt")
        if depth:
            # Translators: beside the label "Hidden cards". It says when they lay like this.
            when = message("at move %(move)s", move=self._made[depth])
        text = sentences(cause.text, message("The darker cards were face down."))
        return Frame(
            board(position._replace(columns=face_up), marks),
            message("Hidden cards"),
            when,
            [Remark("", "", text)],
            self._in_words(depth),
        )


def _marks(position: Position, play: Line, name: str) -> Marks:
    """A better play of several cards says which goes first, where each arrow starts."""
    cards = [move.card for move in play if move.card]
    undrawn = position.stock + position.waste[:-1]
    starts = ["stock" if card in undrawn else card for card in cards]
    if name != "better" or not starts or starts[0] == starts[-1]:
        return play_marks(play, name) if play else ()
    first, last = starts[0], starts[-1]
    target = move_marks(play[-1], name)[1:]
    return (first, name), (first, "first"), (last, name), (last, "then"), *target


def _telling_moves(play: Line) -> Line:
    """The cards that it moves, or else its first draw."""
    return tuple(move for move in play if move.card)[-_MOST_ARROWS:] or play[:1]
