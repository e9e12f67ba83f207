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
_REST_FOR_WORK, _REST_FOR_BEING_HELD_UP = 2, 8  # for each second
_LONGEST_REST_SECONDS = 1
_LOOK_AGAIN_SECONDS = 0.05
# Of one core, for all that the worker does. Above the second, moves begin to queue. Work that
# began between the two would get too little to finish, and be thrown away.
_MOST_BUSY_TO_BEGIN, _MOST_BUSY = 0.5, 0.6
_WATCH_SECONDS = 1
_RETRY_STEP_SECONDS, _LONGEST_RETRY_SECONDS = 4, 60

_turn = threading.Lock()
_put_off = 0  # since a piece was last finished


class NotNow(Exception):
    """The worker has no time to spare.

    The more have been told so, the longer they stay away, or their asking would itself be a load.
    """

    def __init__(self) -> None:
        global _put_off
        _put_off += 1
        self.retry_seconds = min(_RETRY_STEP_SECONDS * _put_off, _LONGEST_RETRY_SECONDS)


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
    global _put_off
    asked, used = time.monotonic(), time.process_time()
    if rests.is_crowded():
        time.sleep(_WATCH_SECONDS)
        if time.process_time() - used > _MOST_BUSY_TO_BEGIN * _WATCH_SECONDS:
            raise NotNow
    most = time.thread_time() + limits.SUMMARY_SECONDS
    while (began := time.monotonic()) < asked + limits.SUMMARY_WAIT_SECONDS:
        is_busy = time.process_time() - used >= _MOST_BUSY * (began - asked)
        if (is_busy and rests.is_in_play()) or not search_queue.is_idle():
            time.sleep(_LOOK_AGAIN_SECONDS)
            continue
        before = time.thread_time()
        while time.monotonic() - began < _SLICE_SECONDS:
            if (result := next(steps)) is not None:
                _put_off = 0
                return result
        if time.thread_time() > most:
            raise TooLong
        if rests.is_in_play():
            _rest(time.monotonic() - began, time.thread_time() - before)
    raise NotNow


def _rest(passed: float, worked: float) -> None:
    """A slice that was held up has met somebody who wanted the GIL or the core."""
    held_up = max(passed - worked, 0)
    rest = _REST_FOR_WORK * worked + _REST_FOR_BEING_HELD_UP * held_up
    time.sleep(min(rest, _LONGEST_REST_SECONDS))
