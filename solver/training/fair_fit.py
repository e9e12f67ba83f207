"""Fit the networks of solver/fair/weights.npz: `python -m solver.training.fair_fit`.

A network starts from random weights, or from those of an earlier course. It plays seeded shuffles
of its own with a small search, and learns by TD(λ) to predict how the games end.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from solver.fair import weights as stored
from solver.fair.aim import Aim
from solver.fair.kernel.features import FEATURES
from solver.fair.kernel.lanes import WIDTH
from solver.fair.kernel.network import WEIGHT_ROWS
from solver.fair.kernel.search import MOST_NODES, NODE, WORKSPACE
from solver.fair.kernel.state import Array
from solver.fair.searcher import quick_margin
from solver.training.fair_courses import COURSES, Course, network_of
from solver.training.fair_games import LESSON, self_play
from solver.training.fair_gradient import adam_step, add_gradient
from solver.training.fair_rivals import MOST_RIVALS, RIVALS, play_rivals

ROUND = 256  # games between two spells of learning
MEMORY = 4_000_000  # lessons; with far fewer, the network learns the luck of single games
REUSE = 2  # how often a lesson is studied, on average
SETS, SET_REUSE = 300_000, 3  # the same, for sets of rivals
STRESS = 150.0  # the weight of an error between rivals
# The games are played by a running mean of the weights. That is less noisy, and a search that
# takes the best of noisy values learns to expect too much.
SMOOTHING = 0.08
REPORTS = 20


def random_weights(dice: np.random.Generator) -> Array:
    weights = dice.normal(0, 0.1, (WEIGHT_ROWS, WIDTH))
    weights[:FEATURES] *= 0.2
    return stored.aligned(weights.astype(np.float32))


def earlier_weights(name: str, output: Path) -> Array:
    """Those in the output, or else the stored ones."""
    is_there = output.exists() and name in np.load(output)
    return stored.read(output if is_there else stored.FILE, name)


def fit(course: Course, start: Array | None) -> Iterator[tuple[str, Array]]:
    """Yields a line of progress and the weights so far, from time to time."""
    dice = np.random.default_rng(course.seed)
    weights = random_weights(dice) if start is None else stored.aligned(start)
    playing, transposed = stored.aligned(weights), stored.aligned(weights)
    gradient, momentum = (stored.aligned(np.zeros_like(weights)) for _ in range(2))
    flat = [array.reshape(-1) for array in (weights, gradient, momentum, np.ones_like(weights))]
    works, nodes = stored.aligned_zeros(MOST_RIVALS, WORKSPACE), np.zeros(MOST_NODES, NODE)
    works["setting"]["counts_cards"] = course.aim is Aim.CARDS
    lessons, sets = np.zeros(MEMORY, LESSON), np.zeros(SETS, RIVALS)
    player = works, nodes, playing, np.resize(course.tables, (ROUND, 2))
    rounds, margin = max(1, course.games // ROUND), quick_margin(course.tables[0][1])
    written = compared = 0
    sums = np.zeros((3, 2))  # of results, errors and errors between rivals, each with its count
    for number in range(1, rounds + 1):
        before, seed = written, int(dice.integers(2**60))
        written, result = self_play(*player, seed, margin, course.trace, lessons, written)
        sums[0] += result, ROUND
        batches, share = REUSE * (written - before) // course.batch, 0
        if course.depth:
            before, seed = compared, int(dice.integers(2**60))
            compared = play_rivals(*player, seed, margin, course.depth, sets, compared)
            share = SET_REUSE * (compared - before) // batches
        for chosen in dice.integers(min(written, MEMORY), size=(batches, course.batch)):
            rivals = sets.take(dice.integers(min(compared, SETS), size=share) if share else [])
            batch = lessons.take(chosen), rivals, STRESS, course.real_share
            sums[1:, 0] += add_gradient(works, weights, transposed, gradient, *batch)
            sums[1:, 1] += course.batch, share
            adam_step(*flat, course.rate * (1.01 - number / rounds), course.decay)
        playing += SMOOTHING * (weights - playing)
        if number % max(1, rounds // REPORTS) == 0 or number == rounds:
            yield _progress(number * ROUND, sums), playing
            sums[:] = 0


def _progress(games: int, sums: Array) -> str:
    result, error, in_sets = sums[:, 0] / np.maximum(sums[:, 1], 1)
    words = f"{games} games in {time.process_time():.0f} s, result {result:.1%}"
    words += f", error {error**0.5:.4f}"
    return words + (f", between rivals {in_sets**0.5:.4f}" if in_sets else "")


def save(path: Path, network: str, weights: Array) -> None:
    networks = dict(np.load(path)) if path.exists() else {}
    networks[network] = np.round(weights / stored.STEP).astype(np.int16)
    np.savez_compressed(path, **networks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--course", choices=COURSES, action="append", help="by default, all")
    parser.add_argument("--games", type=int, help="by default, as many as for the stored weights")
    parser.add_argument("--output", type=Path, default=stored.FILE, help="an .npz file")
    options = parser.parse_args()
    for name in options.course or COURSES:
        course = COURSES[name]._replace(games=options.games or COURSES[name].games)
        start = earlier_weights(course.start, options.output) if course.start else None
        for progress, weights in fit(course, start):
            print(f"{name}: {progress}", flush=True)
            save(options.output, network_of(name), weights)


if __name__ == "__main__":
    main()
