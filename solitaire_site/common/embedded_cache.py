"""The default cache: a SQLite file that all workers share.

Rate limits and locks need `add` and `incr` to be atomic across processes, which they are in
none of Django's own backends that work without a server. No statement uses RETURNING, which needs a
later SQLite than Django does.
"""

import pickle
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from filelock import FileLock

from solitaire_site.common import clock
from solitaire_site.common.files import identity_of

Result = TypeVar("Result")

_LIVE = "WHERE key = ? AND expires > ?"
_NEVER = 2**62
_SWEEP_EVERY_MS = 60_000
_SET_UP = """
    PRAGMA synchronous=OFF;
    PRAGMA journal_mode=WAL;
    CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value, expires INTEGER) WITHOUT ROWID;
"""


class CacheUnavailable(Exception):
    pass


class EmbeddedCache(BaseCache):
    """Django makes one of these for each thread."""

    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._path = Path(location)
        self._opened: tuple[int, int] | None = None
        self._connection: sqlite3.Connection | None = None
        self._swept_ms = 0

    def add(
        self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> bool:
        return self._write(key, value, timeout, version, unless_alive_at=clock.now_ms())

    def set(
        self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> None:
        self._write(key, value, timeout, version, unless_alive_at=_NEVER)

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        live = self._live(key, version)
        rows = self._run(lambda file: _values(file, live))
        if not rows:
            return default
        return rows[0] if isinstance(rows[0], int) else pickle.loads(rows[0])

    def touch(self, key: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        update = f"UPDATE entries SET expires = ? {_LIVE}"
        return self._change(update, self._expiry(timeout), *self._live(key, version))

    def delete(self, key: Any, version: int | None = None) -> bool:
        return self._change(f"DELETE FROM entries {_LIVE}", *self._live(key, version))

    def incr(self, key: Any, delta: int = 1, version: int | None = None) -> int:
        update = f"UPDATE entries SET value = value + ? {_LIVE} AND typeof(value) = 'integer'"
        live = self._live(key, version)

        def add_and_read(file: sqlite3.Connection) -> list[Any]:
            with file:
                file.execute("BEGIN IMMEDIATE")
                return _values(file, live) if file.execute(update, (delta, *live)).rowcount else []

        if not (rows := self._run(add_and_read)):
            raise ValueError(f"Key {key!r} holds no number.")
        return int(rows[0])

    def clear(self) -> None:
        self._change("DELETE FROM entries")

    def disconnect(self) -> None:
        """Not `close`, which Django calls after every request."""
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _write(
        self, key: Any, value: Any, timeout: Any, version: int | None, unless_alive_at: int
    ) -> bool:
        now = clock.now_ms()
        if abs(now - self._swept_ms) > _SWEEP_EVERY_MS:
            self._swept_ms = now
            self._change("DELETE FROM entries WHERE expires <= ?", now)
        stored = value if type(value) is int and abs(value) < _NEVER else pickle.dumps(value)
        upsert = """
            INSERT INTO entries VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE
            SET value = excluded.value, expires = excluded.expires WHERE expires <= ?
        """
        key = self.make_key(key, version)
        return self._change(upsert, key, stored, self._expiry(timeout), unless_alive_at)

    def _expiry(self, timeout: Any) -> int:
        seconds = self.default_timeout if timeout is DEFAULT_TIMEOUT else timeout
        return _NEVER if seconds is None else clock.now_ms() + int(seconds * 1000)

    def _live(self, key: Any, version: int | None) -> tuple[str, int]:
        return self.make_key(key, version), clock.now_ms()

    def _change(self, sql: str, *values: Any) -> bool:
        return self._run(lambda file: file.execute(sql, values).rowcount > 0)

    def _run(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        try:
            try:
                return work(self._connected())
            except sqlite3.OperationalError:
                raise
            except sqlite3.DatabaseError:
                # Writes are not synced, so a power cut can damage any page. It holds nothing dear.
                self._discard_file()
                return work(self._connected())
        except (sqlite3.DatabaseError, OSError) as error:
            self.disconnect()
            raise CacheUnavailable(f"{self._path}: {error}") from error

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None or identity_of(self._path) != self._opened:
            self.disconnect()
            # SQLite does not wait its turn while it switches a new file to WAL.
            with self._lock():
                self._connection = sqlite3.connect(self._path, timeout=5, isolation_level=None)
                self._opened = identity_of(self._path)
                self._connection.executescript(_SET_UP)
        return self._connection

    def _discard_file(self) -> None:
        with self._lock():
            is_replaced = identity_of(self._path) != self._opened
            self.disconnect()
            if not is_replaced:
                for ending in ("", "-wal", "-shm"):
                    Path(f"{self._path}{ending}").unlink(missing_ok=True)

    def _lock(self) -> FileLock:
        return FileLock(f"{self._path}.lock", timeout=5)


def _values(file: sqlite3.Connection, live: tuple[str, int]) -> list[Any]:
    return [value for (value,) in file.execute(f"SELECT value FROM entries {_LIVE}", live)]
