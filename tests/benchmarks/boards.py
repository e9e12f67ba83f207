"""Boards and posts with a million results and 100,000 posts, beside plain queries on results.

python -m tests.benchmarks.boards [--results N] [--posts N] [--runs N] [--postgres]

It builds the hardest case: every result is another player's, and all are on one daily table, one
score board and one board of wins. Beside them is a full group with a year of results.
Each figure is a whole request, rendered, in this process.
"""

import argparse
import os
import tempfile
import time
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from statistics import median

from tests.services import PostgreSQL


def cpu_clock(connection):
    """Seconds of CPU used by this process and, on Linux, by the PostgreSQL process serving it."""
    if connection.vendor != "postgresql" or not Path("/proc/self/schedstat").exists():
        return time.process_time
    backend = Path(f"/proc/{connection.connection.info.backend_pid}/schedstat")
    return lambda: time.process_time() + int(backend.read_text().split()[0]) / 1e9


def timed(work, runs, cpu_seconds):
    """Median and worst wall time, and median CPU time, in milliseconds."""
    work()
    walls, cpus = [], []
    for _ in range(runs):
        wall, cpu = time.perf_counter(), cpu_seconds()
        work()
        walls.append(1000 * (time.perf_counter() - wall))
        cpus.append(1000 * (cpu_seconds() - cpu))
    return median(walls), max(walls), median(cpus)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=1_000_000)
    parser.add_argument("--posts", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--postgres", action="store_true", help="on a throwaway PostgreSQL")
    options = parser.parse_args()
    with ExitStack() as stack:
        os.environ.pop("CACHE_URL", None)
        os.environ.pop("DATABASE_URL", None)
        if options.postgres:
            os.environ["DATABASE_URL"] = stack.enter_context(PostgreSQL()).url()
        os.environ["SOLITAIRE_DATA_DIR"] = stack.enter_context(tempfile.TemporaryDirectory())
        os.environ["SOLITAIRE_SECRET_KEY"] = "only for this benchmark"
        os.environ["DJANGO_SETTINGS_MODULE"] = "solitaire_site.settings"
        measure(options)


def measure(options):
    import django
    from django.conf import settings

    plain = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
    settings.STORAGES, settings.STATIC_ROOT = {"staticfiles": plain}, None
    django.setup()
    from django.core.management import call_command
    from django.db import connection

    from tests.benchmarks import boards_crowd, boards_group

    call_command("migrate", verbosity=0)
    began = time.perf_counter()
    boards_group.build()
    boards_crowd.build(options.results, options.posts)
    print(
        f"{options.results:,} results and {options.posts:,} posts on {connection.display_name}, "
        f"built in {time.perf_counter() - began:.0f} s.\n"
    )
    print(f"{'ms':52}{'median':>8}{'worst':>8}{'CPU':>8}")
    for name, work in chain(boards_crowd.requests(), boards_group.requests()):
        runs = 2 if name.startswith("Baseline") else options.runs
        figures = timed(work, runs, cpu_clock(connection))
        print(f"{name:52}" + "".join(f"{ms:8.1f}" for ms in figures), flush=True)
    connection.close()


if __name__ == "__main__":
    main()
