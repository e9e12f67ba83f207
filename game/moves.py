"""Moves and lines, in notation: `draw`, `redeal`, `7H-3`, `7H-F`."""

from __future__ import annotations

from collections.abc import Iterable

from game.cards import DECK, Card, parse_card
from game.errors import MalformedCard, MalformedMove
from game.messages import message

COLUMNS = range(1, 8)
FOUNDATION = 0


class Move(str):
    """A move, equal to its notation. Take one from `move_of`, `parse_move`, `DRAW` or `REDEAL`."""

    card: Card | None  # None for a draw and a redeal
    target: int  # a column from 1 to 7, or FOUNDATION; means nothing without a card
    number: int  # index into MOVES

    def __new__(cls, notation: str) -> Move:
        move = super().__new__(cls, notation)
        card, dash, target = notation.partition("-")
        move.card = parse_card(card) if dash else None
        move.target = int(target) if target.isdigit() else FOUNDATION
        if move.card:
            move.number = 2 + move.card.number * 8 + move.target
        else:
            move.number = ("draw", "redeal").index(notation)
        return move

    def __reduce__(self) -> tuple[object, ...]:
        return parse_move, (str(self),)


Line = tuple[Move, ...]

DRAW = Move("draw")
REDEAL = Move("redeal")
# Stored formats hold `Move.number`, so this order is fixed.
MOVES: Line = (DRAW, REDEAL, *(Move(f"{card}-{to}") for card in DECK for to in "F1234567"))
_BY_NOTATION: dict[str, Move] = {move: move for move in MOVES}


def move_of(card: Card, target: int) -> Move:
    return MOVES[2 + card.number * 8 + target]


def parse_move(text: str) -> Move:
    if move := _BY_NOTATION.get(text) or _BY_NOTATION.get(text.strip().lower()):
        return move
    quoted = text[:20]
    card_text, dash, target = text.strip().partition("-")
    if not dash:
        # Translators: `draw` and `redeal` are those two moves as they are typed.
        words = message(
            "“%(text)s” is not a move. Write %(draw)s, %(redeal)s, or a card and a place, "
            "like 7H-3.",
            text=quoted,
            draw=DRAW,
            redeal=REDEAL,
        )
        raise MalformedMove(words)
    try:
        card = parse_card(card_text)
    except MalformedCard as error:
        # Translators: `reason` is a whole sentence.
        words = message("“%(text)s” is not a move: %(reason)s", text=quoted, reason=error.words)
        raise MalformedMove(words) from None
    if move := _BY_NOTATION.get(f"{card}-{target.upper()}"):
        return move
    # Translators: F is typed so in every language.
    words = message(
        "“%(text)s” is not a move: a card goes to a column from 1 to 7, or to F.", text=quoted
    )
    raise MalformedMove(words)


def parse_line(text: str) -> Line:
    return tuple(map(parse_move, text.split()))


def format_line(line: Iterable[Move]) -> str:
    return " ".join(line)


def count_moves(line: Iterable[Move]) -> int:
    """The length of a line as players, par and the solver count it: a redeal is free."""
    return sum(move != REDEAL for move in line)
