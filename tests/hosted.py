"""The site as real processes, and a visitor who reaches it over HTTP on loopback."""

import http.client
import os
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from http.cookies import SimpleCookie
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

import psutil

from tests.services import free_port, wait_for

ROOT = Path(__file__).resolve().parent.parent
PASSWORD = "red queen on black king"
_NOT_INHERITED = ("SOLITAIRE_", "DJANGO_", "DATABASE_URL", "CACHE_URL", "PYTHONPATH")


class Site:
    """A data folder and settings, to run `solitaire` with."""

    def __init__(self, folder, program=(sys.executable, ROOT / "manage.py"), **variables):
        self.folder, self.program = Path(folder), program
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(_NOT_INHERITED)}
        self.variables = inherited | {"SOLITAIRE_DATA_DIR": str(folder)} | variables

    def start(self, *arguments, **options):
        defaults = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        defaults |= {"env": self.variables, "cwd": tempfile.gettempdir()}
        return subprocess.Popen([*self.program, *map(str, arguments)], **defaults | options)

    def run(self, *arguments):
        return output_of(self.start(*arguments))

    def refusal(self, *arguments):
        """The one line with which a command fails."""
        process = self.start(*arguments)
        _, errors = process.communicate(timeout=120)
        assert process.returncode == 1, errors
        assert len(errors.splitlines()) == 1, errors
        return errors

    def serve(self, workers=1):
        return Server(self, workers)


def heed_ctrl_c():
    """A shell's background job passes on that it ignores the signal."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def output_of(process):
    output, errors = process.communicate(timeout=900)
    assert process.returncode == 0, errors
    return output


class Server:
    """Starts at once; `with` waits until it is ready, and stops it afterwards."""

    def __init__(self, site, workers, port=None, arguments=(), **options):
        self.site, self.port = site, port or free_port()
        self._log = tempfile.NamedTemporaryFile("a")  # noqa: SIM115
        self.process = site.start(
            *("serve", "--port", self.port, "--workers", workers, *arguments),
            stdout=self._log,
            stderr=self._log,
            start_new_session=True,
            **options,
        )

    def __enter__(self):
        try:
            wait_for(self._is_ready, "the server", seconds=300)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(15)
        self.kill()
        self._log.close()

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    @property
    def workers(self):
        """Their process ids. The other child is Python's resource tracker."""
        children = psutil.Process(self.process.pid).children()
        found = [each.as_dict(["pid", "cmdline"], ad_value=[]) for each in children]
        return [each["pid"] for each in found if "--multiprocessing-fork" in each["cmdline"]]

    @property
    def log(self):
        return Path(self._log.name).read_text("utf-8")

    def _is_ready(self):
        assert self.process.poll() is None, self.log
        return "Serving http" in self.log


class Answer(NamedTuple):
    status_code: int
    headers: http.client.HTTPMessage
    content: bytes

    @property
    def text(self):
        return self.content.decode()


class Visitor:
    """Enough of Django's test client for `TableClient`. Each request has its own connection."""

    timeout = 60

    def __init__(self, port, tls=None, **headers):
        self.port, self.tls, self.headers, self.cookies = port, tls, headers, SimpleCookie()

    def get(self, path, headers=None):
        return self._send("GET", path, None, headers or {})

    def post(self, path, form, headers=None):
        kind = {"Content-Type": "application/x-www-form-urlencoded"}
        return self._send("POST", path, urlencode(form), kind | (headers or {}))

    def submit(self, path, **form):
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.get(path).text)[1]
        return self.post(path, form | {"csrfmiddlewaretoken": token})

    def sign_up(self, name):
        form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        answer = self.submit("/accounts/signup/", **form)
        assert answer.status_code == 302, answer.text
        return self

    def wait_for_table(self, path):
        wait_for(lambda: self.get(path).status_code == 200, path)

    def _send(self, method, path, body, headers):
        if self.tls:
            connection = http.client.HTTPSConnection("127.0.0.1", self.port, context=self.tls)
        else:
            connection = http.client.HTTPConnection("127.0.0.1", self.port)
        connection.timeout = self.timeout
        cookies = "; ".join(f"{name}={each.coded_value}" for name, each in self.cookies.items())
        try:
            connection.request(method, path, body, {"Cookie": cookies} | self.headers | headers)
            response = connection.getresponse()
            for cookie in response.headers.get_all("Set-Cookie", []):
                self.cookies.load(cookie)
            return Answer(response.status, response.headers, response.read())
        finally:
            connection.close()
