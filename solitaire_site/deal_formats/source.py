"""What the reader of each form is given, and what it gives back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game import Card, Deal, Options, Position
from game.piles import Piles, deal_of, position_of
from solitaire_site.deal_formats.shapes import Order, piles_in, with_rank_letters
from solitaire_site.deal_formats.stated_rules import Stated

# Quotes come from spreadsheets and programs, and Ctrl+Z from a file that Windows' `copy` wrote.
NOISE = "\"'‘’“”`\x1a\ufeff\u200b"


class Defaults(NamedTuple):
    """What holds where the text does not say."""

    draw: int = 1
    passes: int | None = None
    order: Order = Order.ROWS
    pass_number: int = 1


class Link(NamedTuple):
    kind: str  # the name of its route: deal, replay, position or daily
    code: str  # the deal, the replay's code or the date
    query: tuple[tuple[str, str], ...]
    options: Options | None = None  # None if it names none


class Reading(NamedTuple):
    form: str  # in words
    position: Position | None  # None for a daily's link, whose cards only the site has
    unseen: frozenset[Card] = frozenset()  # these lie anywhere that `position` has one of them
    stated: Stated = {}  # the rules that the text itself names
    link: Link | None = None
    is_order_open: bool = False  # the cards are taken in the default order
    line: object = None  # the moves that JSON gives beside the deal, not yet read

    @property
    def deal(self) -> Deal | None:
        """None unless the position is an opening table with every card known."""
        return None if self.unseen or not self.position else deal_of(self.position)


@dataclass(frozen=True)
class Source:
    text: str
    defaults: Defaults

    @cached_property
    def lines(self) -> Sequence[str]:
        """Without quotes. A single line is cut wherever it sets piles apart."""
        lines = with_rank_letters(re.sub(f"[{NOISE}]", " ", self.text)).splitlines()
        filled = [line for line in lines if line.strip()]
        return piles_in(filled[0]) if len(filled) == 1 else lines

    def laid_out(self, form: str, piles: Piles) -> Reading:
        return Reading(form, *position_of(piles, self.defaults.draw, self.defaults.passes))
