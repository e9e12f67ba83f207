"""Throwaway PostgreSQL and Redis servers on loopback.

`python -m tests.services COMMAND…` runs a command with DATABASE_URL set to such a PostgreSQL.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_for(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Waited {seconds} s for {what}."
        time.sleep(0.05)
    return result


def find_program(name):
    """Debian keeps PostgreSQL's programs, and nginx, off a user's PATH."""
    folders = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), "/usr/sbin"]
    return shutil.which(name, path=os.pathsep.join(map(str, [*folders, *os.get_exec_path()])))


class Service:
    """A server process that can be stopped and started again on the same port."""

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="solitaire-service-"))
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def stop(self):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
        self.process.wait(30)


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        command = [find_program("redis-server"), *options]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        wait_for(lambda: is_listening(self.port), "Redis")


class PostgreSQL(Service):
    def __init__(self):
        super().__init__()
        self._as_owner = {"cwd": self.folder, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(self.folder, "nobody")
            self._as_owner["user"] = "nobody"
        options = ["--auth=trust", "--username=solitaire", "--encoding=UTF8", "--locale=C.UTF-8"]
        command = [find_program("initdb"), *options, "--no-sync", "data"]
        subprocess.run(command, check=True, **self._as_owner)

    def url(self, database="postgres"):
        return f"postgres://solitaire@127.0.0.1:{self.port}/{database}"

    def start(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F"]
        command = [find_program("postgres"), *options]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._as_owner)
        ready = [find_program("pg_isready"), "--quiet", "--dbname", self.url()]
        wait_for(lambda: subprocess.run(ready).returncode == 0, "PostgreSQL")

    def create(self, database):
        command = [find_program("createdb"), "--maintenance-db", self.url(), database]
        subprocess.run(command, check=True)
        return self.url(database)


if __name__ == "__main__":
    with PostgreSQL() as postgresql:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": postgresql.url()}))
