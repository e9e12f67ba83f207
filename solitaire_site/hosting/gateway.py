"""The ASGI application in front of Django. It does all the waiting, so that no thread has to.

A request gets a thread only once its body has arrived and its visitor's ration allows it.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar
from urllib.parse import parse_qsl
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.urls import reverse

from solitaire_site.common import limits
from solitaire_site.common.params import whole_number
from solitaire_site.hosting import errors, health
from solitaire_site.hosting.proxies import visitor_of
from solitaire_site.hosting.ration import OverRation, Ration
from solitaire_site.hosting.wsgi_call import WsgiCall, environ_of, give_body
from solitaire_site.table.batch import is_plain_play

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Result = TypeVar("Result")

_PLAIN_MOVE_BYTES = 8 * 1024  # a game of several hundred moves


class Gateway:
    def __init__(self, application: WSGIApplication, threads: int) -> None:
        self._application, self._ration = application, Ration()
        # These threads never end, so each keeps one connection to the database and leaks none.
        self._threads = ThreadPoolExecutor(threads, "request")
        self._bytes_held: Counter[str] = Counter()
        self._move_path = reverse("move")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ, body = environ_of(scope), bytearray()
        visitor = visitor_of(environ)
        try:
            if await self._read_body(environ, receive, visitor, body):
                who = visitor, self._is_light(environ, body)
                await self._answer(WsgiCall(self._application, environ), who, send)
        finally:
            self._bytes_held[visitor] -= len(body)
            if not self._bytes_held[visitor]:
                del self._bytes_held[visitor]

    async def _read_body(
        self, environ: WSGIEnvironment, receive: Receive, visitor: str, body: bytearray
    ) -> bool:
        """False if the client has gone. Too large a body is read and dropped, for its 413."""
        declared = environ.get("CONTENT_LENGTH", "0")
        if declared == "0" and "HTTP_TRANSFER_ENCODING" not in environ:
            return True
        if whole_number(declared, most=errors.MOST_BYTES_DISCARDED) is None:
            return True
        length, has_more = 0, True
        try:
            async with asyncio.timeout(limits.BODY_SECONDS):
                while has_more and length <= errors.MOST_BYTES_DISCARDED:
                    message = await receive()
                    if message["type"] != "http.request":
                        return False
                    piece, has_more = message.get("body", b""), message.get("more_body", False)
                    length += len(piece)
                    if self._bytes_held[visitor] > limits.WAITING_BYTES:
                        environ[errors.TURNED_AWAY] = errors.TOO_MUCH_WORK
                    elif length <= limits.REQUEST_BYTES:
                        body += piece
                        self._bytes_held[visitor] += len(piece)
        except TimeoutError:
            environ[errors.TURNED_AWAY] = errors.TOO_SLOW
        if length < int(declared):
            environ.setdefault(errors.TURNED_AWAY, errors.TOO_SLOW)
        give_body(environ, body, length)
        return True

    def _is_light(self, environ: WSGIEnvironment, body: bytearray) -> bool:
        """These are rationed apart, so that play goes on beside a neighbour's heavy work."""
        path: str = environ["PATH_INFO"]
        if path != self._move_path:
            return path == health.PATH or path.startswith(settings.STATIC_URL)
        if len(body) > _PLAIN_MOVE_BYTES:
            return False
        fields = [field for field in body.split(b"&") if field.startswith(b"actions=")]
        return any(is_plain_play(text) for _, text in parse_qsl(b"".join(fields).decode("latin1")))

    async def _answer(self, call: WsgiCall, who: Hashable, send: Send) -> None:
        try:
            piece = await self._in_turn(who, call.begin, may_refuse=True)
        except OverRation:
            call.environ[errors.TURNED_AWAY] = errors.TOO_MUCH_WORK
            piece = await asyncio.get_running_loop().run_in_executor(self._threads, call.begin)
        try:
            await send({"type": "http.response.start", **call.head})
            while call.has_more:
                await send({"type": "http.response.body", "body": piece, "more_body": True})
                piece = await self._in_turn(who, call.go_on, may_refuse=False)
            await send({"type": "http.response.body", "body": piece})
        finally:
            if call.has_more:
                self._threads.submit(call.close)

    async def _in_turn(
        self, who: Hashable, work: Callable[[], Result], *, may_refuse: bool
    ) -> Result:
        seconds = 0.0

        def timed() -> Result:
            nonlocal seconds
            began = time.thread_time()
            try:
                return work()
            finally:
                seconds = time.thread_time() - began

        await self._ration.take_turn(who, may_refuse=may_refuse)
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, timed)
        finally:
            self._ration.end_turn(who, seconds)
