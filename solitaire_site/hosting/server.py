"""Running granian."""

import errno
import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.cache import caches
from django.core.management.base import CommandError
from django.core.servers.basehttp import get_internal_wsgi_application
from django.db import connections
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from solitaire_site.common import limits
from solitaire_site.common.embedded_cache import EmbeddedCache
from solitaire_site.hosting import startup
from solitaire_site.hosting.allocator import give_memory_back
from solitaire_site.hosting.gateway import Gateway
from solitaire_site.hosting.logs import print_anything
from solitaire_site.leaderboard import outbox, referee

# Requests that wait for the solver hold a thread each. The rest are always free for moves.
THREADS = limits.SOLVER_QUEUE + 8
# Idle keep-alive connections count, so this is the number of open tables, not of requests.
_CONNECTIONS_FOR_EACH_WORKER = 8192
_SECONDS_TO_FINISH = 5
# A move takes the GIL several times, and waits this long each time that long work holds it.
_SWITCH_SECONDS = 0.002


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
        cause = os.strerror(error.errno or 0)
        raise CommandError(f"Cannot listen on {host}, port {port}: {cause}.") from None
    return str(address[0])


def run(address: str, port: int, workers: int, when_listening: Callable[[], object]) -> None:
    _allow_many_connections()
    get_internal_wsgi_application()
    _get_ready_to_fork()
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
    server.on_startup(when_listening)
    server.serve(target_loader=_start_worker, wrap_loader=False)


def _start_worker() -> Any:
    """Where workers are forked, all of this is loaded already and its memory is shared."""
    if sys.platform != "win32":
        # Ctrl+C reaches the parent too, which stops its workers. Two signals at once would go to
        # a thread that cannot handle them, and the worker would linger until it is killed.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    give_memory_back()
    application = Gateway(get_internal_wsgi_application(), THREADS)
    startup.load_solver(say=print)
    gc.freeze()
    sys.setswitchinterval(_SWITCH_SECONDS)
    print_anything()
    threading.Thread(target=outbox.keep_delivering, args=[referee.catch_up], daemon=True).start()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    return application


def _end_with_parent() -> None:
    """An orphan would keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _get_ready_to_fork() -> None:
    connections.close_all()
    for cache in caches.all(initialized_only=True):
        if isinstance(cache, EmbeddedCache):
            cache.disconnect()
    # What is loaded by now lives for ever. Left out of collections, it causes no pause in a move.
    gc.collect()
    gc.freeze()


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _CONNECTIONS_FOR_EACH_WORKER + 1024
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
