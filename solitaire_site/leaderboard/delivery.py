"""Stores the results that have waited out an outage, with no request to prompt it."""

import logging
import time

from django import db

from solitaire_site.leaderboard import referee, waiting

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 3


def keep_delivering() -> None:
    """Each worker runs this in a thread of its own."""
    while True:
        time.sleep(_EVERY_SECONDS)
        try:
            deliver()
        except db.Error:
            pass  # it is still down, and the requests that meet that say so
        except Exception:
            logger.exception("A waiting result could not be stored.")
        finally:
            db.connections.close_all()


def deliver() -> None:
    for state in waiting.kept():
        referee.catch_up(state)
        waiting.forget(state)
