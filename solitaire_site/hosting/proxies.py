"""The visitor's address and scheme, taken from forwarding headers of trusted proxies only."""

from functools import lru_cache
from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse

from solitaire_site.common.rates import Address, parse_address, subscriber_at
from solitaire_site.hosting.health import Responder


class _Origin(NamedTuple):
    subscriber: str
    forwarded: str = ""  # the visitor's address, if a trusted proxy sent the request


def believe_proxies(respond: Responder) -> Responder:
    """Correct the request itself, so that every rate limit, allauth's too, sees the visitor."""
    if not settings.TRUSTED_PROXIES:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        meta = request.META
        if forwarded := _origin_of(meta).forwarded:
            meta["REMOTE_ADDR"] = forwarded
            if meta.get("HTTP_X_FORWARDED_PROTO", "").rpartition(",")[2].strip() == "https":
                meta["wsgi.url_scheme"] = "https"
        return respond(request)

    return middleware


def visitor_of(environ: WSGIEnvironment) -> str:
    """What `rates.visitor_address` will say of a request that Django has yet to see."""
    return _origin_of(environ).subscriber


def _origin_of(environ: WSGIEnvironment) -> _Origin:
    return _origin(environ.get("REMOTE_ADDR", ""), environ.get("HTTP_X_FORWARDED_FOR", "")[-500:])


@lru_cache(maxsize=1024)
def _origin(remote_address: str, forwarded_for: str) -> _Origin:
    peer = parse_address(remote_address)
    if peer is None or not _is_proxy(peer):
        return _Origin(subscriber_at(peer))
    visitor = _visitor(peer, forwarded_for)
    return _Origin(subscriber_at(visitor), str(visitor))


def _visitor(proxy: Address, forwarded_for: str) -> Address:
    """Each proxy appends its caller, so anything left of the first stranger is hearsay."""
    nearest = proxy
    for entry in reversed(forwarded_for.split(",")):
        address = parse_address(entry)
        if address is None:
            break
        nearest = address
        if not _is_proxy(address):
            break
    return nearest


def _is_proxy(address: Address) -> bool:
    return any(address in network for network in settings.TRUSTED_PROXIES)
