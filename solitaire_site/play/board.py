"""The thirteen piles as HTML.

Joined from ready-made strings, because a template that includes each card costs several times
the rest of a move. Nothing here comes from a visitor.
"""

from functools import cache, lru_cache

from django.utils.safestring import SafeString

from game import DECK, Column, Position, card_of
from game.cards import SUITS, Cards
from solitaire_site.play import speech

# The fan of three, and one beneath to show when the top card is lifted.
_WASTE_CARDS_SENT = 4
_BACK = '<i class="card back"></i>'
_FACES = {
    card: f'<button id="c{card}" class="card" data-card="{card}" name="action" value="tap:{card}" '
    f'aria-label="{card.name}"><svg><use href="#face-{card.number}"/></svg></button>'
    for card in DECK
}


def board(position: Position) -> SafeString:
    # A won table keeps all its cards, to fly home and celebrate with.
    kept = 13 if position.is_won else 2
    piles = [
        _stock(position),
        _waste(position),
        *(_foundation(suit, rank, kept) for suit, rank in enumerate(position.foundations)),
        *(_column(number, column) for number, column in enumerate(position.columns, 1)),
    ]
    return SafeString("".join(piles))


def _stock(position: Position) -> str:
    count = len(position.stock)
    sign = '<svg><use href="#redeal"/></svg>' if position.redeals_left != 0 else ""
    return _pile(
        "stock", "stock", count, speech.stock_name(position), _BACK * min(count, 2),
        sign=sign if position.stock or position.waste else "",
        action="draw" if count else "redeal",
    )  # fmt: skip


def _waste(position: Position) -> str:
    name = speech.waste_name(position, position.draw)
    cards = _faces(position.waste[-_WASTE_CARDS_SENT:])
    kind = "waste fanned" if position.draw > 1 else "waste"
    return _pile("waste", kind, len(position.waste), name, cards)


@cache
def _foundation(suit: int, rank: int, kept: int) -> str:
    cards = tuple(card_of(lower, suit) for lower in range(1, rank + 1))[-kept:]
    sign = f'<svg><use href="#suit-{SUITS[suit]}"/></svg>'
    name = speech.foundation_name(suit, rank)
    return _pile(f"F{SUITS[suit]}", "foundation", rank, name, _faces(cards), sign=sign)


@lru_cache(maxsize=4096)
def _column(number: int, column: Column) -> str:
    cards = _BACK * len(column.hidden) + _faces(column.face_up)
    count = len(column.hidden) + len(column.face_up)
    return _pile(str(number), "column", count, speech.column_name(number, column), cards)


def _faces(cards: Cards) -> str:
    return "".join([_FACES[card] for card in cards])


def _pile(
    pile: str, kind: str, count: int, name: str, cards: str, *, sign: str = "", action: str = ""
) -> str:
    return (
        f'<div id="p{pile}" data-pile="{pile}" class="pile {kind}" data-count="{count}">'
        f'<button class="place" name="action" value="{action or "place:" + pile}" '
        f'aria-label="{name}">{sign}</button>{cards}</div>'
    )
