import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from psycopg import OperationalError

from solitaire_site.hosting.postgresql import base
from solitaire_site.settings import backends


def test_only_one_thread_waits_for_a_server_that_has_gone_silent():
    with socket.create_server(("127.0.0.1", 0)) as silent, ThreadPoolExecutor(1) as pool:
        url = f"postgres://me@127.0.0.1:{silent.getsockname()[1]}/cards?sslmode=disable"
        database = base.DatabaseWrapper(backends.database(url, Path()) | {"TIME_ZONE": None})

        def connect():
            database.get_new_connection(database.get_connection_params())

        silent.settimeout(20)
        first = pool.submit(connect)
        silent.accept()[0].close()
        assert isinstance(first.exception(), OperationalError)

        pool.submit(connect)
        waiting, _ = silent.accept()
        with waiting, pytest.raises(OperationalError, match="another is being tried"):
            connect()


def test_threads_that_arrive_together_after_an_outage_all_connect(monkeypatch):
    together = threading.Barrier(8)
    monkeypatch.setattr(base, "_PROMPT_SECONDS", 30)
    monkeypatch.setattr(
        base.base.DatabaseWrapper, "get_new_connection", lambda *_: threading.Event().wait(0.05)
    )

    def connect(_):
        database = base.DatabaseWrapper(backends.database("postgres://me@127.0.0.1/x", Path()))
        together.wait(30)
        return database.get_new_connection({})

    base._last_attempt_failed.set()
    with ThreadPoolExecutor(8) as pool:
        assert len(list(pool.map(connect, range(8)))) == 8
    assert not base._last_attempt_failed.is_set()
