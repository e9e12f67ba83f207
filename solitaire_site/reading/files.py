"""Telling apart the deals of a file, whether each takes a line, a block or a row of a table."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from game import DECK, GameError
from game.position_text import REST, split_label
from solitaire_site.common import limits
from solitaire_site.reading import boards
from solitaire_site.reading.links import own_links
from solitaire_site.reading.numbers import names_a_number
from solitaire_site.reading.reader import Defaults, Reading, read
from solitaire_site.reading.shapes import cards_in

_NO_TEXT = re.compile(r"[\s,;\"'‘’“”\x1a\ufeff\u200b]*|[\s,\[\]]*")
_DIGITS = re.compile(r"[\s\"'=,]*[0-9][0-9\s]*[\s\"',]*")
_EMPTY_PILE = re.compile(r"\s*(?:[-–—_:]-?|\(?(?:empty|none)\)?)\s*", re.IGNORECASE)
_COLUMN_NAME = re.compile(r"\b(?:deals|games|decks)\b|^\W*(?:deal|cards|deck|game)\W*$|:\s*$", re.I)
_IN_COLUMNS, _IN_STOCK = 28, 24
_MOST_IN_A_LINE_OF_A_BLOCK = 44  # cards. A longer line is a whole deal, however damaged.


class Entry(NamedTuple):
    number: int  # of its first line
    reading: Reading | None
    problem: str = ""


class _Line(NamedTuple):
    number: int
    text: str

    @property
    def label(self) -> str:
        label, rest = split_label(self.text)
        # "Draw 3 · Won in 108 moves" is a heading.
        return label if label not in ("draw", "passes") or len(rest.strip()) < 3 else ""

    @property
    def cards(self) -> list[str]:
        if _DIGITS.fullmatch(self.text):
            return [""] * round(len(re.findall("[0-9]", self.text)) / 3)
        return cards_in(split_label(self.text)[1])

    @property
    def is_heading(self) -> bool:
        """Words without cards: a title, a table's header, or the name of the next deal."""
        words = re.sub(r"\b(?:as|ah|ad|As|Ah|Ad)\b|\?", "", self.text)
        return (
            not (cards_in(words) or self.label or self.is_decoration or self.is_named)
            and bool(re.search(r"[^\W\d]{3}|^[\s=*_-]+$|^\D*1\D+2\D+3\D", words))
            and not re.search(r"[0-9]{30}|[0-9]E\+15|\ufffd", words)
            and words.replace("\t", "").isprintable()
        )

    @property
    def is_decoration(self) -> bool:
        """Part of a printed board, though it has neither cards nor a label."""
        return bool(boards.LETTER_HEADS.fullmatch(self.text) or boards.LEAST_MOVES.match(self.text))

    @property
    def is_named(self) -> bool:
        return any(own_links(self.text)) or names_a_number(self.text)


def entries(lines: Iterable[str], defaults: Defaults) -> Iterator[Entry]:
    """A deal on one line is given as soon as that arrives, and a block once it has ended."""
    splitter = _Splitter(defaults)
    for number, text in enumerate(lines, 1):
        yield from splitter.take(_Line(number, text.rstrip("\r\n")))
    yield from splitter.end_block()
    yield from splitter.refuse_headings()


