"""Working through many deals, in order, on one core or several."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

import solver

_MOST_DEALS_A_BATCH = 32
Deal = TypeVar("Deal")
Result = TypeVar("Result")


@contextmanager
def results_of(
    work: Callable[[Deal], Result], deals: Iterable[Deal], jobs: int, *, is_quick: bool
) -> Iterator[Iterator[Result]]:
    """Several jobs are processes, because replaying an easy deal's line holds the GIL for longer
    than its search lets go of it. Enter this before any thread is started: it may fork."""
    if jobs == 1:
        yield map(work, deals)
        return
    deals = list(deals)
    jobs = max(min(jobs, len(deals)), 1)
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    batch = min(len(deals) // (16 * jobs) + 1, _MOST_DEALS_A_BATCH) if is_quick else 1
    pool = ProcessPoolExecutor(jobs, context, initializer=_start_job)
    try:
        yield pool.map(work, deals, chunksize=batch)
    finally:
        for child in multiprocessing.active_children():
            child.terminate()
        pool.shutdown(cancel_futures=True)


def _start_job() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command ends its jobs itself
    threading.Thread(target=_end_with_the_command, daemon=True).start()
    solver.warm_up()


def _end_with_the_command() -> None:
    """A job whose command was killed would otherwise wait for more work for ever."""
    if command := multiprocessing.parent_process():
        command.join()
        os._exit(1)
