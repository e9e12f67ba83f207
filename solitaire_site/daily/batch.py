"""Seeding many dates on several cores."""

import threading
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from datetime import date

from solitaire_site.daily import seeding
from solitaire_site.daily.models import Salt

# Dates are stored in order, so a slow one must not leave the other threads without work.
_DATES_AHEAD_FOR_EACH_JOB = 8


def seed(days: Iterable[date], jobs: int) -> Generator[tuple[date, bool], None, None]:
    """Yield each date in order once it is stored, and whether this call stored it.

    Threads only solve, with the GIL released. All database work is in the caller's thread.
    """
    salt = Salt.read()
    stopped = threading.Event()
    ahead: deque[tuple[date, Future[seeding.Solved] | None]] = deque()

    def check_stopped() -> None:
        if stopped.is_set():
            raise CancelledError

    def finish_first() -> tuple[date, bool]:
        day, solving = ahead.popleft()
        return day, solving is not None and seeding.store(solving.result())

    with ThreadPoolExecutor(jobs) as pool:
        try:
            for day in days:
                if seeding.is_stored(day):
                    ahead.append((day, None))
                else:
                    ahead.append((day, pool.submit(seeding.solve_day, salt, day, check_stopped)))
                if len(ahead) >= jobs * _DATES_AHEAD_FOR_EACH_JOB:
                    yield finish_first()
            while ahead:
                yield finish_first()
        finally:
            stopped.set()
