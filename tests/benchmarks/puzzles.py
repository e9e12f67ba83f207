"""The puzzles' figures: `python -m tests.benchmarks.puzzles [PART ...]`. See docs/figures.md."""

import argparse
import json
import os
import random
import tempfile
import time
from collections import Counter, defaultdict
from functools import partial
from itertools import permutations
from pathlib import Path
from statistics import mean

import solver
from game import FOUNDATION, Position, parse_line, parse_position, shuffled
from game.cards import KING
from solitaire_site.common.jobs import results_of
from solver import fair
from solver.coach.judgements import AS_GOOD
from solver.coach.plays import covering_cards, draws_to_reach
from solver.fair.next_play import intend
from solver.puzzles.miner import EFFORT, LEADS, lead_of
from solver.puzzles.puzzle import Option, Puzzle
from solver.puzzles.themes import EASY_LEVEL
from tests.hosted import Site, Visitor
from tests.solver.variants import OF_DAILIES

OTHER_DICE = 2
TIP_EFFORT = 0.2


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


def tips_that_favour(position, seen, good, bad):
    """Help's tips that prefer the play `good` to `bad`."""
    covering, reach = covering_cards(position), draws_to_reach(position, seen)
    card, other = good[-1].card, bad[-1].card
    if not card or not other or any(move.card for move in good[:-1] + bad[:-1]):
        return
    is_rival = card != other and good[-1].target == bad[-1].target != FOUNDATION
    if card in covering and other not in covering:
        yield "turn a card, rather than play one that turns none"
    if is_rival and card in covering and covering[card] > covering.get(other, KING):
        yield "of two for one place, dig the deeper column"
    if is_rival and card in covering and other in reach:
        yield "of two for one place, the column's before the waste's"
    if card.rank <= 2 < other.rank and good[-1].target == FOUNDATION:
        yield f"raise an Ace or a 2 from the {'waste' if card in reach else 'columns'} first"
    if bad[-1].target == FOUNDATION and other.rank > 2 and card == other and good[-1].target:
        yield "build with a higher card, rather than raise it"
    if is_rival and card.rank == KING and not {card, other} & covering.keys():
        waiting = [queen for queen in covering if queen.rank == KING - 1]
        if any(q.can_lie_on(card) for q in waiting) and not any(
            q.can_lie_on(other) for q in waiting
        ):
            yield "the King that a waiting Queen needs"
    if card in reach and other in reach and "redeal" not in good and len(good) > len(bad):
        yield "of two in the stock, the later first"


def gains_in_a_game(table, seed):
    position, seen, gains = (
        Position.opening(shuffled(random.Random(seed).randrange), *table),
        set(),
        [],
    )
    while (knowledge := fair.Knowledge.of(position, seen)).unseen:
        if None in knowledge.stock and not position.passes:
            line = intend(
                knowledge.filled_with(knowledge.unseen), set(knowledge.unseen), 0, 0.05
            ).line
        else:
            found = fair.choices(knowledge, effort=TIP_EFFORT)
            line = found[0].line if found and found[0].chance > 0.05 else ()
            for good, bad in permutations(found, 2):
                tips = tips_that_favour(position, seen, good.line, bad.line)
                gains += [(tip, good.chance - bad.chance) for tip in tips]
        if not line:
            break
        for move in line:
            position = position.play(move)
            seen.update(position.waste[-position.draw :])
    return gains


def tips(_options):
    for table in OF_DAILIES:
        gains = defaultdict(list)
        with results_of(partial(gains_in_a_game, table), range(100), 2, is_quick=False) as games:
            for tip, gain in (pair for game in games for pair in game):
                gains[tip].append(gain)
        print(f"Draw {table[0]}, passes {table[1]}: points gained, and how often better or worse")
        for tip, found in sorted(gains.items()):
            better, worse = (mean(sign * gain > AS_GOOD for gain in found) for sign in (1, -1))
            print(
                f"  {tip:56} {100 * mean(found):+5.1f} {better:4.0%} {worse:4.0%} of {len(found)}"
            )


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
