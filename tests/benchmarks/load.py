"""Many players at once, on one server. The load comes from this process, on the same cores.

python -m tests.benchmarks.load [--players N] [--seconds S] [--workers N] [--ramp] [--no-summaries]

Each player keeps one connection and acts on a fixed beat. A move is timed from the moment that
it was due, so a server that falls behind cannot hide it. A player who has finished a game
asks for its summary as a browser does: beside the next game, and again when told to. Needs Linux.
"""

import argparse
import asyncio
import gc
import random
import re
import time
from collections import Counter
from contextlib import closing
from statistics import median

import psutil

from tests.benchmarks.serving import harness
from tests.benchmarks.serving.harness import Reply, percentile, request

MOVE, SUMMARY = "/solitaire/move", "/solitaire/summary"
SUMMARY_AFTER_SECONDS = 2  # as in static/js/widgets/summarising.js
HINT_SHARE = 1 / 50
LIMIT_MS = 50
_BATCH = 100
_SAID = re.compile(r'data-said="([^"]*)"')
_PATIENCE_SECONDS = 30  # after the end of a run
_RAMP_STEP, _RAMP_END = 100, 10_000


class Tally:
    def __init__(self):
        self.ms = {"move": [], "hint": [], "page": []}
        self.errors = Counter()
        self.finished, self.put_off, self.summary_seconds = 0, 0, []

    @property
    def holds(self):
        return not self.errors and percentile(self.ms["move"], 0.99) < LIMIT_MS

    def __str__(self):
        rows = [
            f"{len(times):,} {kind}s: median {median(times):.1f} ms, 99th percentile "
            f"{percentile(times, 0.99):.1f} ms, slowest {max(times):.0f} ms"
            for kind, times in self.ms.items()
            if times
        ]
        if waits := self.summary_seconds:
            rows.append(
                f"{self.finished:,} games finished, {len(waits):,} summarised by the end: median "
                f"{median(waits):.1f} s after the game, slowest {max(waits):.0f} s; "
                f"{self.put_off:,} requests put off"
            )
        return "\n".join(f"  {row}" for row in [*rows, f"errors: {dict(self.errors) or 'none'}"])


class Line(asyncio.Protocol):
    """A kept-alive connection. Streams would cost more of the cores that the server needs."""

    def __init__(self, port):
        self._port, self._transport, self._received, self._answer = port, None, b"", None

    async def exchange(self, message):
        loop = asyncio.get_running_loop()
        if not self._transport:  # the server closes one that stays idle, and browsers open another
            self._transport, _ = await loop.create_connection(lambda: self, "127.0.0.1", self._port)
        self._received, self._answer = b"", loop.create_future()
        self._transport.write(message)
        return await self._answer

    def data_received(self, data):
        self._received += data
        head, gap, body = self._received.partition(b"\r\n\r\n")
        if gap and len(body) == harness.body_length(head) and not self._answer.done():
            self._answer.set_result(Reply(head, body))

    def connection_lost(self, error):
        self._transport = None
        if self._answer and not self._answer.done():
            self._answer.set_exception(error or EOFError())

    def close(self):
        if self._transport:
            self._transport.close()


