"""The puzzles' figures: `python -m tests.benchmarks.puzzles [PART ...]`. See docs/figures.md."""

import argparse
import json
import os
import tempfile
import time
from collections import Counter
from pathlib import Path

import solver
from game import parse_line, parse_position
from solver.coach.judgements import AS_GOOD
from solver.puzzles.miner import EFFORT, LEADS, lead_of
from solver.puzzles.puzzle import Option, Puzzle
from solver.puzzles.themes import EASY_LEVEL
from tests.benchmarks.tips import tips
from tests.hosted import Site, Visitor

OTHER_DICE = 2


def lead_again(fields):
    options = tuple(Option(parse_line(line), *rest) for line, *rest in fields["options"])
    puzzle = Puzzle(*parse_position(fields["cards"]), options, ())
    return lead_of(puzzle, 10 * EFFORT, OTHER_DICE)


def mining(options):
    options.file.write_text("")
    for draw in LEADS:
        asked = ("--count", options.count, "--draw", draw, "--jobs", 1, "--json")
        with tempfile.TemporaryDirectory() as folder:
            began = os.times().children_user
            output, _ = Site(folder).start("mine_puzzles", *asked).communicate()
        seconds, mined = (
            os.times().children_user - began,
            list(map(json.loads, output.splitlines())),
        )
        with options.file.open("a") as file:
            file.write(output)
        easy = sum(one["level"] == EASY_LEVEL for one in mined)
        print(f"Draw {draw}: {len(mined)} puzzles, {easy} easy, in {seconds:.0f} s of one core")
        print(" ", dict(Counter(one["theme"] for one in mined)), flush=True)


def truth(options):
    mined = list(map(json.loads, options.file.read_text().splitlines()))
    for draw, promised in LEADS.items():
        leads = [lead_again(one) for one in mined if one["draw"] == draw]
        kept, ahead = (sum(lead >= least for lead in leads) for least in (promised, AS_GOOD))
        print(
            f"Draw {draw}: of {len(leads)} judged again, {ahead} are still best and {kept} lead by "
            f"{100 * promised:.0f} points; the least lead is {100 * min(leads, default=0):.1f}"
        )


def first_visit(_options):
    with tempfile.TemporaryDirectory() as folder, Site(folder).serve() as server:
        began = time.perf_counter()
        assert 'id="puzzle"' in Visitor(server.port).get("/solitaire/puzzles").text
        print(f"The first visit to a new site's puzzles: {time.perf_counter() - began:.2f} s")


PARTS = {part.__name__: part for part in (mining, truth, first_visit, tips)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--count", type=int, default=120, help="in each draw")
    mined = Path(tempfile.gettempdir(), "mined-puzzles.jsonl")
    parser.add_argument("--file", type=Path, default=mined, help="from mining, for truth")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    solver.warm_up()
    for name in options.parts or PARTS:
        PARTS[name](options)


if __name__ == "__main__":
    main()
