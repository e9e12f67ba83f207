"""The lines of a file of deals, and what kind of line each is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain
from typing import TextIO

from game.position_text import split_label
from solitaire_site.common.limits import DEAL_CHARACTERS, DEAL_LINES
from solitaire_site.deal_formats.boards import LEAST_MOVES, LETTER_HEADS
from solitaire_site.deal_formats.links import OWN_LINK
from solitaire_site.deal_formats.numbers import names_a_number
from solitaire_site.deal_formats.shapes import cards_among_words, cards_in
from solitaire_site.deal_formats.source import NOISE
from solitaire_site.deal_formats.stated_rules import without_rules
from solitaire_site.deal_formats.typed import ROUNDED_DIGITS

MOST_IN_A_PART = 44  # cards. A longer line is a whole deal, however damaged.
# What a mail or a chat puts before a line: the signs of a quotation, a bullet, a code fence.
_MARKUP = re.compile(r"^\ufeff?(?: *> ?)*(?: *[-*•] (?=[\w\"'`(<{?]))?(?: *(?:```|~~~)\w*\s*$)?")
_NUMBERED = re.compile(r"\s*[0-9]{1,6}[.)] (?=.{100})")
_BLANK = re.compile(rf"[\s,;{NOISE}]*|[\s,\[\]]*")
_TOTALS = re.compile(r"\W*(?:(?:grand |sub)?totals?|sum|count|average|mean)\b", re.IGNORECASE)
_DIGITS = re.compile(r"[\s\"'=,]*[0-9][0-9\s]*[\"',]*")
_EMPTY_PILE = re.compile(r"[-–—_:]-?|\(?(?:empty|none)\)?|[?.\s]+", re.IGNORECASE)
_JSON = re.compile(r"[\s\[,]*\{")
_OPEN_CELL = re.compile(r'(?:^|[,;\t])"(?:[^"]|"")*$')


@dataclass(frozen=True)
class Line:
    """A JSON object counts as one line, and so does a row with a line break in a cell."""

    number: int
    written: str

    @cached_property
    def text(self) -> str:
        return self.written if self.is_json else uncommented(self.written)

    @cached_property
    def is_json(self) -> bool:
        return self.written.startswith("{")

    @cached_property
    def is_blank(self) -> bool:
        is_totals = _TOTALS.match(self.text) and not (self.size or self.is_named)
        return bool(is_totals or _BLANK.fullmatch(self.text))

    @cached_property
    def is_rules(self) -> bool:
        return not self.is_blank and not without_rules(self.text).strip(" \t,.;·")

    @cached_property
    def label(self) -> str:
        """The pile or the rule that it is about."""
        if self.is_rules:
            return "draw" if re.search("draw|turn|card", self.text, re.IGNORECASE) else "pass"
        label, rest = split_label(without_rules(self.text))
        # "Pass this on", "1. Last week" and "draw,deal" are headings.
        return label if cards_in(rest) or not re.search(r"[^\W\d]{2}\W+\w|^[,;\t]\w", rest) else ""

    @cached_property
    def cards(self) -> list[str]:
        return cards_in(self.text)

    @cached_property
    def size(self) -> float:
        """In cards, of which three digits make one."""
        digits = self.text if _DIGITS.fullmatch(self.text) else self._long_numbers
        return len(self.cards) + len(re.findall("[0-9]", digits)) / 3

    @cached_property
    def is_named(self) -> bool:
        return bool(OWN_LINK.search(self.text)) or names_a_number(self.text)

    @cached_property
    def is_whole(self) -> bool:
        """It cannot be a part of a deal of several lines."""
        is_long = self.size > MOST_IN_A_PART or ROUNDED_DIGITS.search(self.text)
        return bool(is_long or self.is_named or self.is_json or "\n" in self.text)

    @cached_property
    def is_heading(self) -> bool:
        """Words without cards: a title, a table's header, or the name of the next deal."""
        text = self.text.strip()
        # Alone, "as" is a card.
        has_cards = cards_among_words(text) if re.search(r"\w{3}", text) else self.cards
        is_part = has_cards or self.label or self._long_numbers
        signs = (_DIGITS, _EMPTY_PILE, LETTER_HEADS, LEAST_MOVES)
        return not (is_part or self.is_blank or any(sign.fullmatch(text) for sign in signs))

    @property
    def _long_numbers(self) -> str:
        return "".join(re.findall("[0-9]{30,}", self.text))


def uncommented(text: str) -> str:
    """`#` starts a comment, but not in `Game #3`, `pysol:#24` or a header's `#,name`."""
    for sign in re.finditer("#", text):
        before, after = text[: sign.start()], text[sign.end() :]
        cell = re.split("[,;\t]", before[-200:])[-1]
        ends_deal = cards_in(cell) or re.search(r"[0-9]\s+$|/solitaire/", cell)
        is_number = before.strip() and after[:1].isdigit() and not ends_deal
        if not is_number and not (after[:1] in (",", ";", "\t") and not cell):
            return before
    return text


def lines_of(file: TextIO) -> Iterator[Line]:
    """Each is given as soon as it has arrived. Of one that is too long, only the start is kept."""
    pieces = _pieces(file)
    for number, piece in pieces:
        if _JSON.match(piece):
            yield from _objects(chain([(number, piece)], pieces))
            continue
        held = [(number, piece)]
        while _is_cut(piece):
            piece = next(pieces, (0, ""))[1]
        while _OPEN_CELL.search(text := "".join(part for _, part in held)) and text.count('"') % 2:
            is_full = len(held) > DEAL_LINES or len(text) > DEAL_CHARACTERS
            if is_full or not (more := next(pieces, None)):
                break  # the quote was a stray one
            held.append(more)
        else:
            held = [(number, text)]
        yield from (Line(number, text.removesuffix("\n")) for number, text in held)


def _pieces(file: TextIO) -> Iterator[tuple[int, str]]:
    """The lines with their numbers, and without markup. A long line comes in several pieces."""
    number, is_start = 1, True
    for piece in iter(partial(file.readline, DEAL_CHARACTERS + 1), ""):
        if is_start and not _is_cut(piece):
            piece = _MARKUP.sub("", piece.removesuffix("\n")) + "\n"
            piece = piece[found.end() :] if (found := _NUMBERED.match(piece)) else piece
        yield number, piece.lstrip("\ufeff")
        is_start = not _is_cut(piece)
        number += is_start


def _is_cut(piece: str) -> bool:
    return len(piece) >= DEAL_CHARACTERS and not piece.endswith("\n")


def _objects(pieces: Iterator[tuple[int, str]]) -> Iterator[Line]:
    """Up to the end of the line in which an object closes. A list may hold many."""
    text, depth, first = "", 0, 0
    for number, piece in pieces:
        for part in re.split(r"(?<=\})|(?=\{)", piece):
            first = first if text else number
            text += part if len(text) <= DEAL_CHARACTERS else ""
            depth += part.count("{") - part.count("}")
            if depth <= 0:
                if not _BLANK.fullmatch(text):
                    yield Line(first, text)
                text, depth = "", 0
        if not _is_cut(piece) and (not depth or number - first >= DEAL_LINES):
            break
    if text:
        yield Line(first, text)
