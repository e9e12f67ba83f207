"""Working through many deals, in order, on one core or several."""

import multiprocessing
import pickle
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from solitaire_site.common import children

_MOST_DEALS_A_BATCH = 32
_MOST_JOBS = 61 if sys.platform == "win32" else sys.maxsize  # Python's own limit
Deal = TypeVar("Deal")
Result = TypeVar("Result")


@contextmanager
def results_of(
    work: Callable[[Deal], Result],
    deals: Iterable[Deal],
    jobs: int,
    *,
    is_quick: bool,
    warm_ups: Sequence[Callable[[], object]] = (),
) -> Iterator[Iterator[Result]]:
    """Several jobs are processes, because replaying an easy deal's line holds the GIL for longer
    than its search lets go of it.

    Each imports `work` afresh, without Django's settings. It first loads the solver and calls
    `warm_ups`, so that no loading counts against a deal's deadline.
    """
    if jobs == 1:
        yield map(work, deals)
        return
    deals = list(deals)
    jobs = max(min(jobs, len(deals), _MOST_JOBS), 1)
    batch = min(len(deals) // (16 * jobs) + 1, _MOST_DEALS_A_BATCH) if is_quick else 1
    children.prepare_to_spawn()
    pool = ProcessPoolExecutor(jobs, initializer=_start_job, initargs=(pickle.dumps(warm_ups),))
    try:
        yield pool.map(work, deals, chunksize=batch)
    finally:
        for child in multiprocessing.active_children():
            child.terminate()
        pool.shutdown(cancel_futures=True)


def _start_job(pickled_warm_ups: bytes) -> None:
    """The slow imports come last, or Ctrl+C during them would print a traceback for each job."""
    children.follow_parent()
    import solver

    for warm_up in (solver.warm_up, *pickle.loads(pickled_warm_ups)):
        warm_up()
