"""The thirteen piles as HTML.

Joined from ready-made strings, because a template that includes each card costs several times
the rest of a move. Nothing here comes from a visitor. `language` is the request's, and is passed
on because the strings that are kept hold words.
"""

from functools import lru_cache
from html import escape

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from game import DRAW, Column, Game, Move, Position, card_of
from game.cards import SUITS, Cards
from game.messages import in_context
from game.steps import last_step
from solitaire_site.common.words import spoken
from solitaire_site.play import speech

# The fan of three, and one beneath to show when the top card is lifted.
WASTE_CARDS_SENT = 4
_BACK = '<i class="card back"></i>'
# The words that stage.css writes on a marked card.
_MARK_LABELS = {
    "played": in_context("the move that the player made", "You"),
    "mistake": in_context("the move that the player made", "You"),
    "better": in_context("a better move", "Better"),
    "first": in_context("the order of two moves", "First"),
    "then": in_context("the order of two moves", "Then"),
}

# Extra `data-` attributes: pairs of a card or a pile's name, and the attribute's name.
Marks = tuple[tuple[str, str], ...]


def board(position: Position, marks: Marks = ()) -> SafeString:
    # A won table keeps all its cards, to fly home and celebrate with.
    kept = 13 if position.is_won else 2
    language = get_language()
    piles = [
        _stock(position, marks, language),
        _waste(position, marks, language),
        *(
            _foundation(suit, rank, kept, marks, language)
            for suit, rank in enumerate(position.foundations)
        ),
        *(
            _column(number, column, marks, language)
            for number, column in enumerate(position.columns, 1)
        ),
    ]
    return SafeString("".join(piles))


def move_marks(move: Move, name: str) -> Marks:
    """`data-NAME` on the move's card or on the stock, and `data-NAME-target` where it goes."""
    if move.card is None:
        return (("stock", name),)
    return (move.card, name), (str(move.target or f"F{move.card[1]}"), f"{name}-target")


def marks_without_script(game: Game, hint: Move | None, held: str) -> Marks:
    """The hint, the card in hand, and the card that moved last, as board/last-move.js finds it."""
    if game.ending:
        return ()
    marks = move_marks(hint, "ui-hinted") if hint else ()
    if held:
        marks += ((held, "ui-held"),)
    if steps := game.undone or game.steps:
        move, waste = last_step(steps).move, game.position.waste
        fills_waste = (move == DRAW) != bool(game.undone)
        if card := move.card or (fills_waste and waste[-1]):
            marks += ((card, "ui-moved"),)
    return marks


def _stock(position: Position, marks: Marks, language: str) -> str:
    count = len(position.stock)
    has_sign = position.redeals_left != 0 and (position.stock or position.waste)
    # Real text, because WebKit does not always refresh `content: attr()`.
    cards = f'<span class="count" aria-hidden="true">{count}</span>{_BACK * min(count, 2)}'
    return _pile(
        "stock", "stock", count, _label(speech.stock_name(position), language), cards, marks,
        sign='<svg><use href="#redeal"/></svg>' if has_sign else "",
        action="draw" if count else "redeal",
    )  # fmt: skip


def _waste(position: Position, marks: Marks, language: str) -> str:
    name = _label(speech.waste_name(position, position.draw), language)
    cards = _faces(position.waste[-WASTE_CARDS_SENT:], marks, language)
    kind = "waste fanned" if position.draw > 1 else "waste"
    return _pile("waste", kind, len(position.waste), name, cards, marks)


@lru_cache(maxsize=256)
def _foundation(suit: int, rank: int, kept: int, marks: Marks, language: str) -> str:
    raised = tuple(card_of(lower, suit) for lower in range(1, rank + 1))
    cards = _faces(raised[-kept:], marks, language)
    sign = f'<svg><use href="#suit-{SUITS[suit]}"/></svg>'
    name = escape(spoken(speech.foundation_name(suit, rank)))
    return _pile(f"F{SUITS[suit]}", "foundation", rank, name, cards, marks, sign=sign)


@lru_cache(maxsize=4096)
def _column(number: int, column: Column, marks: Marks, language: str) -> str:
    cards = _BACK * len(column.hidden) + _faces(column.face_up, marks, language)
    count = len(column.hidden) + len(column.face_up)
    name = escape(spoken(speech.column_name(number, column)))
    return _pile(str(number), "column", count, name, cards, marks)


def _faces(cards: Cards, marks: Marks, language: str) -> str:
    return "".join(
        f'<button id="c{card}" class="card" data-card="{card}"{_attributes(card, marks)} '
        f'name="action" value="tap:{card}" aria-label="{_label(card.name, language)}">'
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


@lru_cache(maxsize=4096)
def _label(name: str, language: str) -> str:
    return escape(spoken(name))


def _attributes(card_or_pile: str, marks: Marks) -> str:
    return "".join([_attribute(name) for marked, name in marks if marked == card_or_pile])


def _attribute(name: str) -> str:
    label = _MARK_LABELS.get(name)
    return f' data-{name}="{escape(spoken(label))}"' if label else f" data-{name}"
