"""One line of a file of deals: what kind of line it is, and its cells if it is a table's row."""

import csv
import re
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from game.piles import TALON_SIZE
from game.position_text import split_label
from solitaire_site.deal_formats import boards
from solitaire_site.deal_formats.links import own_links
from solitaire_site.deal_formats.numbers import names_a_number
from solitaire_site.deal_formats.reader import ROUNDED_DIGITS
from solitaire_site.deal_formats.shapes import cards_in

_DIGITS = re.compile(r"[\s\"'=,]*[0-9][0-9\s]*[\s\"',]*")


class Line(NamedTuple):
    number: int
    text: str

    @property
    def label(self) -> str:
        label, rest = split_label(self.text)
        # "Draw 3 · Won in 108 moves" is a heading.
        return label if label not in ("draw", "passes") or len(rest.strip()) < 3 else ""

    @property
    def is_digits(self) -> bool:
        return bool(_DIGITS.fullmatch(self.text))

    @property
    def cards(self) -> list[str]:
        if self.is_digits:
            return [""] * round(len(re.findall("[0-9]", self.text)) / 3)
        return cards_in(split_label(self.text)[1])

    @property
    def is_heading(self) -> bool:
        """Words without cards: a title, a table's header, or the name of the next deal."""
        words = re.sub(r"\b(?:as|ah|ad|As|Ah|Ad)\b|\?", "", self.text)
        return (
            not (cards_in(words) or self.label or self.is_decoration or self.is_named)
            and bool(re.search(r"[^\W\d]{3}|^[\s=*_,;|-]+$|^\D*1\D+2\D+3\D", words))
            and not re.search(r"[0-9]{30}|\ufffd", words)
            and not ROUNDED_DIGITS.search(words)
            and words.replace("\t", "").isprintable()
        )

    @property
    def is_decoration(self) -> bool:
        """Part of a printed board, though it has neither cards nor a label."""
        return bool(boards.LETTER_HEADS.fullmatch(self.text) or boards.LEAST_MOVES.match(self.text))

    @property
    def is_named(self) -> bool:
        return any(own_links(self.text)) or names_a_number(self.text)


def cells_of(row: str) -> list[str]:
    """A spreadsheet's cells, by every sign that may part them; the row itself if there is none."""
    cells = []
    with suppress(csv.Error):
        splits = (next(csv.reader([row], delimiter=sign)) for sign in "\t;,|")
        cells = [cell for split in splits if len(split) > 1 for cell in _with_piles_joined(split)]
    return cells or [row]


def _with_piles_joined(cells: list[str]) -> list[str]:
    joined = []
    for is_card, run in groupby(cells, _is_pile):
        neighbours = list(run)
        joined += [";".join(neighbours)] if is_card else neighbours
    return [cell for cell in joined if cell.strip()]


def _is_pile(cell: str) -> bool:
    count = len(cards_in(cell))
    return 0 < count <= TALON_SIZE and len(re.findall(r"\w", cell.replace("10", "T"))) <= 2 * count
