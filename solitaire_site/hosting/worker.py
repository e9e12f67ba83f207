"""Starting one of the server's processes, from a bare interpreter.

It imports this file before Django is set up, so the site's own imports are inside the function.
"""

import asyncio
import atexit
import gc
import os
import sys
import threading
from collections.abc import Callable
from typing import Any

from django.conf import settings

from solitaire_site.common import children, limits
from solitaire_site.hosting.allocator import give_memory_back
from solitaire_site.hosting.logs import print_anything

# Requests that wait for the solver hold a thread each. The rest are always free for moves.
_THREADS = limits.SOLVER_QUEUE + 8
# A move takes the GIL several times, and waits this long each time that long work holds it.
_SWITCH_SECONDS = 0.002


def start(inherited_settings: dict[str, Any], when_listening: Callable[[], object]) -> Any:
    """Load everything that a request may need, and return the ASGI application."""
    give_memory_back()
    children.follow_parent()
    print_anything()
    for name, value in inherited_settings.items():
        setattr(settings, name, value)

    from django.core.servers.basehttp import get_internal_wsgi_application

    site = get_internal_wsgi_application()

    from solitaire_site.groups import sweeping
    from solitaire_site.hosting import startup
    from solitaire_site.hosting.gateway import Gateway
    from solitaire_site.leaderboard import outbox, referee

    application = Gateway(site, _THREADS)
    startup.load_solver(say=print)
    # What is loaded by now lives for ever. Left out of collections, it causes no pause in a move.
    gc.collect()
    gc.freeze()
    sys.setswitchinterval(_SWITCH_SECONDS)
    threading.Thread(target=outbox.keep_delivering, args=[referee.catch_up], daemon=True).start()
    threading.Thread(target=sweeping.keep_sweeping, daemon=True).start()
    # Granian's threads outlive its loop, and can panic while the interpreter is taken down.
    atexit.register(os._exit, 0)
    # Granian opens its socket, and then runs this loop.
    asyncio.get_event_loop().call_soon(when_listening)
    return application
