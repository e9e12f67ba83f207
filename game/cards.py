"""The 52 cards."""

from __future__ import annotations

import re

from game.errors import MalformedCard
from game.messages import Message, in_context, message

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13
RANK_NAMES = (
    # Translators: a rank may have a gender and cases. See docs/translating.md.
    in_context("rank", "Ace"),
    in_context("rank", "2"),
    in_context("rank", "3"),
    in_context("rank", "4"),
    in_context("rank", "5"),
    in_context("rank", "6"),
    in_context("rank", "7"),
    in_context("rank", "8"),
    in_context("rank", "9"),
    in_context("rank", "10"),
    in_context("rank", "Jack"),
    in_context("rank", "Queen"),
    in_context("rank", "King"),
)

_SUIT_SYMBOLS = str.maketrans("♣♧♦♢♥♡♠♤", "CCDDHHSS")
# Phone keyboards follow a suit symbol with a variation selector.
_VARIATION_SELECTORS = re.compile("[\ufe0e\ufe0f]")


class CardName(Message):
    """`Queen of spades`. In a sentence, a page draws it as a small face."""

    card: Card

    def __reduce__(self) -> tuple[object, ...]:
        return getattr, (self.card, "name")


class Card(str):
    """A card, equal to its notation: `7H`. Take one from `DECK` or `parse_card`."""

    rank: int  # 1 for an Ace to 13 for a King
    suit: int  # index into SUITS
    number: int  # index into DECK
    is_red: bool
    name: CardName

    def __new__(cls, notation: str) -> Card:
        card = super().__new__(cls, notation)
        card.rank = RANKS.index(notation[0]) + 1
        card.suit = SUITS.index(notation[1])
        card.number = card.suit * 13 + card.rank - 1
        card.is_red = notation[1] in "DH"
        card.name = _name_of(card)
        return card

    def __reduce__(self) -> tuple[object, ...]:
        """A copy, also in another process, is the card of `DECK`: cards are compared by `is`."""
        return parse_card, (str(self),)

    def can_lie_on(self, parent: Card) -> bool:
        return self.rank + 1 == parent.rank and self.is_red != parent.is_red


def _name_of(card: Card) -> CardName:
    rank = RANK_NAMES[card.rank - 1]
    name = (
        # Translators: a card's name, as a screen reader says it.
        message("%(rank)s of clubs", rank=rank),
        message("%(rank)s of diamonds", rank=rank),
        message("%(rank)s of hearts", rank=rank),
        message("%(rank)s of spades", rank=rank),
    )[card.suit]
    named = CardName(name.source, name.places)
    named.card = card
    return named


Cards = tuple[Card, ...]

# Stored formats hold `Card.number`, so this order is fixed.
DECK: Cards = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)
_BY_NOTATION: dict[str, Card] = {card: card for card in DECK}


def card_of(rank: int, suit: int) -> Card:
    return DECK[suit * 13 + rank - 1]


def plain_spelling(text: str) -> str:
    """Cards as people type them, brought to upper case, suit letters and `T` for ten."""
    return _VARIATION_SELECTORS.sub("", text).upper().translate(_SUIT_SYMBOLS).replace("10", "T")


def parse_card(text: str) -> Card:
    card = _BY_NOTATION.get(text) or _BY_NOTATION.get(plain_spelling(text.strip()))
    if card is None:
        raise MalformedCard(
            # Translators: `card` is notation, such as 7H.
            message(
                "“%(text)s” is not a card. Write a rank (%(ranks)s) and a suit (%(suits)s), "
                "like %(card)s.",
                text=text[:12],
                ranks=RANKS,
                suits=SUITS,
                card="7H",
            )
        )
    return card
