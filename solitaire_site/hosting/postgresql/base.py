"""Django's PostgreSQL backend, except that only one thread at a time waits for a lost server.

A host that has gone silent makes each attempt wait for its timeout. A few page views a second
would then hold every thread, and stop the moves that need no database.
"""

import threading
from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError

_last_attempt_failed = threading.Event()
_retrying = threading.Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not _last_attempt_failed.is_set():
            return self._attempt(conn_params)
        if not _retrying.acquire(blocking=False):
            raise OperationalError("The last connection failed, and another is being tried.")
        try:
            return self._attempt(conn_params)
        finally:
            _retrying.release()

    def _attempt(self, conn_params: dict[str, Any]) -> Any:
        try:
            connection = super().get_new_connection(conn_params)
        except OperationalError:
            _last_attempt_failed.set()
            raise
        _last_attempt_failed.clear()
        return connection
