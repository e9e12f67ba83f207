"""Fit a network of solver/fair/weights.npz: `python -m solver.training.fair_fit NETWORK`.

The network starts from random weights. It plays seeded shuffles of its own with a small search,
and learns by TD(λ) to predict how the games end.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from solver.fair import weights as stored
from solver.fair.kernel.features import FEATURES
from solver.fair.kernel.lanes import WIDTH
from solver.fair.kernel.network import WEIGHT_ROWS
from solver.fair.kernel.search import MOST_NODES, NODE, WORKSPACE
from solver.fair.kernel.state import UNLIMITED, Array
from solver.training.fair_games import LESSON, self_play
from solver.training.fair_gradient import adam_step, add_gradient


class Course(NamedTuple):
    tables: list[tuple[int, int]]  # the draw and the redeals of its games, in turn
    games: int
    margin: float  # of its searches


COURSES = {
    stored.DRAW_1: Course([(1, UNLIMITED)], 400_000, 0.1),
    stored.DRAW_3: Course([(3, UNLIMITED)], 1_700_000, 0.1),
    stored.LIMITED: Course(
        [(3, 2)] * 26 + [(3, 0), (3, 3), (3, 4), (1, 0), (1, 1), (1, 3)], 1_000_000, 0.3
    ),
}
ROUND = 256  # games between two spells of learning
MEMORY = 4_000_000  # lessons; with far fewer, the network learns the luck of single games
REUSE = 2  # how often a lesson is studied, on average
BATCH = 256
RATE = 0.002  # at the start; it falls to nearly nothing
DECAY = 0.03
# The games are played by a running mean of the weights. That is less noisy, and a search that
# takes the best of noisy values learns to expect too much.
SMOOTHING = 0.08
REPORTS = 20


def random_weights(dice: np.random.Generator) -> Array:
    weights = dice.normal(0, 0.1, (WEIGHT_ROWS, WIDTH))
    weights[:FEATURES] *= 0.2
    return stored.aligned(weights.astype(np.float32))


def fit(network: str, games: int) -> Iterator[tuple[str, Array]]:
    """Yields a line of progress and the weights so far, from time to time."""
    course = COURSES[network]
    dice = np.random.default_rng(stored.NETWORKS.index(network))
    weights = random_weights(dice)
    playing, transposed = stored.aligned(weights), stored.aligned(weights)
    gradient, momentum = (stored.aligned(np.zeros_like(weights)) for _ in range(2))
    flat = [array.reshape(-1) for array in (weights, gradient, momentum, np.ones_like(weights))]
    works, nodes = stored.aligned(np.zeros(1, WORKSPACE)), np.zeros(MOST_NODES, NODE)
    lessons, tables = np.zeros(MEMORY, LESSON), np.resize(course.tables, (ROUND, 2))
    rounds = max(1, games // ROUND)
    written = played = wins = studied = squares = 0
    for number in range(1, rounds + 1):
        before, seed = written, int(dice.integers(2**60))
        written, won = self_play(
            works, nodes, playing, tables, seed, course.margin, lessons, written
        )
        played, wins = played + ROUND, wins + won
        batches = REUSE * (written - before) // BATCH
        for chosen in dice.integers(min(written, MEMORY), size=(batches, BATCH)):
            squares += add_gradient(works, weights, transposed, gradient, lessons.take(chosen))
            adam_step(*flat, RATE * (1.01 - number / rounds), DECAY)
            studied += BATCH
        playing += SMOOTHING * (weights - playing)
        if number % max(1, rounds // REPORTS) == 0 or number == rounds:
            progress = f"{network}: {number * ROUND} games in {time.process_time():.0f} s"
            error = (squares / studied) ** 0.5
            yield f"{progress}, {wins / played:.1%} won, error {error:.4f}", playing
            played = wins = studied = squares = 0


def save(path: Path, network: str, weights: Array) -> None:
    networks = dict(np.load(path)) if path.exists() else {}
    networks[network] = np.round(weights / stored.STEP).astype(np.int16)
    np.savez_compressed(path, **networks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=stored.NETWORKS)
    parser.add_argument("--games", type=int, help="by default, as many as for the stored weights")
    parser.add_argument("--output", type=Path, default=stored.FILE, help="an .npz file")
    options = parser.parse_args()
    for progress, weights in fit(options.network, options.games or COURSES[options.network].games):
        print(progress, flush=True)
        save(options.output, options.network, weights)


if __name__ == "__main__":
    main()
