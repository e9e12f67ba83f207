"""Deals by their numbers in other programs."""

import random
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game import Card, Deal, MalformedDeal, Position, card_of
from game.cards import SUITS
from game.deals import deal_from
from game.messages import message
from solitaire_site.deal_formats.source import Reading

_PYSOL_OWN_SHUFFLES_FROM = 32000
_DIGITS = r"[0-9]+(?:[ .,'’_-][0-9]+\b)*"
# After a colon anything is meant as a number. Without one, only digits are.
_NAMED = re.compile(
    r"\b(?P<name>green ?felt|kpat(?:ience)?|pysol(?: ?fc)?|microsoft)"
    r"(?: (?:deal|game|number|no\.?))* ?(?:: ?(?:# ?)?|#? ?(?=(?:ms)?[0-9]))"
    rf"(?P<number>(?:ms|-)?{_DIGITS}\w*|[^\s,;#]+)"
    r"|\bgreenfelt\.net/(?P<path>[^\s?]*)\?(?:\S*?&)?game=(?P<game>(?:[\w.+%-]*\w)?)",
    re.IGNORECASE,
)
_GREEN_FELT_DRAWS = {"klondike": 1, "klondike3": 3}
# PySolFC shows a long number in fives, and marks a short one that it shares with Microsoft's.
_PYSOL_SIGNS = re.compile(r"(?<=[0-9])(?:-| (?=[0-9]{5}\b))|^ms(?=[0-9]{1,5}$)", re.IGNORECASE)


class Program(NamedTuple):
    name: str
    deal: Callable[[int], Deal]
    least: int
    most: int


def names_a_number(text: str) -> bool:
    return bool(_NAMED.search(text))


def numbered_deals(text: str) -> Iterator[Reading]:
    for found in _NAMED.finditer(text):
        name, written, stated = found["name"], found["number"], {}
        if not name:
            name, written, stated = "greenfelt", found["game"], _green_felt_rules(found["path"])
        name = name.lower().replace(" ", "")
        program = next(one for key, one in PROGRAMS.items() if name.startswith(key))
        number = _number(program, written)
        # Translators: as in "Green Felt deal 815". "Deal" is a noun.
        form = message("%(program)s deal %(number)s", program=program.name, number=str(number))
        yield Reading(form, Position.opening(program.deal(number)), stated=stated)


def _number(program: Program, written: str) -> int:
    digits = _PYSOL_SIGNS.sub("", written) if program.deal is _pysol else written
    most = _PYSOL_OWN_SHUFFLES_FROM - 1 if written[:2].lower() == "ms" else program.most
    if re.fullmatch("[0-9]{1,80}", digits) and program.least <= int(digits) <= most:
        return int(digits)
    raise MalformedDeal(
        message(
            "“%(text)s” is not the number of a %(program)s deal. "
            "Those go from %(least)s to %(most)s, in digits alone.",
            text=written[:30],
            program=program.name,
            least=str(program.least),
            most=str(most),
        )
    )


def _green_felt_rules(path: str) -> dict[str, int]:
    if draw := _GREEN_FELT_DRAWS.get(path.strip("/").lower()):
        return {"draw": draw}
    words = message("This link is to Green Felt’s “%(game)s”, not to Klondike.", game=path[:30])
    raise MalformedDeal(words)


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
