"""Django's PostgreSQL backend, except that only one thread at a time waits for a lost server.

A host that has gone silent makes each attempt wait for its timeout. A few page views a second
would then hold every thread, and stop the moves that need no database.
"""

import threading
import time
from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError

# A server that is back answers within this time, so the others wait that long for the news.
_PROMPT_SECONDS = 0.5

_last_attempt_failed = threading.Event()
_retrying = threading.Lock()
_retry_began = 0.0


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        global _retry_began
        if not _last_attempt_failed.is_set():
            return self._attempt(conn_params)
        if _retrying.acquire(blocking=False):
            _retry_began = time.monotonic()
            try:
                return self._attempt(conn_params)
            finally:
                _retrying.release()
        if _retrying.acquire(timeout=max(_retry_began + _PROMPT_SECONDS - time.monotonic(), 0)):
            _retrying.release()
        if _last_attempt_failed.is_set():
            raise OperationalError("The last connection failed, and another is being tried.")
        return self._attempt(conn_params)

    def _attempt(self, conn_params: dict[str, Any]) -> Any:
        try:
            connection = super().get_new_connection(conn_params)
        except OperationalError:
            _last_attempt_failed.set()
            raise
        _last_attempt_failed.clear()
        return connection
