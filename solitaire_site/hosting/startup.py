"""What `serve` and `seed_daily` do before their own work."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

import solver

Say = Callable[[str], object]

_MIGRATION_LOCK = 0x501174123  # any number that no other program on the database takes


def migrate(say: Say) -> None:
    with _only_migrator():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            say("Setting up the database…")
            call_command("migrate", interactive=False, verbosity=0)


def load_solver(say: Say) -> None:
    if not solver.is_compiled():
        say("Compiling the solver, which happens only once…")
    solver.warm_up()


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _only_migrator() -> Iterator[None]:
    """Commands that start together take turns. Either lock dies with its process."""
    if connection.vendor != "postgresql":
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])
