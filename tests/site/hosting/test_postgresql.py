import socket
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