class Player:
    def __init__(self, number, port, scripts, wants_summaries):
        self.number, self.port, self.scripts = number, port, scripts
        self.wants_summaries, self.summarising = wants_summaries, []
        self.chance = random.Random(number)
        self.line, self.sealed, self.to_play = Line(port), None, []

    async def sit_down(self):
        """Join anywhere in a game, so that games end as often at first as they do later."""
        await self.act()
        played = self.to_play[: self.chance.randrange(len(self.to_play))]
        for start in range(0, len(played), _BATCH):
            await self.ask(MOVE, self.sealed, " ".join(played[start : start + _BATCH]))
        del self.to_play[: len(played)]

    async def act(self):
        if not self.to_play:
            script = self.chance.choice(self.scripts)
            await self.ask(script.page)
            self.to_play = list(script.moves)
            return "page"
        if self.chance.random() < HINT_SHARE:
            assert "data-hint=" in await self.ask(MOVE, self.sealed, "hint"), "no hint"
            return "hint"
        await self.ask(MOVE, self.sealed, self.to_play[0])
        del self.to_play[0]
        return "move"

    async def ask(self, *what):
        reply = await self.line.exchange(request(*what, visitor=self.number))
        assert reply.status == 200, f"status {reply.status}"
        self.sealed, attributes = reply.table()
        assert "data-refused" not in attributes, "refused: " + _SAID.search(attributes)[1]
        return attributes

    async def summarise(self, sealed, tally):
        now = asyncio.get_running_loop().time
        ended, wait = now(), SUMMARY_AFTER_SECONDS
        tally.finished += 1
        while True:
            await asyncio.sleep(wait)
            try:
                with closing(Line(self.port)) as line:
                    reply = await line.exchange(request(SUMMARY, sealed, visitor=self.number))
            except (OSError, EOFError) as error:
                tally.errors[f"summary: {type(error).__name__}"] += 1
                return
            if reply.status != 202:
                break
            tally.put_off += 1
            wait = int(re.search(rb"(?i)retry-after: (\d+)", reply.head)[1]) * (1 + random.random())
        if reply.status == 200:
            tally.summary_seconds.append(now() - ended)
        else:
            tally.errors[f"summary: status {reply.status}"] += 1

    async def play(self, beat, seconds, tally):
        now = asyncio.get_running_loop().time
        due, end = now() + self.chance.random() * beat, now() + seconds
        while due < end:
            await asyncio.sleep(due - now())
            try:
                kind = await self.act()
            except AssertionError as error:
                tally.errors[str(error)] += 1
            except (OSError, EOFError) as error:
                tally.errors[type(error).__name__] += 1
            else:
                tally.ms[kind].append(1000 * (now() - due))
                if self.wants_summaries and not self.to_play:
                    self.summarising.append(asyncio.create_task(self.summarise(self.sealed, tally)))
                # Nobody moves before they have seen the hint or the new table.
                due = due if kind == "move" else max(due, now() - beat)
            due += beat


async def run(players, beat, seconds):
    tally = Tally()
    playing = [asyncio.create_task(player.play(beat, seconds, tally)) for player in players]
    await asyncio.wait(playing, timeout=seconds + _PATIENCE_SECONDS)
    for task in playing:
        if task.cancel():
            tally.errors["left behind"] += 1
        else:
            task.result()
    for player in players:
        while player.summarising:
            player.summarising.pop().cancel()
    return tally


async def watch_memory(server, seconds, samples):
    """The least that the largest worker holds in each tenth of the run: no search runs then."""
    for _ in range(10):
        readings = []
        for _ in range(10):
            await asyncio.sleep(seconds / 100)
            readings.append(list(map(harness.resident_mb, server.workers)))
        samples.append(max(map(min, zip(*readings, strict=True))))


async def measure(server, scripts, options):
    players = [
        Player(number, server.port, scripts, options.summaries) for number in range(options.players)
    ]
    for player in players:
        await player.sit_down()
    gc.disable()  # a pause here would be blamed on the server
    if options.ramp:
        await ramp(players, options.seconds)
        return
    memory, workers = [], server.workers
    before = seconds_used(workers)
    tally, _ = await asyncio.gather(
        run(players, 1, options.seconds), watch_memory(server, options.seconds, memory)
    )
    print(f"{len(players)} players, an action a second each, for {options.seconds} s\n{tally}")
    print("  largest worker, by tenths of the run:", *(f"{mb:.0f}" for mb in memory), "MB")
    used = zip(before, seconds_used(workers), strict=True)
    cores = [(late - early) / options.seconds for early, late in used]
    print("  busy cores: workers {:.2f}, these players {:.2f}, all else {:.2f}".format(*cores))


def seconds_used(workers):
    """By the workers, by this process, and by the rest of the machine, which spoils a run."""
    ours, machine = (
        (sum(map(harness.cpu_seconds, workers)), time.process_time()),
        psutil.cpu_times(),
    )
    return *ours, machine.user + machine.nice + machine.system + machine.softirq - sum(ours)


async def ramp(players, seconds):
    held = 0
    for rate in range(len(players), _RAMP_END, _RAMP_STEP):
        tally = await run(players, len(players) / rate, seconds)
        print(f"{rate} actions a second\n{tally}", flush=True)
        if not tally.holds:
            break
        held = rate
    print(f"Most held, with no error and 99% of moves under {LIMIT_MS} ms: {held} a second")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=60, help="of the run, or of each step")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--ramp", action="store_true", help="quicken the beat until it fails")
    parser.add_argument("--summaries", action=argparse.BooleanOptionalAction, default=True)
    options = parser.parse_args()
    scripts = harness.scripts(300)
    with harness.served(options.workers) as server:
        asyncio.run(measure(server, scripts, options))


if __name__ == "__main__":
    main()
