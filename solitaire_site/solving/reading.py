"""Reading a file of deals as people type and save it."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from game import Deal, MalformedDeal, parse_deal

# UTF-32 first: its little-endian mark begins like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NO_TEXT = re.compile(r"[\s,;\ufeff\u200b]*")
# Quotes come from spreadsheets, and Ctrl+Z from the end of a file that Windows' `copy` wrote.
_NOISE = str.maketrans(dict.fromkeys("\"'‘’“”\x1a", " "))


class Entry(NamedTuple):
    number: int  # of its line
    deal: Deal | None
    problem: str = ""


def read_deals(source: io.BufferedReader) -> Iterator[Entry]:
    """An entry for each line that is more than space and a comment, as soon as it arrives."""
    text = io.TextIOWrapper(source, _encoding_of(source.peek(4)), errors="replace")
    for number, line in enumerate(text, 1):
        content = line.partition("#")[0].translate(_NOISE)
        if _NO_TEXT.fullmatch(content):
            continue
        try:
            yield Entry(number, parse_deal(content))
        except MalformedDeal as error:
            yield Entry(number, None, _problem(content, error))


def _encoding_of(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # UTF-16 without a mark shows in the zero beside each letter.
    if b"\0" in start[:2]:
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8"


def _problem(content: str, error: MalformedDeal) -> str:
    if "\ufffd" in content:
        return "It has bytes that are not text. Save the file as UTF-8."
    # The message quotes the line, which must not steer the terminal.
    return "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in str(error))
