"""Log lines without secrets, whatever an exception happens to quote."""

import io
import logging
import re
import sys

_SECRETS = (
    (re.compile(r"\d\.[\w-]{80,}"), "[sealed game]"),
    (re.compile(r"(://[^\s/:@]*:)\S+@"), r"\1[password]@"),
    (re.compile(r"""(password\d?['"]?(?:=|: )\s*)(\[.*?\]|'.*?'|".*?"|[^\s&]+)""", re.I), r"\1[…]"),
    (re.compile(r"(/reset/key/|/confirm-email/|/groups/join/|/groups/link/)[^\s/]+"), r"\1[key]"),
)


def without_secrets(text: str) -> str:
    for pattern, replacement in _SECRETS:
        text = pattern.sub(replacement, text)
    return text


def print_anything() -> None:
    """A file or a pipe gets UTF-8, which is what the commands read. On Windows it would get one
    alphabet. A terminal keeps its encoding, and escapes what that lacks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


class WorthLogging(logging.Filter):
    """Django logs each 503 as an error. "Busy" is none, and an outage has a line of its own."""

    def filter(self, record: logging.LogRecord) -> bool:
        return getattr(record, "status_code", None) != 503 or bool(record.exc_info)


class DiscreetFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")

    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record))
