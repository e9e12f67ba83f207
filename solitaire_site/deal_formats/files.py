"""Telling apart the deals of a file, whether each takes a line, a block or a row of a table."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game import DECK, GameError, MalformedDeal
from game.position_text import REST
from solitaire_site.common import limits
from solitaire_site.deal_formats.lines import Line, cells_of
from solitaire_site.deal_formats.links import own_links
from solitaire_site.deal_formats.reader import ROUNDED_DIGITS, Defaults, Reading, read

_NO_TEXT = re.compile(r"[\s,;`\"'‘’“”\x1a\ufeff\u200b]*|[\s,\[\]]*")
_EMPTY_PILE = re.compile(r"\s*(?:[-–—_:]-?|\(?(?:empty|none)\)?)\s*", re.IGNORECASE)
_COLUMN_NAME = re.compile(r"\b(?:deals|games|decks)\b|^\W*(?:deal|cards|deck|game)\W*$|:\s*$", re.I)
_DRAW_IN_WORDS = re.compile(r"\b(?:draw|turn)[ -]?([13])\b", re.IGNORECASE)
_NOT_TEXT = "It has bytes that are not text. Save the file as UTF-8."
_IN_COLUMNS, _IN_STOCK = 28, 24
_MOST_IN_A_LINE_OF_A_BLOCK = 44  # cards. A longer line is a whole deal, however damaged.


class Entry(NamedTuple):
    number: int  # of its first line
    reading: Reading | None
    problem: str = ""  # why it is not to be answered


def entries(
    lines: Iterable[str], defaults: Defaults, *, is_draw_chosen: bool = False
) -> Iterator[Entry]:
    """A deal on one line is given as soon as that arrives, and a block once it has ended."""
    splitter = _Splitter(defaults, is_draw_chosen)
    for number, text in enumerate(lines, 1):
        yield from splitter.take(Line(number, text.rstrip("\r\n")))
    yield from splitter.end_block()
    yield from splitter.refuse_headings()


def read_pasted(text: str, defaults: Defaults) -> Reading:
    """One deal or position, which may come with a heading or as a row of a table."""
    try:
        return read(text, defaults)
    except GameError:
        lines = text.splitlines() if len(text) <= limits.DEAL_CHARACTERS else []
        found = list(entries(lines, defaults, is_draw_chosen=True))
        if sum(bool(entry.reading) for entry in found) > 1:
            raise MalformedDeal("This holds several deals. Give one at a time.") from None
        if len(found) == 1 and found[0].reading:
            return found[0].reading
        raise


class _Splitter:
    def __init__(self, defaults: Defaults, is_draw_chosen: bool) -> None:
        self._defaults, self._is_draw_chosen = defaults, is_draw_chosen
        self._draw_in_heading = 0
        self._block: list[Line] = []
        self._headings: list[Line] = []  # they are passed over if what follows can have one
        self._is_at_top = True
        self._open_braces = 0

    def take(self, line: Line) -> Iterator[Entry]:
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
            named = None if self._is_draw_chosen else _DRAW_IN_WORDS.search(line.text)
            if named or not self._headings:
                self._draw_in_heading = int(named[1]) if named else 0
            self._headings.append(line)
        elif entry := self._by_itself(line):
            if self._is_only_rules():
                block, self._block = [*self._block, line], []
                entry = self._entry(line.number, _joined(block))
            yield from self.end_block()
            yield from self._settle_headings(line)
            yield entry
        else:
            if not self._continues(line):
                yield from self.end_block()
            self._block.append(line)

    def end_block(self) -> Iterator[Entry]:
        is_only_rules = self._is_only_rules()
        block, self._block, self._open_braces = self._block, [], 0
        if is_only_rules:
            yield Entry(
                block[0].number, None, "These rules have no deal. Put them above its cards."
            )
        elif block:
            self._headings, self._is_at_top = [], False
            yield self._entry(block[0].number, _joined(block))

    def refuse_headings(self) -> Iterator[Entry]:
        headings, self._headings = self._headings, []
        problem = "There is no card, link or deal number in it. Put # before a remark."
        return (Entry(line.number, None, problem) for line in headings)

    def _settle_headings(self, line: Line) -> Iterator[Entry]:
        """Among deals that take a line each, other words are more likely a mistake."""
        is_table = self._is_at_top and len(cells_of(line.text)) > 1
        is_titled = self._is_at_top and any(_COLUMN_NAME.search(t) for _, t in self._headings)
        if is_table or is_titled or any(own_links(line.text)):
            self._headings = []
        self._headings = [one for one in self._headings if not one.text.rstrip().endswith(":")]
        self._is_at_top = False
        return self.refuse_headings()

    def _take_json(self, line: Line) -> Iterator[Entry]:
        if not self._open_braces:
            yield from self.end_block()
        for piece in re.split(r"(?<=\})|(?=\{)", line.text):
            if not self._open_braces and _NO_TEXT.fullmatch(piece):
                continue
            self._block.append(line._replace(text=piece))
            self._open_braces += piece.count("{") - piece.count("}")
            if self._open_braces <= 0 or len(self._block) > limits.DEAL_LINES:
                yield from self.end_block()

    def _take_gap(self, line: Line) -> Iterator[Entry]:
        """Whether one blank line ends a block depends on the next line. Two always do."""
        if self._block and self._block[-1].text:
            self._block.append(line._replace(text=""))
        else:
            yield from self.end_block()

    def _spans_gap(self) -> bool:
        """It lacks its stock or its columns, or has a gap after every line."""
        block = self._block
        count = sum(len(one.cards) for one in block)
        heads = [at for at, one in enumerate(block) if one.is_decoration]
        is_within_board = bool(heads) and all(text for _, text in block[heads[-1] : -1])
        is_spaced = not any(text for _, text in block[1::2]) and count < _IN_COLUMNS
        return count in (0, _IN_COLUMNS, _IN_STOCK) or is_within_board or is_spaced

    def _is_only_rules(self) -> bool:
        labels = {line.label for line in self._block if line.text}
        return bool(labels) and labels <= {"draw", "pass"}

    def _by_itself(self, line: Line) -> Entry | None:
        """None if the line may be part of a block."""
        whole = self._entry(line.number, line.text)
        if whole.reading:
            return whole
        cells = cells_of(line.text) if not line.label else []
        found = [self._entry(line.number, cell) for cell in cells]
        if deals := {entry.reading.position: entry for entry in found if entry.reading}:
            problem = f"This row has {len(deals)} deals. Keep one column of them."
            return Entry(line.number, None, problem) if len(deals) > 1 else deals.popitem()[1]
        is_part = line.label or line.is_decoration or line.cards or line.is_digits
        is_part = is_part or line.text.strip() == REST
        longest = max(map(Line, [0] * len(cells), cells), key=_size, default=line)
        if is_part and not line.is_named and _size(longest) <= _MOST_IN_A_LINE_OF_A_BLOCK:
            return None if "\ufffd" not in line.text else whole
        return self._entry(line.number, longest.text) if len(cells) > 1 else whole

    def _continues(self, line: Line) -> bool:
        block = self._block
        if not block or len(block) >= limits.DEAL_LINES:
            return False
        # After an open stock, only a repeated card tells the waste from the next deal.
        is_open = REST in _joined(block)
        if line.label:
            is_new = line.label in ("0", "1") or re.search("[CDHS]-[0-9ATJQK]", line.text)
            is_surplus = (is_new or (line.cards and not is_open)) and self._is_whole()
            has_columns = sum(bool(one.cards and not one.label) for one in block) > 3
            is_repeated = any(line.label == one.label for one in block)
            return not (is_surplus or is_repeated or (line.label == "1" and has_columns))
        if not block[-1].text and not self._spans_gap():
            return False
        if line.cards and block[0].is_digits and not line.is_digits:
            return False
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
            reading = read(text, self._defaults)
        except GameError as error:
            is_text = "\ufffd" not in text
            return Entry(number, None, str(error) if is_text else _NOT_TEXT)
        wanted, position = self._draw_in_heading, reading.position
        if wanted and position and not reading.link and position.draw != wanted:
            advice = f"Use --draw, or put “Draw: {wanted}” above the cards."
            return Entry(number, reading, f"Its heading says draw {wanted}. {advice}")
        return Entry(number, reading)


def _joined(block: list[Line]) -> str:
    return "\n".join(line.text for line in block)


def _size(line: Line) -> int:
    return len(DECK) if ROUNDED_DIGITS.search(line.text) else len(line.cards)
