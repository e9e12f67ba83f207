"""The visitor's address and scheme, taken from forwarding headers of trusted proxies only."""

from wsgiref.types import WSGIEnvironment

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse

from solitaire_site.common.rates import Address, parse_address, subscriber_at
from solitaire_site.hosting.health import Responder


def believe_proxies(respond: Responder) -> Responder:
    """Correct the request itself, so that every rate limit, allauth's too, sees the visitor."""
    if not settings.TRUSTED_PROXIES:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        meta = request.META
        peer = parse_address(meta.get("REMOTE_ADDR", ""))
        if peer is not None and _is_proxy(peer):
            meta["REMOTE_ADDR"] = str(_visitor(peer, meta.get("HTTP_X_FORWARDED_FOR", "")))
            if meta.get("HTTP_X_FORWARDED_PROTO", "").rpartition(",")[2].strip() == "https":
                meta["wsgi.url_scheme"] = "https"
        return respond(request)

    return middleware


def visitor_of(environ: WSGIEnvironment) -> str:
    """What `rates.visitor_address` will say of a request that Django has yet to see."""
    peer = parse_address(environ["REMOTE_ADDR"])
    if peer is not None and _is_proxy(peer):
        peer = _visitor(peer, environ.get("HTTP_X_FORWARDED_FOR", ""))
    return subscriber_at(peer)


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
