"""The thirteen piles as HTML.

Joined from ready-made strings, because a template that includes each card costs several times
the rest of a move. Nothing here comes from a visitor.
"""

from functools import lru_cache

from django.utils.safestring import SafeString

from game import Column, Move, Position, card_of
from game.cards import SUITS, Cards
from solitaire_site.play import speech

# The fan of three, and one beneath to show when the top card is lifted.
WASTE_CARDS_SENT = 4
_BACK = '<i class="card back"></i>'

# Extra `data-` attributes: pairs of a card or a pile's name, and the attribute's name.
Marks = tuple[tuple[str, str], ...]


def board(position: Position, marks: Marks = ()) -> SafeString:
    # A won table keeps all its cards, to fly home and celebrate with.
    kept = 13 if position.is_won else 2
    piles = [
        _stock(position, marks),
        _waste(position, marks),
        *(_foundation(suit, rank, kept, marks) for suit, rank in enumerate(position.foundations)),
        *(_column(number, column, marks) for number, column in enumerate(position.columns, 1)),
    ]
    return SafeString("".join(piles))


def move_marks(move: Move, name: str) -> Marks:
    """`data-NAME` on the move's card or on the stock, and `data-NAME-target` where it goes."""
    if move.card is None:
        return (("stock", name),)
    return (move.card, name), (str(move.target or f"F{move.card[1]}"), f"{name}-target")


def _stock(position: Position, marks: Marks) -> str:
    count = len(position.stock)
    has_sign = position.redeals_left != 0 and (position.stock or position.waste)
    # Real text, because WebKit does not always refresh `content: attr()`.
    cards = f'<span class="count" aria-hidden="true">{count}</span>{_BACK * min(count, 2)}'
    return _pile(
        "stock", "stock", count, speech.stock_name(position), cards, marks,
        sign='<svg><use href="#redeal"/></svg>' if has_sign else "",
        action="draw" if count else "redeal",
    )  # fmt: skip


def _waste(position: Position, marks: Marks) -> str:
    name = speech.waste_name(position, position.draw)
    cards = _faces(position.waste[-WASTE_CARDS_SENT:], marks)
    kind = "waste fanned" if position.draw > 1 else "waste"
    return _pile("waste", kind, len(position.waste), name, cards, marks)


@lru_cache(maxsize=256)
def _foundation(suit: int, rank: int, kept: int, marks: Marks) -> str:
    cards = _faces(tuple(card_of(lower, suit) for lower in range(1, rank + 1))[-kept:], marks)
    sign = f'<svg><use href="#suit-{SUITS[suit]}"/></svg>'
    name = speech.foundation_name(suit, rank)
    return _pile(f"F{SUITS[suit]}", "foundation", rank, name, cards, marks, sign=sign)


@lru_cache(maxsize=4096)
def _column(number: int, column: Column, marks: Marks) -> str:
    cards = _BACK * len(column.hidden) + _faces(column.face_up, marks)
    count = len(column.hidden) + len(column.face_up)
    return _pile(str(number), "column", count, speech.column_name(number, column), cards, marks)


def _faces(cards: Cards, marks: Marks) -> str:
    return "".join(
        f'<button id="c{card}" class="card" data-card="{card}"{_attributes(card, marks)} '
        f'name="action" value="tap:{card}" aria-label="{card.name}">'
        f'<svg><use href="#face-{card.number}"/></svg></button>'
        for card in cards
    )


def _pile(
    pile: str, kind: str, count: int, name: str, cards: str, marks: Marks,
    *, sign: str = "", action: str = "",
) -> str:  # fmt: skip
    return (
        f'<div id="p{pile}" data-pile="{pile}"{_attributes(pile, marks)} class="pile {kind}" '
        f'data-count="{count}"><button class="place" name="action" '
        f'value="{action or "place:" + pile}" aria-label="{name}">{sign}</button>{cards}</div>'
    )


def _attributes(card_or_pile: str, marks: Marks) -> str:
    return "".join([f" data-{name}" for marked, name in marks if marked == card_or_pile])
