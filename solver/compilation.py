"""Compiling the searches, or loading them from the cache, before anybody waits for them."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

from game import DECK, Position
from solver.jit import KERNEL, cache_folder
from solver.kernel_input import pack
from solver.limits import Limits
from solver.proof_search import Proof
from solver.search import shortest

_SOURCES = (KERNEL, KERNEL.parent / "coach" / "kernel", KERNEL.parent / "fair" / "kernel")
_MARKER = "complete"
_KEEP_UNUSED_SECONDS = 30 * 24 * 3600
_WINNABLE = Position.opening(DECK)


def warm_up() -> None:
    """Compile or load everything. Calling it again costs a few milliseconds."""
    # These import this package.
    from solver.coach import grade
    from solver.coach.most_cards import most_cards
    from solver.coach.outlook import Outlook
    from solver.fair import Aim, Knowledge, choices
    from solver.fair.thrift import compile_searches

    shortest(_WINNABLE, effort=1)
    Proof(pack(_WINNABLE), Limits(), memory=2**20).grow()
    grade(DECK, 1, None)
    choices(Knowledge.of(_WINNABLE, frozenset(_WINNABLE.stock)), effort=0.1)
    compile_searches(_WINNABLE)
    most_cards(_WINNABLE, budget=100)
    Outlook.at_first(_WINNABLE, Aim.WIN, deals=1).chances(_WINNABLE)
    for folder in filter(None, map(cache_folder, _SOURCES)):
        with suppress(OSError):
            (folder / _MARKER).touch()
            os.utime(folder)
            _remove_unused(folder.parent)


def is_compiled() -> bool:
    """Whether `warm_up` will be quick."""
    return all(folder and (folder / _MARKER).exists() for folder in map(cache_folder, _SOURCES))


def _remove_unused(root: Path) -> None:
    """Each version of the sources leaves a folder of its own."""
    for folder in root.glob(f"{KERNEL.name}-{'[0-9a-f]' * 16}"):
        if folder.stat().st_mtime < time.time() - _KEEP_UNUSED_SECONDS:
            shutil.rmtree(folder)
