"""Fit solver/fair/moves_left.npz: `python -m solver.training.moves_fit 1|3`.

The network starts from random weights. The thrifty search plays seeded shuffles with it, and it
learns by TD(λ) from those that are won. The stored chances of winning are used as they are.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import numba
import numpy as np

from solver.fair import Aim
from solver.fair import weights as stored
from solver.fair.kernel.moves_left import (
    OUTPUT,
    SCALE,
    SUMMARY,
    UNITS,
    WEIGHT_ROWS,
    moves_left,
    output,
)
from solver.fair.kernel.sampling import show
from solver.fair.kernel.search import NO_NODE, WORKSPACE
from solver.fair.kernel.state import COLUMNS, NOTHING, UNLIMITED, Array, Record, State, read
from solver.fair.kernel.thrift import LEDGER, search
from solver.fair.thrift import FILE, STEP
from solver.jit import helper
from solver.kernel.masks import mix
from solver.training.fair_games import opening
from solver.training.fair_gradient import adam_step

GAMES = {1: 16_000, 3: 40_000}  # by draw
PRICE = 0.015
BUDGET, MARGIN = 80, 0.1  # of each search
TRACE = 0.8  # the λ of TD(λ)
STRAY = 0.06  # how often the game goes on from a random stop, so that poor ones are learned too
LONGEST_GAME = 128  # searches
ROUND = 128  # games between two spells of learning
MEMORY = 400_000  # lessons
REUSE = 4  # how often a lesson is studied, on average
BATCH = 256
RATE = 0.002  # at the start; it falls to nearly nothing
DECAY = 0.02
REPORTS = 20

LESSON = np.dtype([("summary", SUMMARY), ("target", np.float64)], align=True)
# One search of a game.
TURN = np.dtype(
    [
        ("spent", np.float64),
        ("left", np.float64),
        ("strayed", np.bool_),
        ("first_lesson", np.int64),
    ],
    align=True,
)


@helper
def _note_path(
    work: Record, ledger: Record, lengths: Array, end: int, lessons: Array, written: int
) -> int:
    """Each target is as yet the moves up to `end`."""
    number = end
    while number != NO_NODE:
        stop, lesson = ledger.stops[number], lessons[written]
        moves_left(lesson.summary, lengths, work.setting, read(stop.state))
        lesson.target = ledger.stops[end].spent - stop.spent
        written += lesson.summary.size > 0
        number = stop.parent
    return written


@helper
def _set_targets(turns: Array, lessons: Array, written: int) -> None:
    left = 0.0
    for number in range(len(turns) - 1, -1, -1):
        turn = turns[number]
        left = turn.left if turn.strayed else left
        for lesson in range(turn.first_lesson, written):
            lessons[lesson].target += left
        written = turn.first_lesson
        left = turn.spent + turn.left + TRACE * (left - turn.left)


@numba.njit(error_model="numpy")
def self_play(
    works: Array, ledgers: Array, weights: Array, lengths: Array, draw: int, seed: int,
    lessons: Array,
) -> tuple[int, int, float]:  # fmt: skip
    """Gives the number of lessons written, the games won, and the moves that those spent."""
    work, ledger, turns = works[0], ledgers[0], np.zeros(LONGEST_GAME, TURN)
    written, wins, all_spent = 0, 0, 0.0
    for game in range(seed, seed + ROUND):
        first, dealt, spent = written, COLUMNS, 0
        face_up, bases, home, lids, talon, _, _, _ = opening(work, draw, UNLIMITED, game)
        # A real game has drawn some of the stock before it knows the rest.
        cursor = mix(game, 99) % (24 // draw + 1) * draw
        state = State(face_up, bases, home, lids, talon, cursor, UNLIMITED, NOTHING)
        for number in range(LONGEST_GAME):
            state, dealt = show(work, state, dealt)
            if state.lids == 0 and state.talon == 0:
                _set_targets(turns[:number], lessons, written)
                first, wins, all_spent = written, wins + 1, all_spent + spent
                break
            best = search(work, ledger, weights, lengths, state, BUDGET, MARGIN)
            if best == NO_NODE:
                break
            turn, dice = turns[number], mix(game, 100 + number)
            turn.spent, turn.left = ledger.stops[best].spent, ledger.stops[best].left
            turn.first_lesson, turn.strayed = written, dice % 1000 < STRAY * 1000
            written = _note_path(work, ledger, lengths, best, lessons, written)
            stop = ledger.stops[1 + dice // 1000 % (ledger.size - 1) if turn.strayed else best]
            state, spent = read(stop.state), spent + stop.spent
        written = first
    return written, wins, all_spent


@numba.njit(error_model="numpy")
def add_gradient(lengths: Array, gradient: Array, lessons: Array) -> float:
    """Of the squared error on these lessons, which it gives."""
    squares = 0.0
    for index in range(len(lessons)):
        summary = lessons[index].summary
        miss = output(summary, lengths) - lessons[index].target / SCALE
        squares += miss * miss
        errors = summary.sums
        for unit in range(UNITS):
            gradient[OUTPUT, unit] += miss * max(errors[unit], 0)
            errors[unit] = miss * lengths[OUTPUT, unit] * (errors[unit] > 0)
        for row in summary.rows[: summary.size]:
            for unit in range(UNITS):
                gradient[row, unit] += errors[unit]
    return squares


def fit(draw: int, games: int) -> Iterator[tuple[str, Array]]:
    """Yields a line of progress and the weights so far, from time to time."""
    dice = np.random.default_rng(draw)
    lengths = dice.normal(0, 0.03, (WEIGHT_ROWS, UNITS)).astype(np.float32)
    lengths[OUTPUT] = np.resize([0.2, -0.1], UNITS)
    gradient, momentum = np.zeros_like(lengths), np.zeros_like(lengths)
    flat = [array.reshape(-1) for array in (lengths, gradient, momentum, np.ones_like(lengths))]
    works, ledgers = stored.aligned_zeros(1, WORKSPACE), np.zeros(1, LEDGER)
    ledgers["price"] = PRICE
    weights = stored.weights_for(draw, UNLIMITED, Aim.WIN)
    memory, fresh = np.zeros(MEMORY, LESSON), np.zeros(ROUND * 4 * LONGEST_GAME, LESSON)
    rounds = max(1, games // ROUND)
    written = played = wins = studied = 0
    spent = squares = 0.0
    for number in range(1, rounds + 1):
        seed = int(dice.integers(2**60))
        size, won, moves = self_play(works, ledgers, weights, lengths, draw, seed, fresh)
        memory[np.arange(written, written + size) % MEMORY] = fresh[:size]
        written, played, wins, spent = written + size, played + ROUND, wins + won, spent + moves
        # Old lessons come from a worse player, so the memory reaches back a third of the way.
        recent = min(MEMORY, max(size, written // 3))
        for ages in dice.integers(recent, size=(REUSE * size // BATCH, BATCH)):
            squares += add_gradient(lengths, gradient, memory.take((written - 1 - ages) % MEMORY))
            adam_step(*flat, RATE * (1.01 - number / rounds), DECAY)
            studied += BATCH
        if number % max(1, rounds // REPORTS) == 0 or number == rounds:
            yield (
                (
                    f"draw {draw}: {number * ROUND} games in {time.process_time():.0f} s, "
                    f"{wins / played:.1%} won in {52 + spent / wins:.1f} moves, "
                    f"error {SCALE * (squares / studied) ** 0.5:.2f}"
                ),
                lengths,
            )
            played = wins = studied = 0
            spent = squares = 0.0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("draw", type=int, choices=GAMES)
    parser.add_argument("--games", type=int, help="by default, as many as for the stored weights")
    parser.add_argument("--output", type=Path, default=FILE, help="an .npz file")
    options = parser.parse_args()
    for progress, lengths in fit(options.draw, options.games or GAMES[options.draw]):
        print(progress, flush=True)
        networks = dict(np.load(options.output)) if options.output.exists() else {}
        networks[f"draw_{options.draw}"] = np.round(lengths / STEP).astype(np.int16)
        np.savez_compressed(options.output, **networks)


if __name__ == "__main__":
    main()
