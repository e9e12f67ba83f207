"""Fit solver/weights.tsv: `python -m solver.training.solver_fit`.

For fresh shuffles, a wide beam finds a short line. The weights are then chosen so that in each
layer the line's position ranks first among the beam's (a softmax regression). Each round's beam
uses the weights of the round before.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

import numba
import numpy as np

from game import Position, shuffled
from game.variants import Variant, variant_of
from solver import decide, weights
from solver.beam_search import Sweep, shorten
from solver.kernel.beam import MOVE
from solver.kernel.board import ILLEGAL, load
from solver.kernel.features import FEATURE_COUNT, FEATURES, measure
from solver.kernel.layout import Array
from solver.kernel_input import pack
from solver.limits import Limits
from solver.search import first_win

# The file's sets of weights, each with the variant that it is fitted on. Others borrow one.
FITTED_ON = {"draw 1": variant_of(1), "draw 3": variant_of(3), "three passes": variant_of(3, 3)}
RIVALS = 40  # positions sampled from each layer
RIDGE = 1.0


@numba.njit
def describe(layouts: Array, surveys: Array, places: Array) -> Array:
    rows = np.empty((len(places), FEATURE_COUNT + 1), np.int16)
    for at in range(len(places)):
        measure(layouts[0], surveys[0], load(places[at]))
        for feature in range(FEATURE_COUNT):
            rows[at, feature] = surveys[0].values[feature]
        rows[at, FEATURE_COUNT] = places[at].cost
    return rows


def fresh_position(chance: random.Random, variant: Variant) -> Position:
    """An opening or, for the sake of hints, a position some way into a poor line."""
    position = Position.opening(shuffled(chance.randrange), variant.draw, variant.passes)
    if chance.random() < 0.25:
        line = decide(position, budget=20_000).line
        position = position.play_line(line[: chance.randrange(len(line) // 2 + 1)])
    return position


def contests(
    chance: random.Random, position: Position, current: Array, width: int
) -> Iterator[tuple[int, Array]]:
    """For each layer: the cards waiting, and each rival's features less the line's."""
    layout = pack(position)
    _, win = first_win(layout, 20_000, Limits())
    if win is None:
        return
    win = shorten(layout, current, win, width // 16, Limits())
    sweep = Sweep(layout, current, width, win._replace(moves=ILLEGAL))
    state, layers = sweep.state[0], []
    while not sweep.advance(state["visited"] + 1):
        size = int(state["size"])
        layers.append(sweep.places[state["layer"] & 1, :size].copy())
        if size > 1:
            sweep.advance(state["visited"] + size - 1)
    slot = sweep.places[state["layer"] & 1, : state["size"]]["cost"].argmin()
    for waiting, places in enumerate(reversed(layers), 1):
        slot = sweep.origins[len(layers) - waiting + 1, slot]["parent"]
        if slot < 0 or slot == len(places) - 1:
            return  # the guide was not chosen as its rivals were, which would bias the fit
        if len(places) > RIVALS // 2:
            chosen = [slot, *chance.choices(range(len(places) - 1), k=RIVALS)]
            rows = describe(layout, sweep.survey, places[chosen])
            yield waiting, rows - rows[0]


def regress(samples: list[Array]) -> Array:
    """Newton's method. The last column is the moves so far, which sets the scale."""
    if not samples:
        raise SystemExit("There are too few positions to fit. Raise --deals or --width.")
    rows = np.array(samples, np.float32)
    flat = rows.reshape(-1, rows.shape[2])
    ridge = RIDGE * (1 + flat.var(axis=0))
    fit = np.zeros(rows.shape[2], np.float32)
    for _ in range(10):
        scores = -rows @ fit
        shares = np.exp(scores - scores.max(axis=1, keepdims=True))
        shares /= shares.sum(axis=1, keepdims=True)
        means = np.einsum("gr,grf->gf", shares, rows)
        curvature = (flat * shares.reshape(-1, 1)).T @ flat - means.T @ means + np.diag(ridge)
        fit += 0.7 * np.linalg.solve(curvature, means.sum(axis=0) - ridge * fit)
    return fit[:-1] / fit[-1]


def fit_variant(variant: Variant, deals: int, width: int, rounds: int) -> Array:
    chance = random.Random(f"weights for {variant.draw, variant.passes}")
    current = weights.by_hand(hidden=0.5, waste=0.5)
    samples: list[tuple[int, Array]] = []
    for number in range(1, rounds + 1):
        for _ in range(deals * number // rounds):
            samples += contests(chance, fresh_position(chance, variant), current, width)
        fits = [
            regress([rows for waiting, rows in samples if abs(waiting - knot) <= 5])
            for knot in weights.KNOTS
        ]
        knots = np.round(np.array(fits).T * MOVE).astype(int)
        current = weights.spread(knots)
    return knots


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1200, help="in the last round, for each set")
    parser.add_argument("--width", type=int, default=600, help="of the wide beam")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--output", type=Path, default=weights.FILE, help="a .tsv file")
    options = parser.parse_args()
    lines = ["\t".join(("table", "feature", *map(str, weights.KNOTS)))]
    for name, variant in FITTED_ON.items():
        knots = fit_variant(variant, options.deals, options.width, options.rounds)
        for feature, row in zip(FEATURES, knots, strict=True):
            lines.append("\t".join((name, feature, *map(str, row))))
        print("Fitted", name, flush=True)
    options.output.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
