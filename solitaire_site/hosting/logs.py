"""Log lines without secrets, whatever an exception happens to quote."""

import logging
import re

_SECRETS = (
    (re.compile(r"\d\.[\w-]{80,}"), "[sealed game]"),
    (re.compile(r"(://[^\s/:@]*:)\S+@"), r"\1[password]@"),
    (re.compile(r"""(password\d?['"]?(?:=|: )\s*)(\[.*?\]|'.*?'|".*?"|[^\s&]+)""", re.I), r"\1[…]"),
    (re.compile(r"(/reset/key/|/confirm-email/)[^\s/]+"), r"\1[key]"),
)


def without_secrets(text: str) -> str:
    for pattern, replacement in _SECRETS:
        text = pattern.sub(replacement, text)
    return text


class DiscreetFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")

    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record))
