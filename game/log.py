"""The log of a game: every accepted action with its time, four bytes each."""

import struct
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from game.moves import MOVES, Move


class Command(StrEnum):
    """An action that is not a move. Stored logs number these in this order; add at the end."""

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


_ACTIONS: tuple[Move | Command, ...] = (*MOVES, *Command)
_CODES = {action: code for code, action in enumerate(_ACTIONS)}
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
