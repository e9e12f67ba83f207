"""Bare cards. The lengths of their lines may say in which order they are written."""

import re
from collections.abc import Sequence
from enum import StrEnum

from game import Deal
from game.cards import plain_spelling
from game.deals import deal_from
from game.piles import OPENING_HEIGHTS, TALON_SIZE

_CARD_RUN = re.compile(r"(?<![A-Z0-9])(?:[2-9ATJQK][CDHS]|XX)+(?![A-Z0-9])|\?\??")
_RANK_NUMBER = re.compile(r"\b1[123]?(?=[CDHS♣♦♥♠](?!\w))")
_RANK_LETTERS = {"1": "A", "11": "J", "12": "Q", "13": "K"}
_MOST_LINES = 12  # of a position, with its draw and its pass
_IN_COLUMNS = sum(OPENING_HEIGHTS)


class Order(StrEnum):
    ROWS = "rows"
    COLUMNS = "columns"
    MINIMAL_KLONDIKE = "minimalklondike"  # by columns, then the stock from its last card


def with_rank_letters(text: str) -> str:
    """`1H` and `13S` become `AH` and `KS`."""
    return _RANK_NUMBER.sub(lambda rank: _RANK_LETTERS[rank[0]], text)


def cards_in(text: str) -> list[str]:
    """Whatever looks like a card, seen or unseen. Words are passed over."""
    runs = _CARD_RUN.findall(plain_spelling(with_rank_letters(text)))
    return [run[at : at + 2] for run in runs for at in range(0, len(run), 2)]


def cards_among_words(text: str) -> list[str]:
    """Like `cards_in`, for prose, where "as" and a question mark are no cards."""
    return cards_in(re.sub(r"\b[Aa][shd]\b|\?", "", text))


def order_by_shape(lengths: Sequence[int]) -> Order | None:
    if sum(lengths[len(OPENING_HEIGHTS) :]) != TALON_SIZE:
        return None
    shapes = {tuple(OPENING_HEIGHTS): Order.COLUMNS, tuple(OPENING_HEIGHTS[::-1]): Order.ROWS}
    return shapes.get(tuple(lengths[: len(OPENING_HEIGHTS)]))


def piles_in(line: str) -> list[str]:
    """A single line, cut wherever it sets piles apart."""
    for sign in ("/", ";", r"\|", "\t", ",", " {2,}", " "):
        parts = [part for part in re.split(sign, line) if part.strip()]
        lengths = [len(cards_in(part)) for part in parts]
        has_a_part_a_pile = sign != " " and len(OPENING_HEIGHTS) < len(parts) <= _MOST_LINES
        if order_by_shape(lengths) or has_a_part_a_pile or (sign == "/" and len(parts) > 1):
            return parts
    return [line]


def is_evenly_wrapped(lengths: Sequence[int]) -> bool:
    """As a long line is by an editor. A ten may take a letter more, and the end is what is left."""
    return max(lengths) - min(lengths[:-1], default=max(lengths)) <= 1


def in_dealing_order(cards: Deal, order: Order) -> Deal:
    if order is Order.ROWS:
        return cards
    rest = iter(cards)
    columns = [[next(rest) for _ in range(height)] for height in OPENING_HEIGHTS]
    stock = cards[_IN_COLUMNS:][:: -1 if order is Order.MINIMAL_KLONDIKE else 1]
    return deal_from(columns, stock)
