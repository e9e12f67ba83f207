"""The queue for the coach's searches. It also counts each against its visitor's rate.

Searches run in threads, because a separate process of low priority makes moves no quicker.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from django.http import HttpRequest

from game import GameError
from game.messages import message
from solitaire_site.coach.rests import resting_afterwards
from solitaire_site.common import limits, rates

Result = TypeVar("Result")

# Of limits.SOLVER_SECONDS: what is kept back for writing the answer, and least left for searching.
_RESERVE_SECONDS = 0.2
_LEAST_SEARCH_SECONDS = 0.6


@dataclass(eq=False)
class _Ticket:
    places: int


_queue: list[_Ticket] = []  # in order of arrival; the first are being served
_queue_changed = threading.Condition()


class Busy(GameError):
    """A GameError, so that an action of the table is refused with this message."""

    status, retry_seconds = 503, 2

    def __init__(self) -> None:
        super().__init__(
            message("The coach is busy just now. Ask again in a moment; nothing is lost.")
        )


class TooOften(Busy):
    status, retry_seconds = 429, 20

    def __init__(self) -> None:
        GameError.__init__(
            self,
            message(
                "You have asked the coach a great deal. Ask again in a minute; nothing is lost."
            ),
        )


def run(request: HttpRequest, work: Callable[[float], Result], *, places: int = 1) -> Result:
    """Run `work` in its turn, giving it the seconds that it may take. Raises Busy.

    Long work takes several `places`, so that a queue that is not full is also a short wait.
    """
    if not rates.within_rate(limits.SOLVER_RATE, rates.visitor_address(request)):
        raise TooOften
    allowed = limits.SOLVER_SECONDS - _RESERVE_SECONDS
    deadline = time.monotonic() + allowed
    with _place_in_queue(_Ticket(places), allowed - _LEAST_SEARCH_SECONDS), resting_afterwards():
        return work(max(deadline - time.monotonic(), 0))


def is_idle() -> bool:
    return not _queue


@contextmanager
def _place_in_queue(ticket: _Ticket, patience: float) -> Iterator[None]:
    with _queue_changed:
        if sum(ahead.places for ahead in _queue) + ticket.places > limits.SOLVER_QUEUE:
            raise Busy
        _queue.append(ticket)
    try:
        with _queue_changed:
            is_up = _queue_changed.wait_for(
                lambda: ticket in _queue[: limits.SOLVER_SEARCHES], patience
            )
        if not is_up:
            raise Busy
        yield
    finally:
        with _queue_changed:
            _queue.remove(ticket)
            _queue_changed.notify_all()
