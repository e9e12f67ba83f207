"""Where a deal of several lines ends, and the next begins."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import dropwhile

from game import DECK, GameError
from game.position_text import PILES, REST
from solitaire_site.common.limits import DEAL_LINES
from solitaire_site.deal_formats.lines import MOST_IN_A_PART, Line
from solitaire_site.deal_formats.reader import read
from solitaire_site.deal_formats.source import Defaults

_RULES = ("draw", "pass", "passes")


def joined(lines: Sequence[Line]) -> str:
    return "\n".join("" if line.is_blank else line.text for line in lines)


def first_block(lines: Sequence[Line], above: Sequence[Line], defaults: Defaults) -> int:
    """How many lines the first deal takes, whole or damaged. `above` are its lines of rules."""
    labels = {line.label for line in above}
    return _whole(lines, labels, defaults) or _damaged(lines, defaults)


def _whole(lines: Sequence[Line], labels: set[str], defaults: Defaults) -> int:
    """The most lines that can be read, but rather up to a blank line. 0 if none can."""
    for _, end in sorted(_ends(lines[:DEAL_LINES], labels), reverse=True):
        with suppress(GameError):
            read(joined(lines[:end]), defaults)
            return end
    return 0


def _ends(lines: Sequence[Line], labels: set[str]) -> Iterator[tuple[bool, int]]:
    """Where the first deal could end, and whether a blank line is there."""
    seen: set[str] = set()
    size, count, is_open, is_board = 0.0, 0, False, False
    for at, line in enumerate(lines):
        if line.is_blank:
            continue
        is_apart = lines[at - 1].is_blank
        is_next = line.is_heading or bool(line.label and line.label in labels)
        # These lines can be missing from a position, so one that is wrong must not be cut off.
        is_optional = line.label in _RULES or (is_open and count < len(PILES))
        belongs = (is_open and line.label == "waste") or (is_optional and not is_apart)
        # Bare cards can be fewer than 52 only with a line for the foundations.
        could_be_all = size > len(DECK) - 1 or count == len(PILES) or (is_board and count > 1)
        if could_be_all and (is_next or not belongs):
            yield is_apart, at
        size += line.size
        if is_next or size > len(DECK) + 0.5 or seen.intersection(line.cards) - {"??", "?", "XX"}:
            return
        seen.update(line.cards)
        is_board = is_board or is_open or bool(line.label) or not line.size or "/" in line.text
        labels, count, is_open = labels | {line.label}, count + 1, is_open or REST in line.text
    yield lines[-1].is_blank, len(lines)


def _damaged(lines: Sequence[Line], defaults: Defaults) -> int:
    """Up to the next whole deal, or to where this one has had its cards."""
    size, columns = 0.0, set[str]()
    for at, line in enumerate(lines[:DEAL_LINES]):
        if line.is_blank:
            continue
        is_apart, is_nearly_full = lines[at - 1].is_blank, size > MOST_IN_A_PART
        if line.label in columns or (is_apart and is_nearly_full and line.label != "foundations"):
            return at
        may_start = is_apart or line.is_heading or (is_nearly_full and not line.is_rules)
        after = [*dropwhile(lambda one: one.is_blank or one.is_heading, lines[at:])]
        if at and may_start and after and _whole(after, set(), defaults):
            return at
        if size >= len(DECK) and line.size:
            return at
        size += line.size
        columns |= {line.label} if line.label.isdigit() else set()
    return min(len(lines), DEAL_LINES)
