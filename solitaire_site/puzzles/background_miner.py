"""Mining a few more puzzles in the background, on a site where nobody runs `mine_puzzles`."""

import logging
import secrets
import threading
import time
from contextlib import suppress

from django.core.cache import cache
from django.db import connections

from solitaire_site.common import limits
from solitaire_site.common.outages import CACHE_DOWN
from solitaire_site.puzzles import catalogue
from solitaire_site.puzzles.models import StoredPuzzle
from solver.coach.habits import Habit
from solver.puzzles.miner import mine

logger = logging.getLogger(__name__)

_REST_FOR_EACH_SECOND = 3  # moves share the worker's GIL


def refill(draw: int) -> threading.Thread | None:
    """Start mining, unless any worker has lately or the site has plenty in this draw."""
    with suppress(*CACHE_DOWN):
        is_due = limits.REFILL_GAMES and cache.add("refilling", 1, limits.REFILL_EVERY_SECONDS)
        if is_due and StoredPuzzle.objects.filter(draw=draw).count() < limits.REFILL_UP_TO:
            thread = threading.Thread(target=_mine, args=[draw], name="puzzles", daemon=True)
            thread.start()
            return thread
    return None


def _mine(draw: int) -> None:
    try:
        for _ in range(limits.REFILL_GAMES):
            began = time.monotonic()
            themes = catalogue.themes_in(draw)
            rarest_first = sorted(Habit, key=themes.__getitem__)
            wanted = [theme for theme in rarest_first if catalogue.has_room(themes, theme)]
            if found := mine(secrets.randbits(62), draw, wanted):
                catalogue.store(found)
            time.sleep(_REST_FOR_EACH_SECOND * (time.monotonic() - began))
    except Exception:
        logger.exception("No more puzzles could be mined.")
    finally:
        connections.close_all()
