"""One call of a WSGI application for an ASGI request, in steps that any thread can take.

asgiref's and a2wsgi's adapters hold one thread until the client has read the whole answer.
"""

import io
import sys
from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

_PIECE_BYTES = 256 * 1024
_UNPREFIXED = ("CONTENT_LENGTH", "CONTENT_TYPE")


def environ_of(scope: dict[str, Any]) -> WSGIEnvironment:
    """With no body yet."""
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin1"),
        "QUERY_STRING": scope["query_string"].decode("latin1"),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": "http",
        "wsgi.input": io.BytesIO(),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for raw_name, raw_value in scope["headers"]:
        # `X_Forwarded_For` would pass for the header that a proxy sets.
        if b"_" in raw_name:
            continue
        name, value = (
            raw_name.decode("latin1").upper().replace("-", "_"),
            raw_value.decode("latin1"),
        )
        key = name if name in _UNPREFIXED else f"HTTP_{name}"
        if key in environ and name not in _UNPREFIXED:
            value = environ[key] + ("; " if name == "COOKIE" else ",") + value
        environ[key] = value
    return environ


def give_body(environ: WSGIEnvironment, body: bytearray, length: int) -> None:
    environ["wsgi.input"], environ["CONTENT_LENGTH"] = io.BytesIO(body), str(length)


class WsgiCall:
    def __init__(self, application: WSGIApplication, environ: WSGIEnvironment) -> None:
        self._application, self.environ = application, environ
        self._response: Iterable[bytes] = ()
        self._pieces: Iterator[bytes] = iter(())
        self.head: dict[str, Any] = {}
        self.has_more = False

    def begin(self) -> bytes:
        """Run the view, and return the first piece of the answer. Most have no other."""
        self._response = self._application(self.environ, self._start_response)
        self._pieces, self.has_more = iter(self._response), True
        return self.go_on()

    def go_on(self) -> bytes:
        # A long page is made already. Only a stream is worth taking in pieces.
        is_stream, piece = getattr(self._response, "streaming", True), b""
        for part in self._pieces:
            piece += part
            if is_stream and len(piece) >= _PIECE_BYTES:
                return piece
        self.close()
        return piece

    def close(self) -> None:
        self.has_more = False
        if close := getattr(self._response, "close", None):
            close()

    def _start_response(self, status: str, headers: list[tuple[str, str]], _: Any = None) -> Any:
        encoded = [(name.encode(), value.strip().encode("latin1")) for name, value in headers]
        self.head = {"status": int(status[:3]), "headers": encoded}
