"""What one visitor who floods the dearest requests costs the other players, on a real server.

python -m tests.benchmarks.flood [--seconds N] [--workers N] [NAME…]

Eight players move, while one address sends one kind of request on 48 connections without pause.
Each flood has an address of its own, so it starts with its whole ration.
"""

import argparse
import asyncio
import random
import re
import sys
import time
from collections import Counter
from datetime import timedelta
from itertools import count, cycle
from statistics import median
from urllib.parse import quote_plus

from game import format_deal
from solitaire_site.common import clock, limits
from solitaire_site.daily.dates import FIRST_DAY, number_of
from tests.benchmarks.coach_load import MOVE, MOVERS, Line, keep_moving, prepare
from tests.benchmarks.serving import harness
from tests.benchmarks.serving.harness import percentile
from tests.site.sharing.long_games import DEAL, wandering_line

CONNECTIONS = 48
ORDINARY = "ordinary moves"
_TOKEN = "a" * 32
_LINKS = 40  # more than a worker's caches hold


async def played(line, sealed, moves):
    for start in range(0, len(moves), limits.ACTIONS_IN_A_BATCH):
        batch = " ".join(moves[start : start + limits.ACTIONS_IN_A_BATCH])
        sealed, attributes = (await line.ask(MOVE, sealed, batch)).table()
    return sealed, attributes


async def floods(port, midway, over):
    """By name, the requests to send in turn, as arguments of `harness.request`."""
    line, moves = Line(port), wandering_line(limits.ACTIONS_IN_A_GAME - 1)
    sealed, _ = (await line.ask(f"/solitaire/deal/{format_deal(DEAL)}")).table()
    sealed, _ = await played(line, sealed, moves[:-_LINKS])
    links = []
    for move in moves[-_LINKS:]:
        sealed, _ = await played(line, sealed, [move])
        ended, attributes = await played(line, sealed, ["give-up", "link:replay"])
        links.append(re.search(r'data-replay="http://[^/]+([^"]+)"', attributes)[1])

    def batches(action):
        return [(MOVE, game, f"{action} " * 100) for game, _ in midway]

    junk = "".join(f"{card},{card}\n" for card in DEAL) * 30
    guess = f"-&csrfmiddlewaretoken={_TOKEN}&password=guess&login="
    password = quote_plus("red queen on black king")
    return {
        ORDINARY: [(MOVE, *one) for one in midway],
        "100 moves a batch": [(MOVE, midway[0][0], "pause resume " * 50)],
        "moves in the longest game": [(MOVE, sealed, "undo")],
        "its replay link": [(MOVE, ended, "link:replay " * 100)],
        "its replay page": [(f"{link}?step=9950",) for link in links],
        "its frames": [(f"{link}/frames/199",) for link in links],
        "its review": [("/solitaire/review", ended)],
        "its practice": [("/solitaire/practice", f"{ended}&step=9990")],
        "its rank": [("/solitaire/leaderboard/result", ended)],
        "hints": batches("hint"),
        "odds": batches("ask:odds"),
        "checks": batches("check"),
        "rewinds": batches("rewind"),
        "solutions": [("/solitaire/solution", game) for game in over],
        "fair results": [("/solitaire/fair-result", game) for game in over],
        "winnable deals": [("/solitaire/winnable?draw=3&rules=classic&grade=easy",)],
        "spare deals": [(f"/solitaire/offline/deals?draw={draw}",) for draw in (1, 3)],
        "positions": [(f"/solitaire/position?v=1&cards=kpat:{n + 1}",) for n in range(50)],
        "pasted deals": [(f"/solitaire/new/pasted?cards={quote_plus(junk)}",)],
        "previews": [(f"/solitaire/{clock.now().date()}/preview.png",)],
        "sign-ins": [("/accounts/login/", f"{guess}name{number}") for number in range(50)],
        "sign-ups": [
            (
                "/accounts/signup/",
                f"{guess}&username=n{n}&password1={password}&password2={password}",
            )
            for n in range(50)
        ],
        # These come last, because the work that they start goes on in the background.
        "unseeded dates": [
            (f"/solitaire/{FIRST_DAY + timedelta(days)}",)
            for days in range(number_of(clock.now().date()))
        ],
        "puzzle searches": [("/solitaire/puzzles/near?page=9999",)],
    }


async def keep_flooding(port, requests, visitor, until, statuses):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        while time.monotonic() < until:
            asked = harness.request(*next(requests), visitor=visitor)
            writer.write(asked.replace(b"zone=UTC", f"zone=UTC; csrftoken={_TOKEN}".encode(), 1))
            head = await reader.readuntil(b"\r\n\r\n")
            await reader.readexactly(harness.body_length(head))
            statuses[int(head[9:12])] += 1
    finally:
        writer.close()


async def measure(port, options):
    dice, visitors, usual, worst = random.Random(1), count(65535, -1), None, 0
    midway, over = await prepare(port, dice)
    movers = [Line(port) for _ in range(MOVERS)]
    for name, requests in (await floods(port, midway, over)).items():
        if options.names and name not in (ORDINARY, *options.names):
            continue
        times, statuses, requests, visitor = [], Counter(), cycle(requests), next(visitors)
        until = time.monotonic() + options.seconds
        flood = asyncio.gather(
            *(keep_flooding(port, requests, visitor, until, statuses) for _ in range(CONNECTIONS))
        )
        await asyncio.gather(*(keep_moving(line, midway, dice, until, times) for line in movers))
        # What is left of this flood must not be blamed on the next.
        while not flood.done():
            soon = time.monotonic() + 0.5
            await asyncio.gather(*(keep_moving(line, midway, dice, soon, []) for line in movers))
        await flood
        usual = usual or median(times)
        worst = max(worst, median(times) / usual)
        print(
            f"{name:26} median {median(times):5.1f} ms ({median(times) / usual:.2f} times), 95th "
            f"percentile {percentile(times, 0.95):5.1f} ms; the flood got {dict(statuses)}",
            flush=True,
        )
    return worst


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="default: every flood")
    parser.add_argument("--seconds", type=int, default=10)
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    with harness.served(options.workers) as server:
        worst = asyncio.run(measure(server.port, options))
    print(f"At worst, the median move takes {worst:.2f} times as long as in a flood of moves.")
    sys.exit(worst > 2)


if __name__ == "__main__":
    main()
