"""Child processes: the server's workers, and the jobs of a command.

They are spawned on every platform. macOS and Windows cannot fork, and so Linux tests their way.
A child imports this file before it is safe from Ctrl+C, so nothing slow is imported here.
"""

import multiprocessing
import os
import signal
import sys
import threading
from pathlib import Path


def prepare_to_spawn() -> None:
    """Call this in the parent."""
    multiprocessing.set_start_method("spawn", force=True)
    try:
        os.chdir(Path.cwd())
    except OSError:
        # A child first enters its parent's folder, which after `sudo -u` may be closed to it.
        os.chdir(os.sep)


def follow_parent() -> None:
    """Call this first in the child. It leaves Ctrl+C to the parent, and never outlives that."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        # Granian sets a handler of its own. Ctrl+C together with the parent's SIGTERM would then
        # go to a thread that cannot handle them, and the worker would linger until it is killed.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """An orphan would keep the port, or wait for more work for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
