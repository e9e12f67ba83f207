"""The default cache: a SQLite file that all workers share.

Rate limits and locks need `add` and `incr` to be atomic across processes, which they are in
none of Django's own backends that work without a server.
"""

import pickle
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from filelock import FileLock

from solitaire_site.common import clock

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
        self._path = location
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
        rows = self._on_live_entry("SELECT value FROM entries {}", key, version)
        if not rows:
            return default
        return rows[0][0] if isinstance(rows[0][0], int) else pickle.loads(rows[0][0])

    def touch(self, key: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        update = "UPDATE entries SET expires = ? {} RETURNING 1"
        return bool(self._on_live_entry(update, key, version, self._expiry(timeout)))

    def delete(self, key: Any, version: int | None = None) -> bool:
        return bool(self._on_live_entry("DELETE FROM entries {} RETURNING 1", key, version))

    def incr(self, key: Any, delta: int = 1, version: int | None = None) -> int:
        update = "UPDATE entries SET value = value + ? {} AND typeof(value) = 'integer'"
        rows = self._on_live_entry(f"{update} RETURNING value", key, version, delta)
        if not rows:
            raise ValueError(f"Key {key!r} holds no number.")
        return int(rows[0][0])

    def clear(self) -> None:
        self._run("DELETE FROM entries")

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
            self._run("DELETE FROM entries WHERE expires <= ?", now)
        stored = value if type(value) is int and abs(value) < _NEVER else pickle.dumps(value)
        upsert = """
            INSERT INTO entries VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE
            SET value = excluded.value, expires = excluded.expires WHERE expires <= ? RETURNING 1
        """
        key = self.make_key(key, version)
        return bool(self._run(upsert, key, stored, self._expiry(timeout), unless_alive_at))

    def _expiry(self, timeout: Any) -> int:
        seconds = self.default_timeout if timeout is DEFAULT_TIMEOUT else timeout
        return _NEVER if seconds is None else clock.now_ms() + int(seconds * 1000)

    def _on_live_entry(self, sql: str, key: Any, version: int | None, *values: Any) -> list[Any]:
        sql = sql.format("WHERE key = ? AND expires > ?")
        return self._run(sql, *values, self.make_key(key, version), clock.now_ms())

    def _run(self, sql: str, *values: Any) -> list[Any]:
        try:
            if self._connection is None:
                self._connection = self._connect()
            return self._connection.execute(sql, values).fetchall()
        except (sqlite3.DatabaseError, OSError) as error:
            self.disconnect()
            raise CacheUnavailable(f"{self._path}: {error}") from error

    def _connect(self) -> sqlite3.Connection:
        # SQLite does not wait its turn while it switches a new file to WAL.
        with FileLock(f"{self._path}.lock", timeout=5):
            try:
                return self._open()
            except sqlite3.OperationalError:
                raise
            except sqlite3.DatabaseError:
                # Writes are not synced, so a power cut can damage the file. It holds nothing dear.
                for ending in ("", "-wal", "-shm"):
                    with suppress(FileNotFoundError):
                        Path(self._path + ending).unlink()
                return self._open()

    def _open(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._path, timeout=5, isolation_level=None)
        try:
            connection.executescript(_SET_UP)
        except sqlite3.DatabaseError:
            connection.close()
            raise
        return connection
