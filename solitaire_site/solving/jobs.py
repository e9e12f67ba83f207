"""Solving many deals, in order, on one core or several."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypedDict

import solver
from game import Position, count_moves, format_line, parse_deal

_MOST_DEALS_A_BATCH = 32


class Result(TypedDict):
    """A line of `--json`."""

    deal: str
    verdict: str
    line: str | None
    moves: int | None
    ms: float
    nodes: int


@dataclass(frozen=True)
class Task:
    draw: int
    passes: int | None
    shortest: bool
    seconds: float | None
    memory_mb: int

    def solve(self, deal: str) -> Result:
        position = Position.opening(parse_deal(deal), self.draw, self.passes)
        search = solver.shortest if self.shortest else solver.decide
        start = time.perf_counter()
        answer = search(
            position, budget=sys.maxsize, seconds=self.seconds, memory_mb=self.memory_mb
        )
        ms = round((time.perf_counter() - start) * 1000, 3)
        return Result(
            deal=deal,
            verdict=answer.verdict.value,
            line=format_line(answer.line) if answer.line else None,
            moves=count_moves(answer.line) if answer.line else None,
            ms=ms,
            nodes=answer.nodes,
        )


@contextmanager
def results_of(task: Task, deals: Iterable[str], jobs: int) -> Iterator[Iterator[Result]]:
    """Several jobs are processes, because replaying an easy deal's line holds the GIL for longer
    than its search lets go of it. Enter this before any thread is started: it may fork."""
    if jobs == 1:
        yield map(task.solve, deals)
        return
    deals = list(deals)
    jobs = max(min(jobs, len(deals)), 1)
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    batch = 1 if task.shortest else min(len(deals) // (16 * jobs) + 1, _MOST_DEALS_A_BATCH)
    pool = ProcessPoolExecutor(jobs, context, initializer=_start_job)
    try:
        yield pool.map(task.solve, deals, chunksize=batch)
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
