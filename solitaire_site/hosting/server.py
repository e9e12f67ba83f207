"""Running granian."""

import errno
import multiprocessing
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from django.conf import settings
from django.core.cache import caches
from django.core.management.base import CommandError
from django.db import connections
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from solitaire_site.common import children
from solitaire_site.common.embedded_cache import EmbeddedCache
from solitaire_site.hosting import worker

# Idle keep-alive connections count, so this is the number of open tables, not of requests.
_CONNECTIONS_FOR_EACH_WORKER = 8192
_SECONDS_TO_FINISH = 5
# `serve` adds to the hosts. A worker that replaces another after `rotate_key` must not seal games
# with a key that the rest do not know yet.
_INHERITED_SETTINGS = ("ALLOWED_HOSTS", "SECRET_KEY", "SECRET_KEY_FALLBACKS")


def free_address(host: str, port: int) -> str:
    """The address to listen on. Granian would share a busy port with another granian, silently."""
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        socket.create_server(address[:2], family=family).close()
    except (socket.gaierror, UnicodeError):
        raise CommandError(f"{host!r} is not an address or a name of this machine.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is in use. Choose another with --port.") from None
        cause = str(error.strerror).partition(" (while")[0]  # Python adds the address
        raise CommandError(f"Cannot listen on {host}, port {port}: {cause}.") from None
    return str(address[0])


def run(address: str, port: int, workers: int, when_listening: Callable[[], object]) -> None:
    """`when_listening` is called once every worker answers."""
    _allow_many_connections()
    _close_services()
    children.prepare_to_spawn()
    server = Granian(
        "solitaire_site.wsgi:application",
        address=address,
        port=port,
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        backpressure=_CONNECTIONS_FOR_EACH_WORKER,
        respawn_failed_workers=True,
        workers_kill_timeout=_SECONDS_TO_FINISH,
        log_level=LogLevels.error,
        log_dictconfig=settings.LOGGING | {"loggers": {}},
    )
    if sys.platform != "win32":
        # Granian would take a closed terminal as the sign to restart its workers, and live on.
        on_hangup = signal.getsignal(signal.SIGHUP)
        server.on_startup(lambda: signal.signal(signal.SIGHUP, on_hangup))
    reports, reporter = multiprocessing.Pipe(duplex=False)

    def hear_reports() -> None:
        for _ in range(server.workers):  # on Windows, granian has lowered it to 1
            reports.recv()
        when_listening()

    server.on_startup(threading.Thread(target=hear_reports, daemon=True).start)
    inherited = {name: getattr(settings, name) for name in _INHERITED_SETTINGS}
    start_worker = partial(worker.start, inherited, partial(reporter.send, None))
    server.serve(target_loader=start_worker, wrap_loader=False)


def _close_services() -> None:
    """This process only watches from now on, and Windows cannot replace a file that is open."""
    connections.close_all()
    for cache in caches.all(initialized_only=True):
        if isinstance(cache, EmbeddedCache):
            cache.disconnect()


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _CONNECTIONS_FOR_EACH_WORKER + 1024
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
