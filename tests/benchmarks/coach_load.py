"""What a swamped coach costs the other players, on a real server.

python -m tests.benchmarks.coach_load [--askers N] [--rounds N] [--workers N]

A few players move, while by turns nobody asks the coach and a crowd asks without pause, for hints
and for reviews. Every request of the crowd has a new address, so only the queue holds it back.
"""

import argparse
import asyncio
import gc
import html
import random
import re
import time
from collections import defaultdict
from itertools import count
from statistics import median
from urllib.parse import quote_plus

from game import format_deal, shuffled
from solitaire_site.play.options import options_query
from tests.benchmarks.coach import tables
from tests.benchmarks.serving import harness
from tests.benchmarks.serving.harness import Reply, percentile, request
from tests.solver.coach.casual import casual_game

MOVE = "/solitaire/move"
MOVERS, MOVE_EVERY = 8, 0.16  # seconds
ROUND_SECONDS, ARRIVAL_SECONDS = 3, 0.3
_addresses = count()


class Line:
    """One connection."""

    def __init__(self, port):
        self.port, self.streams = port, None

    async def ask(self, *what):
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        began = time.perf_counter()
        writer.write(request(*what, visitor=next(_addresses) % 65536))
        head = await reader.readuntil(b"\r\n\r\n")
        reply = Reply(head, await reader.readexactly(harness.body_length(head)))
        self.ms = 1000 * (time.perf_counter() - began)
        return reply


async def prepare(port, dice):
    """Sealed games in mid-play, each with a move to make, and the same games at their end."""
    line, midway, over = Line(port), [], []
    for options in tables(60):
        game = casual_game(shuffled(dice.randrange), options, dice)
        page = f"/solitaire/deal/{format_deal(game.deal)}{options_query(options)}"
        sealed, _ = (await line.ask(page)).table()
        halfway = dice.randrange(game.depth)
        for depth, move in enumerate((*game.line, "give-up", "study:review")):
            if depth == halfway:
                midway.append((sealed, move))
            sealed, _ = (await line.ask(MOVE, sealed, move)).table()
        over.append(sealed)
    return midway, over


async def keep_moving(line, midway, dice, until, times):
    while time.monotonic() < until:
        await asyncio.sleep(dice.expovariate(1 / MOVE_EVERY))
        reply = await line.ask(MOVE, *dice.choice(midway))
        assert reply.status == 200
        if time.monotonic() < until:
            times.append(line.ms)


async def pause(dice):
    """About a second, but never in step with the others."""
    await asyncio.sleep(dice.uniform(0.5, 1.5))


async def keep_hinting(line, midway, dice, until, times):
    await asyncio.sleep(dice.random() * ARRIVAL_SECONDS)
    while time.monotonic() < until:
        _, attributes = (await line.ask(MOVE, dice.choice(midway)[0], "hint")).table()
        is_busy = "coach is busy" in attributes
        times["busy answers" if is_busy else "hints"].append(line.ms)
        if is_busy:
            await pause(dice)


async def keep_reviewing(line, over, dice, until, times):
    sealed, findings = dice.choice(over), ""
    while time.monotonic() < until:
        reply = await line.ask("/solitaire/review", f"{sealed}&findings={quote_plus(findings)}")
        times["review slices" if reply.status == 200 else "busy answers"].append(line.ms)
        if reply.status != 200:
            assert reply.status == 503, reply.head
            await pause(dice)
        elif "<progress" in (page := reply.content.decode()):
            findings = html.unescape(re.search(r'name="findings" value="([^"]+)"', page)[1])
        else:
            sealed, findings = dice.choice(over), ""


async def measure(port, options):
    dice, times = random.Random(1), defaultdict(list)
    midway, over = await prepare(port, dice)
    movers = [Line(port) for _ in range(MOVERS)]
    askers = [Line(port) for _ in range(options.askers)]
    reviewers = options.askers // 8
    gc.disable()  # a pause here would be blamed on the server
    for is_swamped in (False, True) * options.rounds:
        until = time.monotonic() + ROUND_SECONDS
        moves = times["moves, coach swamped" if is_swamped else "moves, coach idle"]
        work = [keep_moving(line, midway, dice, until, moves) for line in movers]
        if is_swamped:
            work += [keep_reviewing(line, over, dice, until, times) for line in askers[:reviewers]]
            work += [keep_hinting(line, midway, dice, until, times) for line in askers[reviewers:]]
        await asyncio.gather(*work)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--askers", type=int, default=32)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    with harness.served(options.workers) as server:
        times = asyncio.run(measure(server.port, options))
    for name, values in times.items():
        print(
            f"{len(values):6,} {name}: median {median(values):.1f} ms, 95th percentile "
            f"{percentile(values, 0.95):.1f} ms, slowest {max(values):.0f} ms"
        )
    usual, swamped = times["moves, coach idle"], times["moves, coach swamped"]
    print(
        f"Moves take {median(swamped) / median(usual):.2f} times as long at the median, and "
        f"{percentile(swamped, 0.95) / percentile(usual, 0.95):.2f} at the 95th percentile."
    )


if __name__ == "__main__":
    main()
