"""Work that nobody waits for. A worker runs one piece at a time, which gives way to all else."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from solitaire_site.coach import rests, search_queue
from solitaire_site.common import limits

Result = TypeVar("Result")

_SLICE_SECONDS = 0.004
_REST_FOR_EACH_SECOND = 2
_LOOK_AGAIN_SECONDS = 0.02

_turn = threading.Lock()


class NotNow(Exception):
    """The worker has no time to spare."""


class TooLong(Exception):
    """The work takes more processor time than it ever may."""


@contextmanager
def taking_the_turn() -> Iterator[None]:
    """Raises NotNow rather than wait, so that waiting work holds no thread."""
    if not _turn.acquire(blocking=False):
        raise NotNow
    try:
        yield
    finally:
        _turn.release()


def finish(steps: Iterator[Result | None]) -> Result:
    """Take short steps until one gives a result. Raises NotNow or TooLong."""
    deadline = time.monotonic() + limits.SUMMARY_WAIT_SECONDS
    most = time.thread_time() + limits.SUMMARY_SECONDS
    while (began := time.monotonic()) < deadline:
        if not search_queue.is_idle():
            time.sleep(_LOOK_AGAIN_SECONDS)
            continue
        while time.monotonic() - began < _SLICE_SECONDS:
            if (result := next(steps)) is not None:
                return result
        if time.thread_time() > most:
            raise TooLong
        # By the wall clock, so that a slice which was held up is followed by a longer rest.
        if rests.is_in_play():
            time.sleep(_REST_FOR_EACH_SECOND * (time.monotonic() - began))
    raise NotNow
