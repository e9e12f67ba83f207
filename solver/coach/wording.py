"""Moves and cards in plain words, to be used within a sentence."""

from collections.abc import Sequence

from game import FOUNDATION, REDEAL, Card, Line, Move, Position
from game.cards import RANK_NAMES
from solver.coach.plays import leading_draws

_PAST = {
    "move": "moved",
    "bring": "brought",
    "draw": "drew",
    "turn": "turned",
    "make": "made",
    "go": "went",
}
_MOST_PARTS = 4


def instructions(position: Position, line: Line, *, past: bool = False) -> str:
    """`draw twice, then move the 7 of hearts onto the 8 of spades`."""
    parts = []
    while line:
        done = leading_draws(line) or line[:1]
        parts.append(_moving(position, line[0], past) if line[0].card else _drawing(done, past))
        position, line = position.play_line(done), line[len(done) :]
    if len(parts) > _MOST_PARTS:
        parts = [f"{_verb('make', past)} several moves", parts[-1]]
    return ", then ".join(parts)


def destination(position: Position, move: Move) -> str:
    if move.target == FOUNDATION:
        return "up to its foundation"
    face_up = position.column(move.target).face_up
    return f"onto the {face_up[-1].name}" if face_up else "to an empty column"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def named(cards: Sequence[Card]) -> str:
    """`the 7 of spades, the 6 of hearts and the 5 of clubs`."""
    *others, last = (f"the {card.name}" for card in cards)
    return f"{', '.join(others)} and {last}" if others else last


def kind_of(card: Card) -> str:
    """`red 7`: all that matters about a card in the columns."""
    return f"{'red' if card.is_red else 'black'} {RANK_NAMES[card.rank - 1]}"


def count_of_cards(count: int) -> str:
    return "one card" if count == 1 else f"{count} cards"


def _verb(verb: str, past: bool) -> str:
    return _PAST[verb] if past else verb


def _moving(position: Position, move: Move, past: bool) -> str:
    assert move.card
    if position.source_of(move.card) == FOUNDATION:
        return (
            f"{_verb('bring', past)} the {move.card.name} back down {destination(position, move)}"
        )
    return f"{_verb('move', past)} the {move.card.name} {destination(position, move)}"


def _drawing(draws: Line, past: bool) -> str:
    if REDEAL not in draws:
        return f"{_verb('draw', past)} {_times(len(draws))}"
    if draws.count(REDEAL) > 1:
        return f"{_verb('go', past)} round the stock {_times(draws.count(REDEAL))}"
    at = draws.index(REDEAL)
    first = f"{_drawing(draws[:at], past)}, " if at else ""
    rest = f" and {_drawing(draws[at + 1 :], past)}" if draws[at + 1 :] else ""
    return f"{first}{_verb('turn', past)} the waste over{rest}"


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
