"""Faults in the coach's reasons: `python -m tests.benchmarks.reasons`. See docs/figures.md."""

import argparse
import random
import time
from collections import Counter
from statistics import mean, quantiles

import solver
from game import Position
from game.seen import seen_in
from solver.coach import Aim
from solver.coach.drawbacks import drawback
from solver.coach.hint_words import hint_words
from solver.coach.reasons import reason_for_play
from tests.solver.coach.casual import VARIANTS
from tests.solver.coach.every_order import prove
from tests.solver.coach.hint_faults import faults_in, followed
from tests.solver.coach.samples import slips
from tests.tables import seeded_deal


def timed(times, function, *arguments):
    began = time.process_time()
    result = function(*arguments)
    times.append(1000 * (time.process_time() - began))
    return result


def measure(aim, games):
    hints, worse, times = Counter(), Counter(), {"a hint's words": [], "a drawback": []}
    for seed in range(games):
        options = list(VARIANTS.values())[seed % len(VARIANTS)]
        opening = Position.opening(seeded_deal(seed), options.draw, options.passes)
        game = followed(opening, aim)
        hints.update(faults_in(game), hints=len(game))
        for position, found in game[::10]:
            timed(times["a hint's words"], hint_words, position, seen_in(position), found.plan.play)
        for position, seen, played, better in slips(opening, random.Random(seed), aim):
            text = timed(times["a drawback"], drawback, position, seen, played, better).text
            worse["plays"] += 1
            worse["no reason"] += not (text and reason_for_play(position, seen, better).text)
            worse["denials proved"] += prove(text, position, seen, played).total()
    print(f"{aim.name}\n  Hints: {dict(hints)}\n  Worse plays: {dict(worse)}")
    for name, each in times.items():
        print(f"  {name}: {mean(each):.2f} ms, 99th percentile {quantiles(each, n=100)[-1]:.1f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="for each aim")
    games = parser.parse_args().games
    solver.warm_up()
    for aim in Aim:
        measure(aim, games)


if __name__ == "__main__":
    main()
