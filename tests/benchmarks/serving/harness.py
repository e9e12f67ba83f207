"""What the benchmarks of the server share: real games, raw requests, and what a worker uses."""

import os
import random
import re
import tempfile
import zlib
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import quote_plus

import brotli
import psutil

import solver
from game import Position, format_deal, shuffled
from tests.hosted import ROOT, Site

# Variables that a benchmark's server takes from the shell.
_PASSED_ON = ("DATABASE_URL", "CACHE_URL")
_GZIP = 16 + zlib.MAX_WBITS


class Script(NamedTuple):
    page: str
    moves: list[str]


def scripts(count, seed=1):
    """Whole won games, in draw 1 and draw 3 by turns, along lines about as long as par."""
    chance, found = random.Random(seed), []
    while len(found) < count:
        deal, draw = shuffled(chance.randrange), (1, 3)[len(found) % 2]
        if line := solver.shortest(Position.opening(deal, draw), effort=2, budget=20_000).line:
            found.append(Script(f"/solitaire/deal/{format_deal(deal)}?draw={draw}", list(line)))
    return found


@contextmanager
def served(workers):
    variables = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
    variables |= {
        "DJANGO_SETTINGS_MODULE": "tests.benchmarks.serving.settings",
        "PYTHONPATH": str(ROOT),
        "SOLITAIRE_PROXIES": "127.0.0.1",
    }
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(folder, **variables).serve(workers) as server,
    ):
        yield server


def request(path, sealed=None, actions="", visitor=1, language="en"):
    """The bytes that a browser sends through a proxy. With a sealed game it is a POST."""
    body = f"game={sealed}&actions={quote_plus(actions)}" if sealed else ""
    headers = [
        f"{'POST' if sealed else 'GET'} {path} HTTP/1.1",
        "Host: localhost",
        "Accept-Encoding: gzip, deflate, br, zstd",
        f"Accept-Language: {language}",
        "Cookie: zone=UTC",
        f"X-Forwarded-For: 127.1.{visitor // 256}.{visitor % 256}",
        f"Content-Length: {len(body)}",
    ]
    if sealed:
        headers += ["HX-Request: true", "Content-Type: application/x-www-form-urlencoded"]
        headers += [f"Page-Language: {language}"]
    return ("\r\n".join(headers) + "\r\n\r\n" + body).encode()


def body_length(head):
    return int(re.search(rb"(?i)content-length: (\d+)", head)[1])


class Reply(NamedTuple):
    head: bytes
    body: bytes

    @property
    def status(self):
        return int(self.head[9:12])

    @property
    def content(self):
        is_brotli = b"content-encoding: br" in self.head.lower()
        return brotli.decompress(self.body) if is_brotli else zlib.decompress(self.body, _GZIP)

    def table(self):
        """The sealed game, and the attributes of #table."""
        assert self.status == 200, self.head
        html = self.content
        sealed = html.partition(b'name="game" value="')[2].partition(b'"')[0]
        return sealed.decode(), html.partition(b'<div id="table" ')[2].partition(b">")[0].decode()


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def resident_mb(pid):
    return psutil.Process(pid).memory_info().rss / 2**20


def cpu_seconds(pid):
    used = psutil.Process(pid).cpu_times()
    return used.user + used.system
