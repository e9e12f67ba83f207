"""The ASGI application in front of Django. It does all the waiting, so that no thread has to.

A request gets a thread only once its body has arrived and its visitor's ration allows it. A
guest's plain move gets none: passing the GIL to a thread and back would add a third to its cost.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.urls import reverse

from solitaire_site.common import limits
from solitaire_site.common.params import whole_number
from solitaire_site.common.rates import IN_COMPANY
from solitaire_site.hosting import errors
from solitaire_site.hosting.cpu_quota import OverRation, Ration
from solitaire_site.hosting.instant_moves import InstantMoves
from solitaire_site.hosting.proxies import visitor_of
from solitaire_site.hosting.request_class import Work, work_of
from solitaire_site.hosting.wsgi_call import WsgiCall, environ_of, give_body

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Result = TypeVar("Result")


class Gateway:
    def __init__(self, application: WSGIApplication, threads: int) -> None:
        self._application, self._ration = application, Ration()
        self._instant_moves = InstantMoves()
        # These threads never end, so each keeps one connection to the database and leaks none.
        self._threads = ThreadPoolExecutor(threads, "request")
        self._bytes_held: Counter[str] = Counter()
        self._move_path = reverse("move")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ, body = environ_of(scope), bytearray()
        visitor = visitor_of(environ)
        try:
            if await self._read_body(environ, receive, visitor, body):
                work = work_of(environ, body, self._move_path)
                who = visitor, work is Work.HEAVY
                environ[IN_COMPANY] = self._ration.is_in_company(who)
                is_instant = work is Work.INSTANT
                call = WsgiCall(self._instant_moves if is_instant else self._application, environ)
                await self._answer(call, who, receive, send, in_thread=not is_instant)
        finally:
            self._bytes_held[visitor] -= len(body)
            if not self._bytes_held[visitor]:
                del self._bytes_held[visitor]

    async def _read_body(
        self, environ: WSGIEnvironment, receive: Receive, visitor: str, body: bytearray
    ) -> bool:
        """False if the client has gone. Too large a body is read and dropped, for its 413."""
        declared = environ.get("CONTENT_LENGTH", "0")
        is_chunked = "HTTP_TRANSFER_ENCODING" in environ
        if declared == "0" and not is_chunked:
            return True
        if whole_number(declared, most=errors.MOST_BYTES_DISCARDED) is None:
            return True
        # Granian tells of the end in a message of its own, which is a trip between threads.
        enough = errors.MOST_BYTES_DISCARDED + 1 if is_chunked else int(declared)
        length, has_more = 0, True
        try:
            async with asyncio.timeout(limits.BODY_SECONDS):
                while has_more and length < enough:
                    event = await receive()
                    if event["type"] != "http.request":
                        return False
                    piece, has_more = event.get("body", b""), event.get("more_body", False)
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

    async def _answer(
        self, call: WsgiCall, who: Hashable, receive: Receive, send: Send, *, in_thread: bool
    ) -> None:
        try:
            piece = await self._in_turn(who, call.begin, may_refuse=True, in_thread=in_thread)
        except OverRation:
            call.environ[errors.TURNED_AWAY] = errors.TOO_MUCH_WORK
            piece = await asyncio.get_running_loop().run_in_executor(self._threads, call.begin)
        leaving = asyncio.create_task(_until_gone(receive)) if call.has_more else None
        try:
            await send({"type": "http.response.start", **call.head})
            while leaving and call.has_more:
                await send({"type": "http.response.body", "body": piece, "more_body": True})
                if leaving.done():
                    return
                piece = await self._in_turn(who, call.go_on, may_refuse=False)
            await send({"type": "http.response.body", "body": piece})
        finally:
            if leaving:
                leaving.cancel()
            if call.has_more:
                self._threads.submit(call.close)

    async def _in_turn(
        self, who: Hashable, work: Callable[[], Result], *, may_refuse: bool, in_thread: bool = True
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
            if not in_thread:
                return timed()
            return await asyncio.get_running_loop().run_in_executor(self._threads, timed)
        finally:
            self._ration.end_turn(who, seconds)


async def _until_gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
