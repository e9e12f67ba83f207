"""The solver beside its peers: `python -m tests.benchmarks.solver [PART ...]`.

A peer is a command that works like `solve --json`: it is given --draw, --passes, --shortest and
--seconds, reads deals, and prints a "verdict", "ms" and perhaps "moves" for each. Without one,
the times stored in the deals files are used.
"""

import argparse
import json
import math
import os
import random
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import solver
from game import Position, count_moves, format_deal, format_position, shuffled
from solver.beam_search import NO_WIN
from solver.exact import minimal_line
from solver.kernel_input import pack
from solver.limits import Limits
from tests.solver.reference import FOLDER, opening_of, rows_of, table_of
from tests.solver.variants import OF_DAILIES

CAP_SECONDS = 1
CAP_POSITIONS = 3_000_000  # more than a second's worth; a later answer counts as none
TOO_LONG = 1.08
PUBLISHED_SHARE = 0.8195
MANAGE = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]


def show(work, ours, peer=""):
    print(f"{work:<52}{ours:<48}{peer}", flush=True)


def name_of(table):
    return f"draw {table[0]}" + (f", {table[1]} passes" if table[1] else "")


def fresh_deals(options, number):
    chance = random.Random(options.seed)
    return [format_deal(shuffled(chance.randrange)) for _ in range(number)]


def rows_for(options, file, table):
    if options.fresh:
        deals = fresh_deals(options, 1000 if file == "verdicts.tsv" else 60)
        return [{"deal": deal, "draw": table[0], "passes": table[1]} for deal in deals]
    return [row for row in rows_of(options.deals / file) if table_of(row) == table]


def timed(search, position, clock=time.thread_time, **limits):
    """In processor time, so that other work on the machine hardly counts."""
    start = clock()
    answer = search(position, **limits)
    ms = (clock() - start) * 1000
    return {"verdict": answer.verdict, "moves": count_moves(answer.line), "ms": ms}


