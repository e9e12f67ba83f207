"""Fit a network of solver/fair/weights.npz: `python -m tests.benchmarks.fair_fit NETWORK`.

The network plays shuffles of its own with a small search, and learns by TD(λ) to predict how the
games end. It starts from random weights.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from solver.fair import weights as stored
from solver.fair.kernel.features import DESCRIPTION, FEATURES
from solver.fair.kernel.lanes import WIDTH
from solver.fair.kernel.network import ACTIVATIONS, WEIGHT_ROWS
from solver.fair.kernel.search import MOST_NODES, NODE, WORKSPACE
from solver.fair.kernel.state import UNLIMITED
from tests.benchmarks.fair_learning import adam_step, add_gradient, self_play

# The draw and the redeals of each network's games.
TABLES = {
    stored.DRAW_1: [(1, UNLIMITED)],
    stored.DRAW_3: [(3, UNLIMITED)],
    stored.LIMITED: [(3, 2)] * 26 + [(3, 0), (3, 3), (3, 4), (1, 0), (1, 1), (1, 3)],
}
ROUND = 256  # games between two spells of learning
MEMORY = 100_000  # lessons
BATCH = 256
REPORTS = 20


def random_weights(dice):
    weights = dice.normal(0, 0.1, (WEIGHT_ROWS, WIDTH))
    weights[:FEATURES] *= 0.2
    return weights


def fit(network, options):
    dice = np.random.default_rng([options.seed, stored.NETWORKS.index(network)])
    start = np.load(options.start) if options.start else random_weights(dice)
    weights = stored.aligned(start.astype(np.float32))
    gradient, momentum, variance = (stored.aligned(np.zeros_like(weights)) for _ in range(3))
    variance += 1
    flat = [array.reshape(-1) for array in (weights, gradient, momentum, variance)]
    activations, errors = stored.aligned(np.zeros((2, ACTIVATIONS, WIDTH), np.float32))
    works, nodes = stored.aligned(np.zeros(1, WORKSPACE)), np.zeros(MOST_NODES, NODE)
    lessons, targets = np.zeros(MEMORY, DESCRIPTION), np.zeros(MEMORY, np.float32)
    tables = np.resize(TABLES[network], (ROUND, 2))
    rounds = options.games // ROUND
    written = games = wins = studied = squares = 0
    for number in range(1, rounds + 1):
        before, seed = written, int(dice.integers(2**60))
        written, won = self_play(
            works, nodes, weights, tables, seed, options.budget, lessons, targets, written
        )
        games, wins = games + ROUND, wins + won
        rate = options.rate * (1.01 - number / rounds)
        batches = options.reuse * (written - before) // BATCH
        for chosen in dice.integers(min(written, MEMORY), size=(batches, BATCH)):
            squares += add_gradient(
                weights, gradient, activations, errors, lessons, targets, chosen
            )
            adam_step(*flat, rate, options.decay)
            studied += BATCH
        if number % max(1, rounds // REPORTS) == 0:
            print(
                f"{network}: {number * ROUND} games in {time.process_time():.0f} s,",
                f"{wins / games:.1%} won, error {(squares / studied) ** 0.5:.4f},",
                f"{works['evaluations'][0] // (number * ROUND)} evaluations a game",
                flush=True,
            )
            games = wins = studied = squares = 0
            if options.checkpoint:
                np.save(options.checkpoint, weights)
    return weights


def save(network, weights):
    networks = dict(np.load(stored.FILE)) if stored.FILE.exists() else {}
    networks[network] = np.round(weights / stored.STEP).astype(np.int16)
    np.savez_compressed(stored.FILE, **networks)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=stored.NETWORKS)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--budget", type=int, default=60, help="states for each search")
    parser.add_argument("--rate", type=float, default=0.001, help="of learning, at the start")
    parser.add_argument("--decay", type=float, default=0.01, help="of the weights")
    parser.add_argument("--reuse", type=int, default=2, help="how often a lesson is studied")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="a checkpoint to go on from")
    parser.add_argument("--checkpoint", type=Path, help="write here, and leave the package alone")
    options = parser.parse_args()
    weights = fit(options.network, options)
    if options.checkpoint:
        np.save(options.checkpoint, weights)
    else:
        save(options.network, weights)


if __name__ == "__main__":
    main()
