"""Winnable deals for browsers to keep. Visitors share them, so that a visit costs no search."""

import random
from collections import defaultdict, deque
from contextlib import suppress

from django.http import HttpRequest

from game.variants import Variant
from solitaire_site.coach import search_queue
from solitaire_site.coach.winnable_deals import WinnableDeal, find_winnable
from solitaire_site.common import clock
from solver.coach import Grade
from solver.limits import Deadline

_POOL_SIZE = 200
_ADDED_AT_ONCE = 12
_ADDED_EVERY_MS = 10 * 60_000

_Sort = tuple[Variant, Grade | None]

_pools: defaultdict[_Sort, deque[WinnableDeal]] = defaultdict(lambda: deque(maxlen=_POOL_SIZE))
_added_ms: dict[_Sort, int] = {}


def pooled_deals(
    request: HttpRequest, variant: Variant, grade: Grade | None, count: int
) -> list[WinnableDeal]:
    """Fewer than `count` only while the worker's pool is still being filled."""
    sort = variant, grade
    pool = _pools[sort]
    if len(pool) < count or clock.now_ms() - _added_ms.get(sort, 0) > _ADDED_EVERY_MS:
        _added_ms[sort] = clock.now_ms()
        with suppress(search_queue.Busy):
            pool.extend(search_queue.run(request, lambda seconds: _find_deals(*sort, seconds)))
    return random.sample(list(pool), min(count, len(pool)))


def _find_deals(variant: Variant, grade: Grade | None, seconds: float) -> list[WinnableDeal]:
    deadline = Deadline(seconds)
    tries = (
        find_winnable(variant.draw, variant.passes, grade, deadline.seconds_left)
        for _ in range(_ADDED_AT_ONCE)
    )
    return [found for found in tries if found]
