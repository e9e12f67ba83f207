"""The answer to a request that cannot be met."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def is_htmx(request: HttpRequest) -> bool:
    return "HTTP_HX_REQUEST" in request.META


def problem(request: HttpRequest, status: int, title: str, message: str) -> HttpResponse:
    """A page that names the cause. HTMX gets the bare sentence, and swaps nothing."""
    if is_htmx(request):
        headers = {"HX-Reswap": "none", "Content-Type": "text/plain; charset=utf-8"}
        return HttpResponse(message, status=status, headers=headers)
    return render(request, "problem.html", {"title": title, "message": message}, status=status)
