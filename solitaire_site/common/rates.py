"""Rate limits for each visitor, counted in the cache that all workers share."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.core.cache import BaseCache, caches
from django.core.cache.backends.locmem import LocMemCache
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from game.messages import Message, plural
from solitaire_site.common.limits import Rate
from solitaire_site.common.outages import CACHE_DOWN

Address = IPv4Address | IPv6Address

# In a request's META: whether its worker is serving anybody else.
IN_COMPANY = "solitaire.in_company"

# While the cache is down each worker counts for itself, so that play goes on and limits hold.
_stand_in = LocMemCache("rates", {"OPTIONS": {"MAX_ENTRIES": 10_000}})


def parse_address(text: str) -> Address | None:
    """Read an address, with or without a port. An IPv4 address in IPv6 form becomes IPv4."""
    text = text.strip()
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def visitor_address(request: HttpRequest) -> str:
    """Whom to count a request against."""
    return subscriber_at(parse_address(request.META.get("REMOTE_ADDR", "")))


def subscriber_at(address: Address | None) -> str:
    """One IPv6 subscriber holds a whole /64."""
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


def how_often(rate: Rate) -> Message:
    # Translators: how often something is allowed, as in "You can post 10 times in 5 minutes."
    return plural(
        "%(times)s in %(count)s minute",
        "%(times)s in %(count)s minutes",
        rate.seconds // 60,
        times=plural("%(count)s time", "%(count)s times", rate.times),
    )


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
