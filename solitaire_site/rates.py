"""Rate limits for each visitor, counted in the cache."""

from django.core.cache import cache
from django.http import HttpRequest

from solitaire_site.limits import Rate


def visitor_address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def within_rate(rate: Rate, who: str) -> bool:
    """Count one use by `who`, and say whether it is allowed."""
    key = f"rate:{rate.name}:{who}"
    cache.add(key, 0, rate.seconds)
    return cache.incr(key) <= rate.times
