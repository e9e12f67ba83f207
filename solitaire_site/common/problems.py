"""The answer to a request that cannot be met."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

from solitaire_site.common.words import spoken


class Problem(Exception):
    """Raise it anywhere under a view. `hosting.errors.Refusals` answers with `problem`."""

    def __init__(self, status: int, title: str, message: str) -> None:
        super().__init__(message)
        self.status, self.title, self.words = status, title, message


def is_htmx(request: HttpRequest) -> bool:
    return "HTTP_HX_REQUEST" in request.META


def problem(request: HttpRequest, status: int, title: str, message: str) -> HttpResponse:
    """A page that names the cause. HTMX gets the bare sentence, and swaps nothing."""
    title, message = spoken(title), spoken(message)
    if is_htmx(request):
        headers = {"HX-Reswap": "none", "Content-Type": "text/plain; charset=utf-8"}
        response = HttpResponse(message, status=status, headers=headers)
    else:
        context = {"title": title, "message": message}
        response = render(request, "problem.html", context, status=status)
    add_never_cache_headers(response)
    return response
