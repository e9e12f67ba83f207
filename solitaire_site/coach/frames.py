"""The steps of a viewer, and those of a solution."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Any, NamedTuple, Protocol

from django.http import JsonResponse
from django.utils.safestring import SafeString

from game import REDEAL, Card, Game, Line, Move, Position, count_moves
from game.messages import Message, in_context, message, plural, sentences, series
from game.seen import seen_in
from solitaire_site.common.params import chosen_step
from solitaire_site.common.words import shown, spoken
from solitaire_site.play import speech
from solitaire_site.play.board import Marks, board, move_marks
from solver.coach.plays import positions_after
from solver.coach.reasons import advice

FRAMES_IN_A_CHUNK = 50
# Translators: the last position of a game.
THE_END = message("The end")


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
    arrows: tuple[tuple[Move, str], ...] = ()  # each with the name of its mark
    keep: tuple[str, str] | None = None  # a mistake, as a puzzle

    @property
    def caption(self) -> SafeString:
        return SafeString("".join(remark.html for remark in self.remarks))

    @property
    def extras(self) -> dict[str, Any]:
        """What only a script can show."""
        return {"arrows": self.arrows, "keep": self.keep}

    def for_script(self) -> dict[str, Any]:
        """A `Frame` of static/js/viewer/captions.js. Only `board` and `caption` are HTML."""
        place = full_stop(series(filter(None, (self.label, self.standing))))
        return {
            "board": self.board,
            "label": spoken(self.label),
            "standing": spoken(self.standing),
            "caption": self.caption,
            "said": spoken(sentences(place, *(remark.said for remark in self.remarks))),
            "table": spoken(self.table),
            **self.extras,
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
        # Translators: a noun, and a range of move numbers.
        return message("Moves %(first)s–%(last)s", first=self.first, last=self.last)


class LineFrames:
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


class SolutionFrames(LineFrames):
    def __init__(self, game: Game, line: Line, known: frozenset[Card] = frozenset()) -> None:
        """The reasons may name the `known` cards before they have shown."""
        opening, self._known = game.positions[0], known
        super().__init__(game, line, [opening, *positions_after(opening, line)])
        self.last_step = len(line)

    def frame(self, step: int) -> Frame:
        position, rest = self._positions[step], self._line[step:]
        total = count_moves(self._line)
        if not rest:
            home = sum(position.foundations)
            won = plural("Won in %(count)s move.", "Won in %(count)s moves.", total)
            most = plural("%(count)s card is home.", "%(count)s cards are home.", home)
            remark = Remark("", "", won if position.is_won else most)
            return Frame(board(position), THE_END, "", [remark], self._in_words(step))
        places = {"move": self.span(step).last, "total": total}
        return Frame(
            board(position, move_marks(rest[0], "shown")),
            message("The redeal after move %(move)s of %(total)s", **places)
            if rest[0] == REDEAL
            else message("Move %(move)s of %(total)s", **places),
            "",
            [Remark("", "", advice(position, seen_in(position) | self._known, rest))],
            self._in_words(step),
            ((rest[0], "shown"),),
        )


def full_stop(label: str) -> Message:
    # Translators: ends a label with a full stop, so that a screen reader pauses.
    return in_context("a label read as a sentence", "%(label)s.", label=label)


def play_marks(play: Line, name: str) -> Marks:
    return move_marks(play[-1], name) + (move_marks(play[0], name)[:1] if play[1:] else ())
