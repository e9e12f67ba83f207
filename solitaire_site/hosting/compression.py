"""Compressing answers. Brotli makes a page with cards a tenth smaller than gzip, as quickly."""

import re

import brotli
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

_LARGE_BYTES = 64_000
_ACCEPTS_BROTLI = re.compile(r"\bbr *(,|$)")


class Compression(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if not (isinstance(response, HttpResponse) and _suits_brotli(request, response)):
            return super().process_response(request, response)
        response.content = brotli.compress(response.content, quality=6)
        response["Content-Length"] = len(response.content)
        response["Content-Encoding"] = "br"
        patch_vary_headers(response, ["Accept-Encoding"])
        return response


def _suits_brotli(request: HttpRequest, response: HttpResponse) -> bool:
    return (
        request.method == "GET"
        and len(response.content) > _LARGE_BYTES
        # An account's pages may hold secrets, and only Django's gzip pads them against BREACH.
        and settings.SESSION_COOKIE_NAME not in request.COOKIES
        and not response.has_header("Content-Encoding")
        and _ACCEPTS_BROTLI.search(request.headers.get("Accept-Encoding", "")) is not None
    )
