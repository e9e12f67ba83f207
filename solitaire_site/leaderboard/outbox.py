"""Finished games that the database could not take, kept in the data folder until it can.

Each is a file that holds its sealed game. The browser keeps a copy and sends it too, since a full
disk stops this folder as well. Whichever comes first stores the result.
"""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from django import db
from django.conf import settings

from solitaire_site.common.files import write_whole
from solitaire_site.common.outages import what_is_down
from solitaire_site.play.sealed_game import UnreadableGame, seal, unseal
from solitaire_site.play.state import GameState

logger = logging.getLogger(__name__)

Store = Callable[[GameState], object]

_EVERY_SECONDS = 3


def keep(state: GameState) -> None:
    """The first ending of a game stands, as it would in the database."""
    path = _path_of(state)
    try:
        path.parent.mkdir(exist_ok=True)
        if not path.exists():
            write_whole(path, seal(state))
    except OSError as error:
        logger.error("A result waits in its browser alone: %s", error)


def kept() -> Iterator[GameState]:
    for path in _folder().glob("*.game"):
        # Another worker may have delivered it, or its key may have been withdrawn.
        with suppress(OSError, UnreadableGame):
            yield unseal(path.read_text(encoding="utf-8"))


def forget(state: GameState) -> None:
    with suppress(OSError):
        _path_of(state).unlink()


def keep_delivering(store: Store) -> None:
    """Each worker runs this in a thread, so that no request has to prompt it."""
    while True:
        time.sleep(_EVERY_SECONDS)
        deliver(store)
        db.connections.close_all()


def deliver(store: Store) -> None:
    for state in kept():
        try:
            store(state)
        except Exception as error:
            if what_is_down(error):
                return
            logger.exception("The result of game %s could not be stored.", state.id)
        else:
            forget(state)


def _path_of(state: GameState) -> Path:
    return _folder() / f"{state.player}-{state.id}.game"


def _folder() -> Path:
    return Path(settings.DATA_DIR) / "waiting"
