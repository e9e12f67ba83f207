"""Games that are played by hints alone: `python -m tests.benchmarks.following`.

Every shuffle that can be won is played, however hard it is to solve.
"""

import argparse
import random
from collections import Counter
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np

import solver
from game import DRAW, FOUNDATION, Position, count_moves
from game.position import WASTE
from game.seen import seen_in
from solver.coach import Aim
from solver.coach.judgements import MISTAKE, judge
from solver.coach.plays import first_play
from solver.coach.wording import to_play
from tests.benchmarks.coach import Stopwatch, follow_hints
from tests.benchmarks.fair import TABLES
from tests.benchmarks.kept import fresh_deals, records_of

JUDGED = 5  # one game in so many has a play reviewed


def kinds_of_moves(position, line):
    kinds = Counter()
    for move in line:
        source = move.card and position.source_of(move.card)
        if move == DRAW:
            kinds["draws of the first pass" if position.pass_number == 1 else "later draws"] += 1
        elif move.card and move.target != FOUNDATION:
            kinds[{FOUNDATION: "taken back", WASTE: "from the waste"}.get(source, "sideways")] += 1
        position = position.play(move)
    return kinds


def cost_of_one(given, dice):
    """What a review says of a hinted play that did not rest on hidden cards."""
    starts = [one for before, one in pairwise(given) if before[1].move.card]
    plays = [(at, found.plan) for at, found in starts if at.hides_cards and not found.plan.basis]
    at, plan = dice.choice(plays)
    return judge(at, seen_in(at), first_play(at, seen_in(at), plan.play)).cost_for(Aim.WIN)


def play(table, number, deal):
    position, watch = Position.opening(deal, *table), Stopwatch()
    if not (shortest := solver.shortest(position).line):
        return {}
    given, end = follow_hints(position, watch=watch)
    lines = [found.move for _, found in given], shortest
    return {
        "won": end.is_won,
        "moves": [count_moves(line) for line in lines],
        "kinds": [kinds_of_moves(position, line) for line in lines],
        "needed_hidden_cards": any(found.plan.basis for _, found in given),
        "unexplained": sum(found.words == to_play(at, (found.move,)) for at, found in given),
        "ms": [round(ms, 1) for ms in watch.cpu],
        "cost": None if number % JUDGED else cost_of_one(given, random.Random(number)),
    }


def report(name, records):
    games = [record for record in records if "won" in record]

    def column(key):
        return np.array([game[key] for game in games])

    hinted, shortest = column("moves").T
    ratio = hinted.mean() / shortest.mean()
    interval = 1.96 * (hinted - ratio * shortest).std() / shortest.mean() / len(games) ** 0.5
    print(f"{name}: hints won {column('won').sum()} of the {len(games)} winnable in {len(records)}")
    print(
        f"  {hinted.mean():.1f} moves against the solver's {shortest.mean():.1f},",
        f"or {ratio:.3f} ± {interval:.3f} times",
    )
    ours, best = (sum(map(Counter, kinds), Counter()) for kinds in column("kinds").T)
    for kind in ours:
        print(f"    {kind}: {ours[kind] / len(games):.1f} against {best[kind] / len(games):.1f}")
    print(f"  the hidden cards were needed in {column('needed_hidden_cards').mean():.0%}")
    print(f"  {column('unexplained').sum()} hints gave no reason")
    mistakes = [game["cost"] >= MISTAKE for game in games if game["cost"] is not None]
    print(f"  {sum(mistakes)} of {len(mistakes)} plays, each from another game, were mistakes")
    median, slow = np.percentile([ms for game in games for ms in game["ms"]], (50, 95))
    print(f"  a hint that searches: median {median:.1f} ms, 95th percentile {slow:.1f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--table", choices=TABLES, action="append", help="by default, all")
    add("--games", type=int, default=5000)
    add("--seed", default="report", help="tune with another than the default")
    add("--keep", type=Path, metavar="FOLDER", help="for the games, so that a run can be resumed")
    options = parser.parse_args()
    solver.warm_up()
    deals = fresh_deals(f"following {options.seed}", options.games)
    for name in options.table or TABLES:
        player, file = partial(play, TABLES[name]), f"{name}-hints"
        report(name, records_of(deals, player, options.keep, file, ("moves", "kinds")))


if __name__ == "__main__":
    main()
