"""Winnable deals for browsers to keep. Visitors share them, so that a visit costs no search."""

import random
from collections import defaultdict, deque
from contextlib import suppress

from django.http import HttpRequest

from game.variants import Variant
from solitaire_site.coach import search_queue
from solitaire_site.coach.winnable_deals import WinnableDeal, find_winnable
from solitaire_site.common import clock
from solver.limits import Deadline

_POOL_SIZE = 200
_ADDED_AT_ONCE = 12
_ADDED_EVERY_MS = 10 * 60_000

_pools: defaultdict[Variant, deque[WinnableDeal]] = defaultdict(lambda: deque(maxlen=_POOL_SIZE))
_added_ms: dict[Variant, int] = {}


def pooled_deals(request: HttpRequest, variant: Variant, count: int) -> list[WinnableDeal]:
    """Fewer than `count` only while the worker's pool is still being filled."""
    pool = _pools[variant]
    if len(pool) < count or clock.now_ms() - _added_ms.get(variant, 0) > _ADDED_EVERY_MS:
        _added_ms[variant] = clock.now_ms()
        with suppress(search_queue.Busy):
            pool.extend(search_queue.run(request, lambda seconds: _find_deals(variant, seconds)))
    return random.sample(list(pool), min(count, len(pool)))


def _find_deals(variant: Variant, seconds: float) -> list[WinnableDeal]:
    deadline = Deadline(seconds)
    tries = (
        find_winnable(variant.draw, variant.passes, None, deadline.seconds_left)
        for _ in range(_ADDED_AT_ONCE)
    )
    return [found for found in tries if found]
