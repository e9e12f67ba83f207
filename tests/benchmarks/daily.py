"""How long seeding takes, and how long the first visitor of an unseeded date waits.

python -m tests.benchmarks.daily [--days N] [--visits N]
"""

import argparse
import tempfile
import time
from datetime import date, timedelta
from statistics import median

import solver
from tests.hosted import Site, Visitor

FIRST_DAY = date(2026, 1, 1)


def seeding_seconds(days, *options):
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        Site(folder).run("seed_daily", "--start", FIRST_DAY, "--days", days, *options)
        return time.perf_counter() - began


def first_visits(count):
    with tempfile.TemporaryDirectory() as folder, Site(folder).serve(workers=2) as server:
        for offset in range(count):
            began = time.perf_counter()
            Visitor(server.port).wait_for_table(f"/solitaire/{FIRST_DAY + timedelta(offset)}")
            yield time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--visits", type=int, default=60)
    options = parser.parse_args()
    solver.warm_up()
    print(f"seed_daily --days {options.days}: {seeding_seconds(options.days):.0f} s", flush=True)
    waits = list(first_visits(options.visits))
    print(f"{len(waits)} first visits: median {median(waits):.2f} s, slowest {max(waits):.2f} s")


if __name__ == "__main__":
    main()
