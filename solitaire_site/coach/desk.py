"""The coach's desk: all solver work for visitors passes here, to be rationed and queued."""

import threading
import time
from collections.abc import Callable
from typing import TypeVar

from django.http import HttpRequest

from game import GameError
from solitaire_site import limits, rates
from solitaire_site.coach.courtesy import giving_way

Result = TypeVar("Result")

# Of limits.SOLVER_SECONDS: what is kept back for writing the answer, and least left for searching.
_RESERVE_SECONDS = 0.2
_LEAST_SEARCH_SECONDS = 0.5

_places = threading.BoundedSemaphore(limits.SOLVER_QUEUE)
_searches = threading.BoundedSemaphore(limits.SOLVER_SEARCHES)


class Busy(GameError):
    """A GameError, so that an action of the table is refused with this message."""

    status, retry_seconds = 503, 2

    def __init__(self) -> None:
        super().__init__("The coach is busy just now. Ask again in a moment; nothing is lost.")


class TooOften(Busy):
    status, retry_seconds = 429, 20

    def __init__(self) -> None:
        GameError.__init__(
            self, "You have asked the coach a great deal. Ask again in a minute; nothing is lost."
        )


def consult(request: HttpRequest, work: Callable[[float], Result]) -> Result:
    """Run `work` in its turn, giving it the seconds that it may take. Raises Busy."""
    visitor = rates.visitor_address(request)
    if not rates.within_rate(limits.SOLVER_RATE, visitor):
        raise TooOften
    if not _places.acquire(blocking=False):
        raise Busy
    try:
        result, seconds = _in_turn(work)
    finally:
        _places.release()
    # Or a few hard positions would buy far more of the machine than many easy ones.
    for _ in range(int(seconds / limits.SOLVER_SECONDS_IN_A_USE)):
        rates.within_rate(limits.SOLVER_RATE, visitor)
    return result


def _in_turn(work: Callable[[float], Result]) -> tuple[Result, float]:
    allowed = limits.SOLVER_SECONDS - _RESERVE_SECONDS
    deadline = time.monotonic() + allowed
    if not _searches.acquire(timeout=allowed - _LEAST_SEARCH_SECONDS):
        raise Busy
    try:
        with giving_way():
            used = time.thread_time()
            return work(deadline - time.monotonic()), time.thread_time() - used
    finally:
        _searches.release()
