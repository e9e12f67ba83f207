"""The deals of a file, whether each takes a line, several lines or a row of a spreadsheet."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple, TextIO

from game import GameError, MalformedDeal
from game.messages import message
from solitaire_site.common import limits
from solitaire_site.deal_formats.blocks import first_block, joined
from solitaire_site.deal_formats.lines import Line, lines_of, uncommented
from solitaire_site.deal_formats.links import OWN_LINK
from solitaire_site.deal_formats.reader import NO_DEAL, check_size, only_one, read, with_rules
from solitaire_site.deal_formats.shapes import piles_in
from solitaire_site.deal_formats.source import Defaults, Reading
from solitaire_site.deal_formats.spreadsheets import Header, header_of, is_row, read_row
from solitaire_site.deal_formats.stated_rules import Disagreement, rules_in, without_rules

_TITLE = re.compile(r"\b(?:deals|games|decks)\b|^\W*(?:deal|cards|deck|game)\W*$|:\s*$", re.I)
_NOT_TEXT = message("It has bytes that are not text. Save the file as UTF-8.")
_STRAY_WORDS = message("There is no card, link or deal number in it. Put # before a remark.")
_STRAY_RULES = message("These rules have no deal. Put them above its cards.")


class Entry(NamedTuple):
    first: int  # line
    last: int
    found: Reading | GameError


def entries(file: TextIO, defaults: Defaults) -> Iterator[Entry]:
    """A deal on one line is given as soon as that arrives, and a longer one once it has ended."""
    splitter = _Splitter(defaults)
    for line in lines_of(file):
        if line.number == 1 and "\0" in line.written:
            yield Entry(1, 1, MalformedDeal(_NOT_TEXT))
            return
        yield from splitter.take(line)
    yield from splitter.end()


def read_pasted(text: str, defaults: Defaults) -> Reading:
    """One deal or position. Words around it are labels, but for the rules that they name."""
    check_size(text)
    stated = rules_in("\n".join(map(uncommented, text.splitlines())))
    file = io.StringIO(without_rules(text), newline=None)
    readings: list[Reading] = []
    for *_, found in entries(file, defaults._replace(**stated)):
        if isinstance(found, Reading):
            readings.append(found)
        elif found.words is _STRAY_WORDS:
            continue
        elif OWN_LINK.search(text):
            return read(text, defaults)  # a message with a link may mention a card or a number
        else:
            raise found
    if not readings:
        raise MalformedDeal(NO_DEAL)
    return with_rules(only_one(readings), stated, defaults)


class _Splitter:
    def __init__(self, defaults: Defaults) -> None:
        self._defaults = defaults
        self._held: list[Line] = []  # since the last deal that took one line
        self._rules: list[Line] = []  # for the next deal
        self._headings: list[Line] = []  # they are passed over if what follows can have one
        self._heading = ""  # its rules hold for all the deals under it
        self._header: Header | None = None
        self._is_at_top = True

    def take(self, line: Line) -> Iterator[Entry]:
        if len(line.written) > limits.DEAL_CHARACTERS:
            yield from self._take_held()
            yield self._entry([line], lambda defaults: read(line.written, defaults))
        elif self._stands_alone(line):
            yield from self._take_held()
            yield from self._settle_headings(line)
            yield self._entry([line], lambda defaults: read_row(line, self._header, defaults))
            if OWN_LINK.search(line.text) and not is_row(line):
                self._heading = ""  # it was the message that came with the link
        else:
            self._header = (line.is_heading and header_of(line)) or self._header
            self._held.append(line)
            has_ended = all(one.is_blank for one in self._held[-2:])
            yield from self._take_held(keep=0 if has_ended else 2 * limits.DEAL_LINES)

    def end(self) -> Iterator[Entry]:
        self._held.append(Line(0, ""))
        yield from self._take_held()
        yield from _refused(self._headings, _STRAY_WORDS)
        yield from _refused(self._rules[:1], _STRAY_RULES)

    def _stands_alone(self, line: Line) -> bool:
        if line.is_whole or (line.size and self._header and self._header.fits(line)):
            return not line.is_blank and (line.is_whole or not line.is_heading)
        if len(piles_in(line.text)) > 6:
            with suppress(GameError):
                return bool(read_row(line, self._header, self._defaults))
        return False

    def _take_held(self, keep: int = 0) -> Iterator[Entry]:
        while len(self._held) > keep:
            line, length = self._held[0], 1
            if line.is_rules:
                self._rules.append(line)
            elif line.is_heading:
                self._headings.append(line)
                self._heading = joined(self._headings)
            elif not line.is_blank:
                length = first_block(self._held, self._rules, self._defaults)
                self._headings, self._is_at_top = [], False
                yield self._block_entry(self._held[:length])
            del self._held[:length]

    def _block_entry(self, block: list[Line]) -> Entry:
        return self._entry(block, lambda defaults: read(joined(block), defaults))

    def _settle_headings(self, line: Line) -> Iterator[Entry]:
        """Among deals that take a line each, other words are more likely a damaged deal."""
        is_titled = any(_TITLE.search(one.text) for one in self._headings)
        has_headings = (self._is_at_top and (is_titled or is_row(line))) or line.is_json
        stray = [
            one for one in self._headings if not (one.text.rstrip().endswith(":") or header_of(one))
        ]
        self._headings, self._is_at_top = [], False
        return _refused([] if has_headings or OWN_LINK.search(line.text) else stray, _STRAY_WORDS)

    def _entry(self, lines: list[Line], read_with: Callable[[Defaults], Reading]) -> Entry:
        rules, self._rules = self._rules, []
        numbers = [line.number for line in (*rules, *lines) if line.written.strip()]
        found: Reading | GameError
        try:
            defaults, stated = self._defaults, rules_in(joined(rules))
            # A heading that names both draws says nothing about one deal.
            with suppress(Disagreement):
                defaults = defaults._replace(**rules_in(self._heading))
            found = with_rules(read_with(defaults._replace(**stated)), stated, defaults)
        except GameError as error:
            is_text = not any("\ufffd" in line.written for line in lines)
            found = error if is_text else MalformedDeal(_NOT_TEXT)
        return Entry(min(numbers, default=lines[0].number), max(numbers, default=0), found)


def _refused(lines: list[Line], why: str) -> Iterator[Entry]:
    for line in lines:
        words = _NOT_TEXT if "\ufffd" in line.text else why
        yield Entry(line.number, line.number, MalformedDeal(words))
