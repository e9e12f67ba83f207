"""Deals by their numbers in other programs."""

import random
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game import Card, Deal, MalformedDeal, card_of
from game.cards import SUITS
from game.deals import deal_from

_PYSOL_OWN_SHUFFLES_FROM = 32000
_NAMED = re.compile(
    r"\b(green ?felt|kpat(?:ience)?|pysol(?:fc)?|microsoft) ?: ?(-?[0-9]+(?:[.,][0-9]+)*|[^\s,;]*)",
    re.IGNORECASE,
)
_GREEN_FELT_ADDRESS = re.compile(r"\bgreenfelt\.net/\S*?[?&]game=(\w*)", re.IGNORECASE)


class Program(NamedTuple):
    name: str
    deal: Callable[[int], Deal]
    least: int
    most: int


def numbered_deals(text: str) -> Iterator[tuple[Deal, str]]:
    """Each deal that `text` names by a number, with that name in words."""
    named = [(name.lower().replace(" ", ""), number) for name, number in _NAMED.findall(text)]
    named += [("greenfelt", number) for number in _GREEN_FELT_ADDRESS.findall(text)]
    for name, number in named:
        program = next(one for key, one in PROGRAMS.items() if name.startswith(key))
        is_number = re.fullmatch("[0-9]{1,80}", number)
        if not is_number or not program.least <= int(number) <= program.most:
            raise MalformedDeal(
                f"“{number[:30]}” is not the number of a {program.name} deal. "
                f"Those go from {program.least} to {program.most}."
            )
        yield program.deal(int(number)), f"{program.name} deal {int(number)}"


def names_a_number(text: str) -> bool:
    return bool(_NAMED.search(text) or _GREEN_FELT_ADDRESS.search(text))


def _by_suit(suits: str) -> list[Card]:
    return [card_of(rank, SUITS.index(suit)) for suit in suits for rank in range(1, 14)]


def _swap(cards: list[Card], one: int, other: int) -> None:
    cards[one], cards[other] = cards[other], cards[one]


def _green_felt(state: int) -> Deal:
    cards = _by_suit("CDHS")
    for at in [*range(52)] * 7:
        state = 16807 * state % (2**31 - 1)
        _swap(cards, at, state % 52)
    return tuple(reversed(cards))


def _kpatience(state: int) -> Deal:
    cards = [card_of(rank, suit) for rank in range(1, 14) for suit in range(4)]
    for left in range(52, 1, -1):
        state = (214013 * state + 2531011) % 2**32
        _swap(cards, left - 1, (state >> 16 & 0x7FFF) % left)
    return tuple(reversed(cards))


def _microsoft(number: int) -> Deal:
    cards = _by_suit("SHCD")
    for at in range(51, 0, -1):
        number, other = divmod(number, at + 1)
        _swap(cards, at, other)
    return tuple(reversed(cards))


def _pysol(number: int) -> Deal:
    if number < _PYSOL_OWN_SHUFFLES_FROM:
        dealt = iter(_kpatience(number))
    else:
        cards, dice = _by_suit("CSHD"), random.Random(number)
        for at in range(51, 0, -1):
            _swap(cards, at, int(dice.random() * (at + 1)))
        dealt = reversed(cards)
    # PySol deals from the right: the face-down rounds first, then one face-up round.
    columns: list[list[Card]] = [[] for _ in range(7)]
    for leftmost in (1, 2, 3, 4, 5, 6, 0):
        for column in reversed(columns[leftmost:]):
            column.append(next(dealt))
    return deal_from(columns, dealt)


PROGRAMS = {
    "greenfelt": Program("Green Felt", _green_felt, 1, 2**32 - 1),
    "kpat": Program("KPatience", _kpatience, 1, 2**31 - 1),
    "pysol": Program("PySolFC", _pysol, 1, 10**20 - 1),
    "microsoft": Program("Microsoft", _microsoft, 0, 2**256 - 1),
}
