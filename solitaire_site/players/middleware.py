from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

Responder = Callable[[HttpRequest], HttpResponse]


def only_utf8(respond: Responder) -> Responder:
    """Read every form and query as UTF-8, whatever charset the request names.

    Some charsets decode to lone surrogates, which no database or page can hold.
    """

    def answer(request: HttpRequest) -> HttpResponse:
        if request.encoding:
            request.encoding = "utf-8"
        return respond(request)

    return answer
