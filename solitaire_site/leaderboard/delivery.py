"""Stores the results that have waited out an outage, with no request to prompt it."""

import logging
import time

from django import db

from solitaire_site.common.outages import what_is_down
from solitaire_site.leaderboard import referee, waiting

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 3


def keep_delivering() -> None:
    """Each worker runs this in a thread of its own."""
    while True:
        time.sleep(_EVERY_SECONDS)
        deliver()
        db.connections.close_all()


def deliver() -> None:
    for state in waiting.kept():
        try:
            referee.catch_up(state)
        except Exception as error:
            if what_is_down(error):
                return
            logger.exception("The result of game %s could not be stored.", state.id)
        else:
            waiting.forget(state)
