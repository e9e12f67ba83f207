"""The log of a game: every accepted action with its time, four bytes each."""

import struct
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from game.moves import MOVES, Move


class Command(StrEnum):
    """An action that is not a move."""

    WAIT = "wait"  # only time passes
    UNDO = "undo"
    REDO = "redo"
    AMEND = "amend"  # the card just moved goes to its foundation instead
    FINISH = "finish"  # the moves of the finish follow
    PAUSE = "pause"
    RESUME = "resume"
    GIVE_UP = "give-up"


class Entry(NamedTuple):
    action: Move | Command
    at_ms: int


# Stored logs hold these numbers. A new command takes an unused one, up to 511.
_COMMAND_CODES = {
    Command.WAIT: 418,
    Command.UNDO: 419,
    Command.REDO: 420,
    Command.AMEND: 421,
    Command.FINISH: 422,
    Command.PAUSE: 423,
    Command.RESUME: 424,
    Command.GIVE_UP: 425,
}
_CODES: dict[Move | Command, int] = {move: move.number for move in MOVES} | _COMMAND_CODES
_ACTIONS = {code: action for action, code in _CODES.items()}
_PACKED = struct.Struct("<I")
_CODE_BITS = 9
_LONGEST_GAP_MS = (1 << (32 - _CODE_BITS)) - 1


def pack_entry(action: Move | Command, gap_ms: int) -> bytes:
    waits, gap_ms = divmod(gap_ms, _LONGEST_GAP_MS)
    wait = _PACKED.pack(_CODES[Command.WAIT] | _LONGEST_GAP_MS << _CODE_BITS)
    return wait * waits + _PACKED.pack(_CODES[action] | gap_ms << _CODE_BITS)


def each_entry(log: bytes) -> Iterator[Entry]:
    at_ms = 0
    for (packed,) in _PACKED.iter_unpack(log):
        gap_ms, code = divmod(packed, 1 << _CODE_BITS)
        at_ms += gap_ms
        yield Entry(_ACTIONS[code], at_ms)


def log_text(log: bytes) -> str:
    """`draw@0 7H-3@1200 undo@2400`."""
    return " ".join(f"{action}@{at_ms}" for action, at_ms in each_entry(log))
