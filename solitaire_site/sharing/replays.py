"""Replay links: a whole game in an address, with nothing kept on the server.

People keep these links, so change the layout only under a new version, beside a reader for this
one. docs/sharing.md describes it.
"""

import base64
import re
import struct
import zlib
from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from django.urls import reverse

from game import DECK, Deal, Line, Move, Options, Position
from game.binary_format import OPTION_NUMBERS, OPTIONS_BY_NUMBER
from game.messages import message, plural
from solitaire_site.common import limits
from solitaire_site.common.problems import Problem

TITLES = {
    # Translators: a noun: a recorded game to watch.
    "": message("Replay"),
    "assisted": message("Replay of an assisted game"),
    # Translators: a line is a sequence of moves. This one wins in par.
    "par": message("The par line"),
    "best": message("The best known line"),
    "solution": message("A solution"),
    "entry": message("A game from the leaderboard"),
}
# Links hold these numbers. A new title takes an unused one.
_TITLE_NUMBERS = {"": 0, "assisted": 1, "par": 2, "best": 3, "solution": 4, "entry": 5}
_TITLE_KEYS = {number: key for key, number in _TITLE_NUMBERS.items()}

_VERSION = "1"
_HEAD = struct.Struct(">BBHH")  # options, title, day, length of the line
_CHECKSUM_BYTES = 3
_DAY_ZERO = date(2000, 1, 1)  # stands for no day
_DAMAGED = message("This replay link is cut short or mistyped. Copy the whole of it and try again.")


class UnreadableReplay(Problem):
    def __init__(self, words: str) -> None:
        super().__init__(404, message("Unreadable replay"), words)


class Replay(NamedTuple):
    deal: Deal
    options: Options
    line: Line
    day: date | None = None
    title_key: str = ""

    @property
    def opening(self) -> Position:
        return Position.opening(self.deal, self.options.draw, self.options.passes)


def replay_url(
    deal: Deal, options: Options, line: Line, *, day: date | None = None, title_key: str = ""
) -> str:
    """The path of the page that plays `line` back. It shows every card to whoever has it.

    `title_key` is a key of TITLES. Raises IllegalMove if the line cannot be played.
    """
    replay = Replay(deal, options, tuple(line), day, title_key)
    head = _HEAD.pack(
        OPTION_NUMBERS[options],
        _TITLE_NUMBERS[title_key],
        ((day or _DAY_ZERO) - _DAY_ZERO).days,
        len(replay.line),
    )
    number = 0
    for chosen, among in reversed(list(_choices(replay))):
        number = number * among + chosen
    body = head + number.to_bytes((number.bit_length() + 7) // 8)
    code = base64.urlsafe_b64encode(body + _checksum(body)).decode().rstrip("=")
    # The closing letter keeps chat programs from taking a last "-" or "_" for punctuation.
    return reverse("replay", args=[f"{_VERSION}{code}z"])


# Scrubbing through a replay asks for the same link many times.
@lru_cache(maxsize=32)
def read_replay(code: str) -> Replay:
    """The game in the last part of a link. Raises UnreadableReplay, saying why."""
    body = _checked_bytes(code)
    options, title, days, length = _HEAD.unpack_from(body)
    if options not in OPTIONS_BY_NUMBER or title not in _TITLE_KEYS:
        raise UnreadableReplay(
            message("This replay link names a kind of game that this site lacks.")
        )
    if length > limits.MOVES_IN_A_REPLAY:
        raise UnreadableReplay(
            plural(
                "A replay holds at most %(count)s move.",
                "A replay holds at most %(count)s moves.",
                limits.MOVES_IN_A_REPLAY,
            )
        )
    number = int.from_bytes(body[_HEAD.size :])
    undealt, deal = list(DECK), []
    while undealt:
        number, chosen = divmod(number, len(undealt))
        deal.append(undealt.pop(chosen))
    day = _DAY_ZERO + timedelta(days) if days else None
    replay = Replay(tuple(deal), OPTIONS_BY_NUMBER[options], (), day, _TITLE_KEYS[title])
    return replay._replace(line=_read_line(replay.opening, number, length))


def _choices(replay: Replay) -> Iterable[tuple[int, int]]:
    """Each card among those left, then each move among the legal ones: a few bits a move."""
    undealt = list(DECK)
    for card in replay.deal:
        yield undealt.index(card), len(undealt)
        undealt.remove(card)
    position = replay.opening
    for move in replay.line:
        legal, position = _legal_in_order(position), position.play(move)
        yield legal.index(move), len(legal)


def _read_line(position: Position, number: int, length: int) -> Line:
    line: list[Move] = []
    while len(line) < length and (legal := _legal_in_order(position)):
        number, chosen = divmod(number, len(legal))
        line.append(legal[chosen])
        position = position.play(legal[chosen])
    if number or len(line) < length:
        raise UnreadableReplay(message("The moves in this replay link do not fit its cards."))
    return tuple(line)


def _legal_in_order(position: Position) -> list[Move]:
    return sorted(position.legal_moves(), key=lambda move: move.number)


def _checked_bytes(code: str) -> bytes:
    if len(code) > limits.LINK_CHARACTERS:
        raise UnreadableReplay(
            plural(
                "A replay link has at most %(count)s character.",
                "A replay link has at most %(count)s characters.",
                limits.LINK_CHARACTERS,
            )
        )
    if not re.match("[1-9]", code):
        raise UnreadableReplay(message("This is not a replay link. Get one from a finished game."))
    if code[0] != _VERSION:
        raise UnreadableReplay(message("This replay link was made by a newer version of the site."))
    found = re.fullmatch(r"([\w-]+)z", code[1:], re.ASCII)
    if not found or len(found[1]) % 4 == 1:
        raise UnreadableReplay(_DAMAGED)
    packed = base64.urlsafe_b64decode(found[1] + "==")
    body, checksum = packed[:-_CHECKSUM_BYTES], packed[-_CHECKSUM_BYTES:]
    if len(body) < _HEAD.size or checksum != _checksum(body):
        raise UnreadableReplay(_DAMAGED)
    return body


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4)[-_CHECKSUM_BYTES:]