def peers_answers(command, rows, table, *flags):
    """What the peer says, and where that comes from. Nothing, if there is no peer."""
    if not command:
        stored = [row for row in rows if "peer_ms" in row]
        return [row | {"ms": float(row["peer_ms"])} for row in stored], "stored"
    passes = ["--passes", str(table[1])] if table[1] else []
    output = subprocess.run(
        [*shlex.split(command), "--draw", str(table[0]), *passes, *flags],
        input="".join(row["deal"] + "\n" for row in rows),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout
    return list(map(json.loads, output.splitlines())), "this run"


def at_the_cap(answers):
    cap = CAP_SECONDS * 1000
    decided = sum(answer["verdict"] != "unknown" and answer["ms"] <= cap for answer in answers)
    times = [min(answer["ms"], cap) for answer in answers]
    median = statistics.median(times)
    return f"{decided / len(answers):.1%}, {sum(times) / 1000:.1f} s in all, median {median:.2f} ms"


def verdicts(options):
    for table in OF_DAILIES:
        rows = rows_for(options, "verdicts.tsv", (table[0], None))
        positions = [opening_of(row)._replace(passes=table[1]) for row in rows]
        ours = [timed(solver.decide, position, budget=CAP_POSITIONS) for position in positions]
        work = f"decided within {CAP_SECONDS} s, {name_of(table)}"
        theirs, source = [], ""
        if not table[1]:
            theirs, source = peers_answers(options.peer, rows, table, "--seconds", str(CAP_SECONDS))
        show(work, at_the_cap(ours), f"{at_the_cap(theirs)} ({source})" if theirs else "")
        if theirs:
            pairs = [{a["verdict"], b["verdict"]} for a, b in zip(ours, theirs, strict=True)]
            show("  disagreements", str(pairs.count({"winnable", "unwinnable"})))


def shortest(options):
    for table in OF_DAILIES:
        rows = rows_for(options, "shortest.tsv", table)
        ours = [timed(solver.shortest, opening_of(row)) for row in rows]
        theirs, source = peers_answers(options.shortest_peer, rows, table, "--shortest")
        if not theirs:
            theirs = [timed(solver.shortest, opening_of(row), effort=40_000) for row in rows]
            source = "ten times the effort"
        pairs = [(a, b) for a, b in zip(ours, theirs, strict=True) if b.get("moves")]
        lined = [(a, b) for a, b in pairs if a["moves"]]
        ratio = sum(a["moves"] for a, _ in lined) / sum(int(b["moves"]) for _, b in lined)
        ms, peer_ms = (statistics.mean(pair[side]["ms"] for pair in pairs) for side in (0, 1))
        show(
            f"length of the short line, {name_of(table)}",
            f"{ratio:.4f} on {len(lined)} of {len(pairs)} deals, {ms:.0f} ms",
            f"1.0000, {peer_ms:.0f} ms ({source})",
        )
        lines = sum(bool(answer["moves"]) for answer in ours)
        unknown = sum(answer["verdict"] == "unknown" for answer in ours)
        show(f"  of all {len(rows)} deals", f"{lines} lines, {unknown} unknown")


def winnable_openings(options, number):
    """Fresh shuffles, a third on each table."""
    chance, openings = random.Random(options.seed), []
    while len(openings) < number:
        position = Position.opening(shuffled(chance.randrange), *OF_DAILIES[len(openings) % 3])
        if solver.verdict_of(position) == "winnable":
            openings.append(position)
    return openings


def worst(options):
    """The exact search proves that no line is much shorter. Where it cannot, more effort tries."""
    positions, proved, excesses = winnable_openings(options, 2000), 0, []
    ours = [timed(solver.shortest, position) for position in positions]
    show("short lines of 2,000 deals", f"mean {statistics.mean(a['ms'] for a in ours):.0f} ms")
    for position, answer in zip(positions, ours, strict=True):
        much_shorter = NO_WIN._replace(moves=math.ceil(answer["moves"] / TOO_LONG))
        found = minimal_line.shortest_below(pack(position), much_shorter, Limits())
        proved += found is much_shorter
        if found is not much_shorter:
            best = (
                found.moves if found else timed(solver.shortest, position, effort=40_000)["moves"]
            )
            excesses.append(answer["moves"] / best)
            if excesses[-1] > TOO_LONG:
                show(
                    f"  {answer['moves']} for {best}", format_position(position).replace("\n", "/")
                )
    show("  proved within 8% of the shortest possible", str(proved))
    show("  the others, against the best found", f"{max(excesses, default=1):.3f} at worst")


def minimal(options):
    minimal_line.warm_up()
    for table in OF_DAILIES:
        rows = [row for row in rows_for(options, "shortest.tsv", table) if row.get("moves", True)]
        start, answers, ms = time.thread_time(), [], []
        for row in rows:
            answers.append(solver.minimal(opening_of(row)))
            ms.append((time.thread_time() - start) * 1000 - sum(ms))
        both = [
            (r, a, t)
            for r, a, t in zip(rows, answers, ms, strict=True)
            if r.get("peer_result") == "minimal"
        ]
        peers_ms = sum(float(row.get("peer_ms", 0)) for row in rows)
        show(
            f"lines proved minimal, {name_of(table)}",
            f"{sum(a.is_minimal for a in answers)} of {len(rows)}, {sum(ms) / 1000:.0f} s",
            f"{len(both)}, {peers_ms / 1000:.0f} s (stored)",
        )
        show(
            "  of those that the peer proves",
            f"{sum(a.is_minimal for _, a, _ in both)}, {sum(t for *_, t in both) / 1000:.0f} s",
        )
        for row, answer, _ in both:
            if count_moves(answer.line) != int(row["moves"]):
                show(f"  {count_moves(answer.line)} for its {row['moves']}", row["deal"])


def efforts(options):
    rows = [row for table in OF_DAILIES for row in rows_for(options, "shortest.tsv", table)]
    positions = [p for p in map(opening_of, rows) if solver.verdict_of(p) == "winnable"]
    least = None
    for effort in (8000, 4000, 500, 64, 4):
        answers = [timed(solver.shortest, position, effort=effort) for position in positions]
        moves = sum(answer["moves"] for answer in answers)
        least = least or moves
        ms = statistics.median(answer["ms"] for answer in answers)
        show(f"effort {effort}", f"length {moves / least:.3f}, median {ms:.1f} ms")


def share(options):
    rows = [{"deal": deal, "draw": 3} for deal in fresh_deals(options, 5000)]
    found = [solver.verdict_of(opening_of(row), budget=500_000) for row in rows]
    won, unknown = (found.count(verdict) / len(rows) for verdict in ("winnable", "unknown"))
    error = 1.96 * math.sqrt(PUBLISHED_SHARE * (1 - PUBLISHED_SHARE) / len(rows))
    ours = f"{won:.2%} ± {error:.2%}, {unknown:.2%} unknown"
    show("winnable share of 5,000 shuffles, draw 3", ours, f"{PUBLISHED_SHARE:.2%} (published)")


def deadline(options):
    positions = [opening_of({"deal": deal, "draw": 3}) for deal in fresh_deals(options, 400)]
    hard = [p for p in positions if solver.verdict_of(p, budget=200_000) == "unknown"]
    overruns = [
        timed(solver.shortest, position, time.perf_counter, effort=200_000, seconds=seconds)["ms"]
        - 1000 * seconds
        for position in hard[:3] + positions[:2]
        for seconds in (0.01, 0.1, 0.5, 2)
    ]
    show("worst overrun of a deadline", f"{max(overruns):.0f} ms")


def daily(options):
    chance, waits = random.Random(options.seed), []
    for _ in range(365):
        start = time.thread_time()
        while solver.qualify(shuffled(chance.randrange)) is None:
            pass
        waits.append(time.thread_time() - start)
    show("365 daily deals, one thread", f"{sum(waits):.0f} s, the slowest day {max(waits):.2f} s")


def wall_seconds(command, **environment):
    start = time.perf_counter()
    subprocess.run(command, env=os.environ | environment, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def seeding(_options):
    with tempfile.TemporaryDirectory() as folder:
        command = [*MANAGE, "seed_daily", "--days", "365", "--jobs", "2", "--json"]
        seconds = wall_seconds(command, SOLITAIRE_DATA_DIR=folder, DATABASE_URL="")
    show("seed_daily --days 365 --jobs 2", f"{seconds:.0f} s")


def jobs(options):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "deals.txt"
        file.write_text("\n".join(fresh_deals(options, 10_000)))
        command = [*MANAGE, "solve", str(file), "--draw", "3", "--passes", "3", "--json", "--jobs"]
        one, two = (wall_seconds([*command, number]) for number in "12")
    ours = f"{one / two:.2f} times one job ({two:.1f} s, {one:.1f} s)"
    show("solve --jobs 2, 10,000 deals, with start-up", ours)


def start(_options):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", "import solver; solver.warm_up()"]
        cold, warm = (wall_seconds(command, NUMBA_CACHE_DIR=folder) for _ in range(2))
    show("import and warm_up", f"{cold:.0f} s compiling, {warm:.1f} s from the cache")


PARTS = (verdicts, shortest, worst, minimal, efforts, share, deadline, daily, seeding, jobs, start)


def main():
    parts = {part.__name__: part for part in PARTS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--deals", type=Path, help="a folder with verdicts.tsv and shortest.tsv")
    parser.add_argument("--fresh", action="store_true", help="use new shuffles instead")
    parser.add_argument("--seed", default="fresh", help="of the new shuffles")
    parser.add_argument("--peer", metavar="COMMAND", help="for verdicts")
    parser.add_argument("--shortest-peer", metavar="COMMAND", help="for short lines")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    if options.deals and not options.deals.is_dir():
        parser.error(f"there is no folder {options.deals}")
    options.deals = options.deals or FOLDER
    options.fresh = options.fresh or not options.deals.is_dir()
    print("Deals:", "fresh shuffles" if options.fresh else options.deals)
    solver.warm_up()
    show("Work", "This solver", "Peer")
    for name in options.parts or parts:
        parts[name](options)


if __name__ == "__main__":
    main()
