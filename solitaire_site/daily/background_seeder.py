"""Verifying, in the background, an open date that nobody seeded.

Each worker solves one date at a time. A lock in the cache keeps other workers and servers off
that date; should the lock fail, the database still accepts only one deal.
"""

import logging
import threading
from collections import deque
from contextlib import suppress
from datetime import date
from enum import Enum, auto

from django.core.cache import cache
from django.db import connections

from solitaire_site.common import clock, limits
from solitaire_site.common.outages import CACHE_DOWN
from solitaire_site.daily import seeding
from solitaire_site.daily.models import Salt

logger = logging.getLogger(__name__)

# Renewed for each candidate, so this is how long a killed server holds a date up.
_LOCK_SECONDS = 10
_REST_AFTER_FAILURE_MS = 30_000


class Progress(Enum):
    PREPARING = auto()
    QUEUE_FULL = auto()
    FAILED = auto()


class Preparer:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._queue: deque[date] = deque()  # the first is being solved
        self._failed_ms: dict[date, int] = {}

    def ask_for(self, day: date) -> Progress:
        """See to it that the date gets prepared. Ask again until it is stored."""
        with self._changed:
            if clock.now_ms() < self._failed_ms.get(day, 0) + _REST_AFTER_FAILURE_MS:
                return Progress.FAILED
            if day not in self._queue:
                if len(self._queue) >= limits.PREPARING_QUEUE:
                    return Progress.QUEUE_FULL
                self._queue.append(day)
                if len(self._queue) == 1:
                    threading.Thread(target=self._work, name="preparer", daemon=True).start()
            return Progress.PREPARING

    def wait_until_idle(self, seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._queue, seconds)

    def _work(self) -> None:
        more = True
        while more:
            day = self._queue[0]
            try:
                _prepare_unless_locked(day)
            except Exception:
                logger.exception("The deal for %s could not be prepared.", day)
                self._failed_ms[day] = clock.now_ms()
            connections.close_all()
            with self._changed:
                self._queue.popleft()
                more = bool(self._queue)
                self._changed.notify_all()


preparer = Preparer()


def _prepare_unless_locked(day: date) -> None:
    lock = f"preparing:{day}"

    def renew() -> None:
        with suppress(*CACHE_DOWN):
            cache.touch(lock, _LOCK_SECONDS)

    with suppress(*CACHE_DOWN):
        if not cache.add(lock, 1, _LOCK_SECONDS):
            return
    try:
        if not seeding.is_stored(day) and seeding.store(seeding.solve_day(Salt.read(), day, renew)):
            logger.info("Prepared the deal for %s on its first visit.", day)
    finally:
        with suppress(*CACHE_DOWN):
            cache.delete(lock)