class _Splitter:
    def __init__(self, defaults: Defaults) -> None:
        self._defaults = defaults
        self._block: list[_Line] = []
        self._headings: list[_Line] = []  # they are passed over if what follows can have one
        self._is_at_top = True
        self._open_braces = 0

    def take(self, line: _Line) -> Iterator[Entry]:
        if self._open_braces or re.match(r"[\s\[,\ufeff]*\{", line.text):
            yield from self._take_json(line)
            return
        line = line._replace(text=line.text.partition("#")[0])
        if _NO_TEXT.fullmatch(line.text):
            yield from self._take_gap(line)
        elif self._block and _EMPTY_PILE.fullmatch(line.text):
            self._block.append(line)
        elif line.is_heading:
            yield from self.end_block()
            self._headings.append(line)
        elif entry := self._by_itself(line):
            yield from self.end_block()
            yield from self._settle_headings(line)
            yield entry
        else:
            if not self._continues(line):
                yield from self.end_block()
            self._block.append(line)

    def end_block(self) -> Iterator[Entry]:
        block, self._block, self._open_braces = self._block, [], 0
        if block:
            self._headings, self._is_at_top = [], False
            yield self._entry(block[0].number, _joined(block))

    def refuse_headings(self) -> Iterator[Entry]:
        headings, self._headings = self._headings, []
        problem = "There is no card, link or deal number in it. Put # before a remark."
        return (Entry(line.number, None, problem) for line in headings)

    def _settle_headings(self, line: _Line) -> Iterator[Entry]:
        """Among deals that take a line each, other words are more likely a mistake."""
        is_table = self._is_at_top and len(_cells(line.text)) > 1
        is_titled = self._is_at_top and any(_COLUMN_NAME.search(t) for _, t in self._headings)
        if is_table or is_titled or any(own_links(line.text)):
            self._headings = []
        self._headings = [one for one in self._headings if not one.text.rstrip().endswith(":")]
        self._is_at_top = False
        return self.refuse_headings()

    def _take_json(self, line: _Line) -> Iterator[Entry]:
        if not self._open_braces:
            yield from self.end_block()
        for piece in re.split(r"(?<=\})|(?=\{)", line.text):
            if not self._open_braces and _NO_TEXT.fullmatch(piece):
                continue
            self._block.append(line._replace(text=piece))
            self._open_braces += piece.count("{") - piece.count("}")
            if self._open_braces <= 0 or len(self._block) > limits.DEAL_LINES:
                yield from self.end_block()

    def _take_gap(self, line: _Line) -> Iterator[Entry]:
        """A blank line ends a block, unless that still lacks its stock or its columns."""
        count = sum(len(one.cards) for one in self._block)
        heads = [at for at, one in enumerate(self._block) if one.is_decoration]
        # MinimalKlondike's board has one gap after its first letters, and one after its rows.
        is_within_board = bool(heads) and all(t.strip() for _, t in self._block[heads[-1] :])
        if (count in (_IN_COLUMNS, _IN_STOCK) or is_within_board) and not self._is_whole():
            self._block.append(line._replace(text=""))
        else:
            yield from self.end_block()

    def _by_itself(self, line: _Line) -> Entry | None:
        """None if the line may be part of a block."""
        whole = self._entry(line.number, line.text)
        if whole.reading:
            return whole
        cells = _cells(line.text) if not line.label else []
        found = [self._entry(line.number, cell) for cell in cells]
        if deals := {entry.reading.position: entry for entry in found if entry.reading}:
            problem = f"This row has {len(deals)} deals. Keep one column of them."
            return Entry(line.number, None, problem) if len(deals) > 1 else deals.popitem()[1]
        is_part = line.label or line.is_decoration or line.cards or _DIGITS.fullmatch(line.text)
        longest = max(map(_Line, [0] * len(cells), cells), key=_size, default=line)
        if is_part and not line.is_named and _size(longest) <= _MOST_IN_A_LINE_OF_A_BLOCK:
            return None if "\ufffd" not in line.text else whole
        return self._entry(line.number, longest.text) if len(cells) > 1 else whole

    def _continues(self, line: _Line) -> bool:
        block = self._block
        if not block or len(block) >= limits.DEAL_LINES:
            return False
        # After an open stock, only a repeated card tells the waste from the next deal.
        is_open = REST in _joined(block)
        if line.label:
            is_new = line.label in ("0", "1") or re.search("[CDHS]-[0-9ATJQK]", line.text)
            is_surplus = (is_new or (line.cards and not is_open)) and self._is_whole()
            return all(line.label != one.label for one in block) and not is_surplus
        if line.is_decoration:
            return not line.text.lstrip().startswith("A")
        held = [card for one in block for card in one.cards]
        seen = [card for card in line.cards if card and card[0] not in "?X"]
        repeats = 2 * sum(card in held for card in seen) > len(seen)
        is_full = not is_open and (len(held) >= len(DECK) or self._is_whole())
        return not is_full and not (repeats and len(held) >= _IN_COLUMNS)

    def _is_whole(self) -> bool:
        return bool(self._block and self._entry(0, _joined(self._block)).reading)

    def _entry(self, number: int, text: str) -> Entry:
        try:
            return Entry(number, read(text, self._defaults))
        except GameError as error:
            if "\ufffd" in text:
                return Entry(
                    number, None, "It has bytes that are not text. Save the file as UTF-8."
                )
            return Entry(number, None, str(error))


def _joined(block: list[_Line]) -> str:
    return "\n".join(line.text for line in block)


def _size(line: _Line) -> int:
    return len(line.cards)


def _cells(row: str) -> list[str]:
    """A spreadsheet's cells. Neighbours that hold a card each are joined."""
    cells = [row]
    with suppress(csv.Error):
        splits = (next(csv.reader([row], delimiter=sign)) for sign in "\t;,|")
        cells = next((split for split in splits if len(split) > 1), cells)
    joined = []
    for is_card, run in groupby(cells, lambda cell: len(cell) < 7 and len(cards_in(cell)) == 1):
        neighbours = list(run)
        joined += [" ".join(neighbours)] if is_card else neighbours
    return [cell for cell in joined if cell.strip()]
