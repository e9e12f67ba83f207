"""Verifying, in the background, an open date that nobody seeded.

Each worker solves one date at a time. A lock in the cache keeps other workers and servers off
that date; should the lock fail, the database still accepts only one deal.

The quota of processor time does not see this thread. So a visitor has one place in the queue, and
while others are being served, a rate.
"""

import logging
import threading
from contextlib import suppress
from datetime import date
from enum import Enum, auto

from django.core.cache import cache
from django.db import connections
from django.http import HttpRequest

from solitaire_site.common import clock, limits
from solitaire_site.common.outages import CACHE_DOWN
from solitaire_site.common.rates import IN_COMPANY, visitor_address, within_rate
from solitaire_site.daily import seeding
from solitaire_site.daily.dates import is_over_everywhere
from solitaire_site.daily.models import Salt

logger = logging.getLogger(__name__)

# Renewed for each candidate, so this is how long a killed server holds a date up.
_LOCK_SECONDS = 10
_REST_AFTER_FAILURE_MS = 30_000
_EVERYBODY = "everybody"


class Progress(Enum):
    PREPARING = auto()
    OVER_RATION = auto()
    QUEUE_FULL = auto()
    FAILED = auto()


class Preparer:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._queue: dict[date, str] = {}  # with who asked; the first is being solved
        self._failed_ms: dict[date, int] = {}

    def ask_for(self, day: date, request: HttpRequest) -> Progress:
        """See to it that the date gets prepared. Ask again until it is stored."""
        # Everybody needs today's deal, so it is held against nobody.
        visitor = visitor_address(request) if is_over_everywhere(day, clock.now()) else _EVERYBODY
        if answer := self._without_starting(day, visitor):
            return answer
        with suppress(*CACHE_DOWN):
            if cache.get(_lock_of(day)):
                return Progress.PREPARING
        is_rationed = visitor != _EVERYBODY and request.META.get(IN_COMPANY)
        if is_rationed and not within_rate(limits.PREPARING_RATE, visitor):
            return Progress.OVER_RATION
        with self._changed:
            # Once more, because the cache was asked without the lock.
            if answer := self._without_starting(day, visitor):
                return answer
            self._queue[day] = visitor
            if len(self._queue) == 1:
                threading.Thread(target=self._work, name="preparer", daemon=True).start()
            return Progress.PREPARING

    def _without_starting(self, day: date, visitor: str) -> Progress | None:
        with self._changed:
            if clock.now_ms() < self._failed_ms.get(day, 0) + _REST_AFTER_FAILURE_MS:
                return Progress.FAILED
            if day in self._queue:
                return Progress.PREPARING
            if visitor != _EVERYBODY and visitor in self._queue.values():
                return Progress.OVER_RATION
            return Progress.QUEUE_FULL if len(self._queue) >= limits.PREPARING_QUEUE else None

    def wait_until_idle(self, seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._queue, seconds)

    def _work(self) -> None:
        more = True
        while more:
            with self._changed:
                day = next(iter(self._queue))
            try:
                _prepare_unless_locked(day)
            except Exception:
                logger.exception("The deal for %s could not be prepared.", day)
                self._failed_ms[day] = clock.now_ms()
            connections.close_all()
            with self._changed:
                del self._queue[day]
                more = bool(self._queue)
                self._changed.notify_all()


preparer = Preparer()


def _lock_of(day: date) -> str:
    return f"preparing:{day}"


def _prepare_unless_locked(day: date) -> None:
    lock = _lock_of(day)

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
