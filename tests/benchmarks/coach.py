"""The coach's figures, on fresh seeded deals. docs/coach.md gives the method.

python -m tests.benchmarks.coach [--seed N] [--shortest FILE] [PART ...]

Times are given on the wall clock and as the thread's CPU time, which a busy machine disturbs less.
"""

import argparse
import csv
import random
import time
from collections import Counter
from itertools import accumulate, cycle, islice
from pathlib import Path
from statistics import mean, stdev

import solver
from game import Position, count_moves, parse_deal, shuffled
from solitaire_site.common.limits import SOLVER_SECONDS
from solver import Verdict
from solver.coach import Grade, hint, winnable_deal
from solver.coach.review import Stage, review
from tests.solver.coach.casual import VARIANTS, casual_game, casual_line, casual_wins

SHARED_SHORTEST = Path(__file__).resolve().parents[3] / "shared/deals/shortest.tsv"
SECONDS = 0.9 * SOLVER_SECONDS  # what the site leaves a search that did not have to wait
REFERENCE_EFFORT = 8000


class Stopwatch:
    def __init__(self):
        self.wall, self.cpu = [], []

    def time(self, function, *arguments, **options):
        wall, cpu = time.perf_counter(), time.thread_time()
        result = function(*arguments, **options)
        self.cpu.append(1000 * (time.thread_time() - cpu))
        self.wall.append(1000 * (time.perf_counter() - wall))
        return result

    def __str__(self):
        def spread(times):
            times = sorted(times)
            return " / ".join(f"{times[int(at * (len(times) - 1))]:.1f}" for at in (0.5, 0.95, 1))

        return f"wall {spread(self.wall)} ms, CPU {spread(self.cpu)} ms"


def opening(deal, options):
    return Position.opening(deal, options.draw, options.passes)


def tables(count):
    return islice(cycle(VARIANTS.values()), count)


def hints(dice, _):
    """One position from anywhere in each of 1,000 games of the casual player."""
    watch, baseline, winnable, verdicts = Stopwatch(), Stopwatch(), Stopwatch(), Counter()
    for options in tables(1000):
        start = opening(shuffled(dice.randrange), options)
        line = casual_line(start, dice)
        position = dice.choice(list(accumulate(line[:-1], Position.play, initial=start)))
        verdict = watch.time(hint, position, seconds=SECONDS).verdict
        verdicts[verdict] += 1
        if verdict is Verdict.WINNABLE:
            winnable.wall.append(watch.wall[-1])
            winnable.cpu.append(watch.cpu[-1])
        baseline.time(solver.decide, position, seconds=SECONDS)
    print(f"Hint, 1,000 positions: {watch}")
    print(f"  the winnable ones alone: {winnable}")
    print(f"  baseline, the solver's first line of any length: {baseline}")
    print("  " + ", ".join(f"{verdict} {verdicts[verdict] / 1000:.1%}" for verdict in Verdict))


def follow_hints(position):
    """The line that hints alone play, or None if they stop short of a win."""
    line, plan = [], ()
    while not position.is_won and len(line) < 1000:
        found = hint(position, plan, seconds=SECONDS)
        if found.move is None:
            return None
        position, plan = position.play(found.move), found.plan[1:]
        line.append(found.move)
    return line if position.is_won else None


def report_following(name, cases):
    ratios = [
        count_moves(line) / min(shortest, count_moves(line))
        for position, shortest in cases
        if (line := follow_hints(position))
    ]
    print(
        f"Hints alone, {name}: won {len(ratios)} of {len(cases)}, longer by "
        f"{mean(ratios) - 1:.1%} on average and {max(ratios) - 1:.1%} at most"
    )


def following(dice, options):
    cases = []
    for table in tables(200):
        # Not `winnable_deal`, which would leave out the deals that are hard to solve.
        while not solver.decide(position := opening(shuffled(dice.randrange), table)).line:
            pass
        cases.append(
            (position, count_moves(solver.shortest(position, effort=REFERENCE_EFFORT).line))
        )
    report_following(f"against our solver at effort {REFERENCE_EFFORT:,}", cases)
    if options.shortest.exists():
        with options.shortest.open() as file:
            rows = [row for row in csv.DictReader(file, delimiter="\t") if row["line"]]
        cases = [(position_of(row), int(row["moves"])) for row in rows]
        report_following(f"against {options.shortest.name}", cases)


def position_of(row):
    passes = int(row["passes"]) if row["passes"] else None
    return Position.opening(parse_deal(row["deal"]), int(row["draw"]), passes)


def review_in_slices(game):
    found = review(game, seconds=0.1)
    while found.stage is not Stage.DONE:
        found = review(game, found, seconds=0.1)
    return found


def reviews(dice, _):
    watch, outcomes = Stopwatch(), Counter()
    for options in tables(300):
        game = casual_game(shuffled(dice.randrange), options, dice)
        found = watch.time(review_in_slices, game)
        if found.trial:
            outcomes[f"lost by a move: {found.trial.blame}"] += 1
        elif not found.point.is_exact:
            outcomes["not sure"] += 1
        elif found.point.last_winnable < 0:
            outcomes["never winnable"] += 1
        else:
            outcomes["won" if game.position.is_won else "given up while winnable"] += 1
    print(f"Review, 300 games: {watch}")
    for outcome, count in sorted(outcomes.items()):
        print(f"  {count:3} {outcome}")


def deals(dice, _):
    """Times for 100 deals of each grade, and how a second player fares in 10 games of each."""
    for name, options in VARIANTS.items():
        shares = []
        for wanted in (None, *Grade):
            watch = Stopwatch()
            found = [
                watch.time(winnable_deal, dice.randrange, options.draw, options.passes, wanted)
                for _ in range(100)
            ]
            if wanted:
                wins = [mean(casual_wins(d, options, dice) for _ in range(10)) for d, _ in found]
                shares.append(mean(wins))
                note = f"the casual player wins {mean(wins):.1%} ± {1.96 * stdev(wins) / 10:.1%}"
            else:
                mix = Counter(grade for _, grade in found)
                note = ", ".join(f"{mix[grade]} {grade}" for grade in Grade)
            print(f"Winnable deal, {name}, {wanted or 'any'}: {watch}; {note}")
        print(f"  the same order: {'yes' if shares[0] > shares[1] > shares[2] else 'NO'}")


PARTS = {part.__name__: part for part in (hints, following, reviews, deals)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--shortest", type=Path, default=SHARED_SHORTEST, help="a peer's lines")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    solver.warm_up()
    print("Times are the median / the 95th percentile / the longest.")
    for name in options.parts or PARTS:
        PARTS[name](random.Random(f"{name} {options.seed}"), options)


if __name__ == "__main__":
    main()
