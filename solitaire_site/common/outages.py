"""Telling a database or a cache that is down from a fault in the code."""

from django import db
from django.conf import settings

from solitaire_site.common.embedded_cache import CacheUnavailable

DATABASE_DOWN: tuple[type[Exception], ...] = (db.OperationalError, db.InterfaceError)
CACHE_DOWN: tuple[type[Exception], ...] = (CacheUnavailable,)

if "redis" in str(settings.CACHES["default"]["BACKEND"]):
    from redis import RedisError

    CACHE_DOWN += (RedisError,)


def what_is_down(error: BaseException) -> str | None:
    """`database`, `cache`, or None if the error is of another kind."""
    # A damaged SQLite file raises the base class itself.
    if isinstance(error, DATABASE_DOWN) or type(error) is db.DatabaseError:
        return "database"
    return "cache" if isinstance(error, CACHE_DOWN) else None


def one_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0]
