"""The fair player's wins, time and calibration: `python -m tests.benchmarks.fair`.

Times are processor time of one warm thread. The shuffles are none that the weights were fitted on.
"""

import argparse
import random
import time
from pathlib import Path

import numpy as np

import solver
from game import REDEAL, Position, count_moves, parse_deal, shuffled
from game.variants import VARIANTS
from solver.fair import Knowledge, autoplay, choices
from tests.solver.reference import rows_of

TABLES = {each.name.lower().replace(" ", "-"): (each.draw, each.passes) for each in VARIANTS}
TIMED_POSITIONS = 200


def timed(function, *arguments, **options):
    start = time.process_time()
    return function(*arguments, **options), time.process_time() - start


def knowledge_after(position, line):
    seen = set()
    for move in line:
        position = position.play(move)
        seen.update(position.waste)
    return Knowledge.of(position, seen)


def print_calibration(title, forecasts):
    """`forecasts` holds pairs of a chance and whether the game was won."""
    said, won = np.array(forecasts, float).T
    tenths = np.minimum(said * 10, 9).astype(int)
    print(f"  {title}")
    for tenth in np.unique(tenths):
        among = tenths == tenth
        print(f"    said {said[among].mean():6.1%}, won {won[among].mean():6.1%} of {among.sum()}")


def print_times(title, seconds):
    mean, slow, worst = np.mean(seconds), np.percentile(seconds, 95), max(seconds)
    print(
        f"  {title}: mean {mean * 1000:.1f} ms,",
        f"95th percentile {slow * 1000:.1f} ms, worst {worst * 1000:.0f} ms",
    )


def measure(name, deals):
    table, dice = TABLES[name], random.Random(name)
    games, seconds = zip(*(timed(autoplay, deal, *table) for deal in deals), strict=True)
    wins = [game.line for game in games if game.won]
    share = len(wins) / len(games)
    interval = 1.96 * (share * (1 - share) / len(games)) ** 0.5
    print(f"{name}: {len(wins)} of {len(games)} won, {share:.1%} ± {interval * 100:.1f}")
    print_times("a game", seconds)
    if wins:
        redeals = np.mean([line.count(REDEAL) for line in wins])
        print(f"  a win: {np.mean(list(map(count_moves, wins))):.0f} moves, {redeals:.1f} redeals")
    print_calibration("every move", [(said, game.won) for game in games for said in game.chances])
    positions = [
        knowledge_after(Position.opening(deal, *table), game.line[: dice.randrange(len(game.line))])
        for deal, game in zip(deals[:TIMED_POSITIONS], games, strict=False)
    ]
    print_times("choices", [timed(choices, at)[1] for at in positions])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table", choices=TABLES, action="append", help="by default, all")
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seed", default="report", help="tune with another than the default")
    parser.add_argument("--deals", type=Path, help="a table with the columns `deal` and `draw`")
    options = parser.parse_args()
    solver.warm_up()
    for name in options.table or TABLES:
        if options.deals:
            rows = [row for row in rows_of(options.deals) if int(row["draw"]) == TABLES[name][0]]
            deals = [parse_deal(row["deal"]) for row in rows]
        else:
            dice = random.Random(f"fair player {options.seed}")
            deals = [shuffled(dice.randrange) for _ in range(options.games)]
        measure(name, deals)


if __name__ == "__main__":
    main()
