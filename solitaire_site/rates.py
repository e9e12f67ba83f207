"""Rate limits for each visitor, counted in the cache that all workers share."""

from ipaddress import ip_network

from django.core.cache import BaseCache, caches
from django.core.cache.backends.locmem import LocMemCache
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from solitaire_site.hosting.outages import CACHE_DOWN
from solitaire_site.hosting.proxies import parse_address
from solitaire_site.limits import Rate

# While the cache is down each worker counts for itself, so that play goes on and limits hold.
_stand_in = LocMemCache("rates", {"OPTIONS": {"MAX_ENTRIES": 10_000}})


def visitor_address(request: HttpRequest) -> str:
    """Whom to count a request against. One IPv6 subscriber holds a whole /64."""
    address = parse_address(request.META.get("REMOTE_ADDR", ""))
    if address is not None and address.version == 6:
        return str(ip_network((address, 64), strict=False))
    return str(address or "")


def within_rate(rate: Rate, who: str) -> bool:
    """Count one use by `who`, and say whether it is allowed."""
    # Keyed, so that the cache holds no address.
    key = f"rate:{rate.name}:{salted_hmac('rate', who, algorithm='sha256').hexdigest()[:24]}"
    try:
        return _count(caches["default"], key, rate.seconds) <= rate.times
    except CACHE_DOWN:
        return _count(_stand_in, key, rate.seconds) <= rate.times


def _count(cache: BaseCache, key: str, seconds: int) -> int:
    while True:
        if cache.add(key, 1, seconds):
            return 1
        try:
            uses = cache.incr(key)
        except ValueError:  # it expired between the two calls
            continue
        if uses == 1:  # the same, on Redis, which has made a new key that would never expire
            cache.touch(key, seconds)
        return uses
