"""What a lesson is made of."""

from collections.abc import Mapping
from typing import NamedTuple

from game import Line, Position, parse_card, parse_line, parse_position
from game.messages import Message, message


class Step(NamedTuple):
    """A table, something to do on it, and what is said to each thing that is done."""

    position: Position
    task: Message
    right: tuple[Line, ...]  # the arrows show the first; with none, any win will do
    result: Message
    wrong: Mapping[Line, Message]

    @property
    def end(self) -> Position:
        return self.position.play_line(self.right[0])


def step(
    start: str | Step,
    task: Message,
    right: str,
    result: Message,
    wrong: Mapping[str, Message] | None = None,
) -> Step:
    """`start` is a position's text, or the step that this one goes on from.

    Lines that get the same answer are written with `|` between them.
    """
    position = start.end if isinstance(start, Step) else parse_position(start)[0]
    answers = {line: words for text, words in (wrong or {}).items() for line in _lines(text)}
    return Step(position, task, _lines(right), result, answers)


def cards(**notations: str) -> dict[str, Message]:
    """Cards as the places of a message."""
    return {place: parse_card(notation).name for place, notation in notations.items()}


def drew_past(card: str) -> Message:
    return message("You drew past the %(card)s, which has a place.", **cards(card=card))


def _lines(text: str) -> tuple[Line, ...]:
    return tuple(parse_line(part) for part in text.split("|") if part)
