"""The database and the cache: embedded unless a URL names a server.

No message here repeats a URL, because it may hold a password.
"""

from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from solitaire_site.settings.data_folder import DATABASE_FILE

_SQLITE = "django.db.backends.sqlite3"
_POSTGRESQL = "django.db.backends.postgresql"
_OPTIONS: dict[str, dict[str, Any]] = {
    _SQLITE: {
        # Without IMMEDIATE, a transaction that reads and then writes fails instead of waiting.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
    },
    _POSTGRESQL: {"connect_timeout": 2, "tcp_user_timeout": 5000},
}


def database(url: str, folder: Path) -> dict[str, Any]:
    chosen: dict[str, Any] = {"ENGINE": _SQLITE, "NAME": folder / DATABASE_FILE}
    if url:
        try:
            chosen = dict(dj_database_url.parse(url))
        except ValueError:
            chosen = {}
    if chosen.get("ENGINE") not in _OPTIONS or chosen.get("NAME") in ("", ":memory:"):
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://user:password@host:5432/name "
            "or sqlite:////path/to/file."
        )
    options = _OPTIONS[chosen["ENGINE"]] | chosen.get("OPTIONS", {})
    if chosen["ENGINE"] == _POSTGRESQL:
        _require("psycopg", "DATABASE_URL", extra="postgres")
        chosen["ENGINE"] = "solitaire_site.hosting.postgresql"
    return chosen | {"OPTIONS": options, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}


def cache(url: str, folder: Path) -> dict[str, Any]:
    if not url:
        return {
            "BACKEND": "solitaire_site.common.embedded_cache.EmbeddedCache",
            "LOCATION": str(folder / "cache.sqlite3"),
        }
    if not _is_redis_url(url):
        raise ImproperlyConfigured("CACHE_URL must look like redis://host:6379/0.")
    _require("redis", "CACHE_URL", extra="redis")
    return {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": [url],
        "KEY_PREFIX": "solitaire",
        "OPTIONS": {"socket_connect_timeout": 0.5, "socket_timeout": 0.5},
    }


def _is_redis_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        if parts.scheme == "unix":
            return bool(parts.path)
        return parts.scheme in ("redis", "rediss") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _require(module: str, setting: str, extra: str) -> None:
    if find_spec(module) is None:
        raise ImproperlyConfigured(
            f"{setting} needs {module}. Install this package again with its [{extra}] extra."
        )
