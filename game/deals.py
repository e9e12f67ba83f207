"""A deal: 52 cards in dealing order, the columns row by row and then the stock."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from game.cards import DECK, Card, Cards, card_of, parse_card, plain_spelling
from game.errors import MalformedCard, MalformedDeal
from game.messages import message, plural, sentences, series

Deal = Cards

_SEPARATORS = re.compile(r"[\s,;\u200b\ufeff]+")
_DIGITS_PER_CARD = 3
_MOST_CARDS_NAMED = 6


def parse_deal(text: str) -> Deal:
    """Read a deal as people type it, or in the 156-digit form of other solvers."""
    words = [word for word in _SEPARATORS.split(unicodedata.normalize("NFKC", text)) if word]
    if not words:
        raise MalformedDeal(message("The deal is empty. It needs 52 cards."))
    joined = "".join(words)
    is_digits = joined.isascii() and joined.isdigit()
    cards = _read_digits(joined) if is_digits else _read_words(words)
    _check_complete(cards)
    return cards


def format_deal(deal: Deal) -> str:
    return "".join(deal)


def deal_from(columns: Sequence[Sequence[Card]], stock: Iterable[Card]) -> Deal:
    """The deal that lays out these columns, each from its bottom card."""
    return (*(column[row] for row in range(len(columns)) for column in columns[row:]), *stock)


def shuffled(below: Callable[[int], int]) -> Deal:
    """A Fisher-Yates shuffle. `below(n)` must give a uniform number from 0 to n - 1."""
    cards = list(DECK)
    for last in range(len(cards) - 1, 0, -1):
        chosen = below(last + 1)
        cards[last], cards[chosen] = cards[chosen], cards[last]
    return tuple(cards)


def _read_words(words: list[str]) -> Cards:
    cards: list[Card] = []
    for word in map(plain_spelling, words):
        for start in range(0, len(word), 2):
            try:
                cards.append(parse_card(word[start : start + 2]))
            except MalformedCard as error:
                raise _bad_card(len(cards) + 1, error.words) from None
    return tuple(cards)


def _read_digits(digits: str) -> Cards:
    cards: list[Card] = []
    for start in range(0, len(digits), _DIGITS_PER_CARD):
        group = digits[start : start + _DIGITS_PER_CARD]
        rank, suit = divmod(int(group), 10)
        if len(group) < _DIGITS_PER_CARD or not (1 <= rank <= 13 and 1 <= suit <= 4):
            reason = message(
                "“%(text)s” is not a card. In the digit form a card is a rank from 01 to 13 and "
                "a suit from 1 to 4.",
                text=group,
            )
            raise _bad_card(len(cards) + 1, reason)
        cards.append(card_of(rank, suit - 1))
    return tuple(cards)


def _bad_card(number: int, reason: str) -> MalformedDeal:
    # Translators: `reason` is a whole sentence about the card at that place in a deal.
    return MalformedDeal(message("Card %(number)s: %(reason)s", number=number, reason=reason))


def _check_complete(cards: Cards) -> None:
    counts = Counter(cards)
    faults = []
    if len(cards) != len(DECK):
        faults.append(
            plural(
                "The deal has %(count)s of 52 cards.",
                "The deal has %(count)s of 52 cards.",
                len(cards),
            )
        )
    if doubled := [card for card in DECK if counts[card] > 1]:
        faults.append(message("Doubled: %(cards)s.", cards=named_cards(doubled)))
    if missing := [card for card in DECK if not counts[card]]:
        faults.append(message("Missing: %(cards)s.", cards=named_cards(missing)))
    if faults:
        raise MalformedDeal(sentences(*faults))


def named_cards(cards: Iterable[Card]) -> str:
    # Translators: a card as it is typed, and its name.
    names = [message("%(notation)s (%(card)s)", notation=card, card=card.name) for card in cards]
    first, rest = series(names[:_MOST_CARDS_NAMED]), len(names) - _MOST_CARDS_NAMED
    if rest <= 0:
        return first
    # Translators: a list of cards that was cut short.
    return plural("%(cards)s and %(count)s more", "%(cards)s and %(count)s more", rest, cards=first)
