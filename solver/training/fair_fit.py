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
from solver.training.fair_courses import COURSES, Course
from solver.training.fair_games import LESSON, self_play
from solver.training.fair_gradient import adam_step, add_gradient

ROUND = 256  # games between two spells of learning
MEMORY = 4_000_000  # lessons; with far fewer, the network learns the luck of single games
REUSE = 2  # how often a lesson is studied, on average
DECAY = 0.03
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
    works, nodes = stored.aligned(np.zeros(1, WORKSPACE)), np.zeros(MOST_NODES, NODE)
    lessons, tables = np.zeros(MEMORY, LESSON), np.resize(course.tables, (ROUND, 2))
    works["setting"]["counts_cards"] = course.aim is Aim.CARDS
    rounds, margin = max(1, course.games // ROUND), quick_margin(course.tables[0][1])
    written = played = results = studied = squares = 0
    for number in range(1, rounds + 1):
        before, seed = written, int(dice.integers(2**60))
        written, result = self_play(works, nodes, playing, tables, seed, margin, lessons, written)
        played, results = played + ROUND, results + result
        batches = REUSE * (written - before) // course.batch
        for chosen in dice.integers(min(written, MEMORY), size=(batches, course.batch)):
            squares += add_gradient(works, weights, transposed, gradient, lessons.take(chosen))
            adam_step(*flat, course.rate * (1.01 - number / rounds), DECAY)
            studied += course.batch
        playing += SMOOTHING * (weights - playing)
        if number % max(1, rounds // REPORTS) == 0 or number == rounds:
            progress = f"{number * ROUND} games in {time.process_time():.0f} s"
            error = (squares / studied) ** 0.5
            yield f"{progress}, result {results / played:.1%}, error {error:.4f}", playing
            played = results = studied = squares = 0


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
            save(options.output, name, weights)


if __name__ == "__main__":
    main()
