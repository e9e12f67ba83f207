"""Plays in whole sentences, and the names that other sentences give to cards."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game import FOUNDATION, REDEAL, Card, Line, Move, Position
from game.cards import RANK_NAMES
from game.messages import Message, listed, message, plural, sentences
from solver.coach.plays import leading_draws

_MOST_STEPS = 4


class _Step(NamedTuple):
    to_play: str
    as_played: str


def to_play(position: Position, line: Line) -> str:
    """`Draw twice. Then move the 7 of hearts onto the 8 of spades.`"""
    return sentences(*(step.to_play for step in _steps(position, line)))


def as_played(position: Position, line: Line) -> str:
    """`You drew twice. Then you moved the 7 of hearts onto the 8 of spades.`"""
    return sentences(*(step.as_played for step in _steps(position, line)))


def parent_for(position: Position, move: Move) -> Card | None:
    """The card that `move` lands on. There is none on a foundation or in an empty column."""
    face_up = () if move.target == FOUNDATION else position.column(move.target).face_up
    return face_up[-1] if face_up else None


def names_of(cards: Iterable[Card]) -> str:
    """`7 of spades, 6 of hearts and 5 of clubs`."""
    return listed(card.name for card in cards)


def kind_of(card: Card) -> Message:
    """`a red 7`: all that matters about a card in the columns."""
    rank = RANK_NAMES[card.rank - 1]
    # Translators: a kind of card. It goes into other messages as `kind`, after "needed" or "for".
    red = message("a red %(rank)s", rank=rank)
    return red if card.is_red else message("a black %(rank)s", rank=rank)


def _steps(position: Position, line: Line) -> list[_Step]:
    """A step is a card's move, or a run of draws."""
    *earlier, (position, last) = _parts(position, line)
    steps = [_step(*part) for part in earlier]
    if len(steps) >= _MOST_STEPS:
        steps = [_Step(message("Make several moves."), message("You made several moves."))]
    is_climax = steps and last[0].card
    return [*steps, _moving_last(position, last[0]) if is_climax else _step(position, last)]


def _parts(position: Position, line: Line) -> Iterator[tuple[Position, Line]]:
    while line:
        part = leading_draws(line) or line[:1]
        yield position, part
        position, line = position.play_line(part), line[len(part) :]


def _step(position: Position, part: Line) -> _Step:
    return _moving(position, part[0]) if part[0].card else _drawing(part)


def _moving(position: Position, move: Move) -> _Step:
    assert move.card
    card, parent = move.card.name, parent_for(position, move)
    is_taken_back = position.source_of(move.card) == FOUNDATION
    if move.target == FOUNDATION:
        return _Step(
            message("Move the %(card)s up to its foundation.", card=card),
            message("You moved the %(card)s up to its foundation.", card=card),
        )
    if parent is None and is_taken_back:
        return _Step(
            message("Bring the %(card)s back down to an empty column.", card=card),
            message("You brought the %(card)s back down to an empty column.", card=card),
        )
    if parent is None:
        return _Step(
            message("Move the %(card)s to an empty column.", card=card),
            message("You moved the %(card)s to an empty column.", card=card),
        )
    both = {"card": card, "parent": parent.name}
    if is_taken_back:
        return _Step(
            message("Bring the %(card)s back down onto the %(parent)s.", **both),
            message("You brought the %(card)s back down onto the %(parent)s.", **both),
        )
    return _Step(
        message("Move the %(card)s onto the %(parent)s.", **both),
        message("You moved the %(card)s onto the %(parent)s.", **both),
    )


def _moving_last(position: Position, move: Move) -> _Step:
    """The move that the steps before it have prepared."""
    assert move.card
    card, parent = move.card.name, parent_for(position, move)
    is_taken_back = position.source_of(move.card) == FOUNDATION
    if move.target == FOUNDATION:
        return _Step(
            message("Then move the %(card)s up to its foundation.", card=card),
            message("Then you moved the %(card)s up to its foundation.", card=card),
        )
    if parent is None and is_taken_back:
        return _Step(
            message("Then bring the %(card)s back down to an empty column.", card=card),
            message("Then you brought the %(card)s back down to an empty column.", card=card),
        )
    if parent is None:
        return _Step(
            message("Then move the %(card)s to an empty column.", card=card),
            message("Then you moved the %(card)s to an empty column.", card=card),
        )
    both = {"card": card, "parent": parent.name}
    if is_taken_back:
        return _Step(
            message("Then bring the %(card)s back down onto the %(parent)s.", **both),
            message("Then you brought the %(card)s back down onto the %(parent)s.", **both),
        )
    return _Step(
        message("Then move the %(card)s onto the %(parent)s.", **both),
        message("Then you moved the %(card)s onto the %(parent)s.", **both),
    )


def _drawing(draws: Line) -> _Step:
    rounds = draws.count(REDEAL)
    if rounds != 1:
        return _going_round(rounds) if rounds else _drawing_on(len(draws))
    before = draws.index(REDEAL)
    redeal = _redealing(len(draws) - before - 1)
    return _Step(*map(sentences, _drawing_on(before), redeal)) if before else redeal


def _drawing_on(count: int) -> _Step:
    if count == 2:
        return _Step(message("Draw twice."), message("You drew twice."))
    return _Step(
        plural("Draw once.", "Draw %(count)s times.", count),
        plural("You drew once.", "You drew %(count)s times.", count),
    )


def _redealing(draws: int) -> _Step:
    if not draws:
        return _Step(message("Turn the waste over."), message("You turned the waste over."))
    if draws == 2:
        return _Step(
            message("Turn the waste over and draw twice."),
            message("You turned the waste over and drew twice."),
        )
    return _Step(
        plural(
            "Turn the waste over and draw once.",
            "Turn the waste over and draw %(count)s times.",
            draws,
        ),
        plural(
            "You turned the waste over and drew once.",
            "You turned the waste over and drew %(count)s times.",
            draws,
        ),
    )


def _going_round(count: int) -> _Step:
    if count == 2:
        return _Step(
            message("Go round the stock twice."), message("You went round the stock twice.")
        )
    return _Step(
        plural("Go round the stock once.", "Go round the stock %(count)s times.", count),
        plural(
            "You went round the stock once.", "You went round the stock %(count)s times.", count
        ),
    )
