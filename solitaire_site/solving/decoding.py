"""The lines of a file, in whichever encoding it was saved."""

import codecs
import io
from collections.abc import Iterable

# UTF-32 first: its little-endian mark begins like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def lines_of(source: io.BufferedReader) -> Iterable[str]:
    """Each is given as soon as it arrives. Bytes that are not text become U+FFFD."""
    return io.TextIOWrapper(source, _encoding_of(source.peek(4)), errors="replace")


def _encoding_of(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # UTF-16 without a mark shows in the zero beside each letter.
    if b"\0" in start[:2]:
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8-sig"
