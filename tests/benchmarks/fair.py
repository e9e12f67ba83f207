"""The fair player's results, time and calibration: `python -m tests.benchmarks.fair`.

Times are processor time of one warm thread. The shuffles are none that the weights were fitted on.
A peer is a command that works like `autoplay --json`: it is given --draw, reads deals, and prints
a "result" and "ms" for each. Where passes are unlimited, it plays a part of the deals.
"""

import argparse
import json
import random
import shlex
import subprocess
import time
from functools import partial
from itertools import groupby
from pathlib import Path

import numpy as np

import solver
from game import DECK, REDEAL, Position, count_moves, format_deal, parse_deal
from game.scoring import VEGAS_PER_CARD
from game.variants import VARIANTS
from solver.fair import Aim, Knowledge, autoplay, choices
from solver.par import quick_par
from tests.benchmarks.kept import fresh_deals, records_of
from tests.benchmarks.luck import luck_of
from tests.solver.reference import rows_of

TABLES = {each.name.lower().replace(" ", "-"): (each.draw, each.passes) for each in VARIANTS}
WHOLE_DECK = VEGAS_PER_CARD * len(DECK)  # dollars


def timed(function, *arguments, **options):
    start = time.process_time()
    return function(*arguments, **options), time.process_time() - start


def knowledge_after(position, line):
    seen = set()
    for move in line:
        position = position.play(move)
        seen.update(position.waste)
    return Knowledge.of(position, seen)


def play(table, options, number, deal):
    game, seconds = timed(autoplay, deal, *table, aim=options.aim)
    luck, *to_come = np.cumsum(luck_of(deal, table, game.line, options.aim)[::-1])[::-1].round(4)
    said = zip(np.round(game.chances, 4), to_come, strict=True)
    record = {
        "cards": game.cards_home,
        "luck": luck,
        "seconds": seconds,
        "moves": count_moves(game.line),
        "redeals": game.line.count(REDEAL),
        "chances": [(*pair, len(list(moves))) for pair, moves in groupby(said)],
    }
    if number % options.every == 0:
        opening = Position.opening(deal, *table)
        start = game.line[: random.Random(number).randrange(len(game.line))]
        knowledge = knowledge_after(opening, start)
        record["choices_seconds"] = timed(choices, knowledge, aim=options.aim)[1]
        if options.peer and not opening.passes:
            record["peer"] = peers_game(options.peer, deal, opening.draw)
        if game.won and options.aim is Aim.WIN and (lines := quick_par(opening)):
            record["par"] = record["moves"], lines.par, lines.best
    return record


def peers_game(command, deal, draw):
    words = [*shlex.split(command), "--draw", str(draw)]
    return json.loads(subprocess.check_output(words, input=format_deal(deal) + "\n", text=True))


def mean_of(values, unit):
    values = np.array(values, float) * (WHOLE_DECK if unit == "$" else 100)
    mean, interval = values.mean(), 1.96 * values.std() / len(values) ** 0.5
    return f"${mean:.1f} ± {interval:.1f}" if unit == "$" else f"{mean:.1f}% ± {interval:.1f}"


def best_correction(said, real):
    """The stretch and lift of the log odds that fit best, by Gauss-Newton steps."""
    is_open = (said > 0.001) & (said < 0.999)
    said, real = said[is_open], real[is_open]
    odds, correction = np.log(said / (1 - said)), np.zeros(2)
    terms = np.column_stack([odds, np.ones_like(odds)])
    for _ in range(12):
        chances = 1 / (1 + np.exp(-odds - terms @ correction))
        slopes = terms * (chances * (1 - chances))[:, None]
        correction += np.linalg.lstsq(slopes, real - chances)[0]
    return correction


def print_calibration(records, results, aim):
    """Each move counts. An interval allows for the moves of a game sharing its result."""
    rows = [(game, *pair) for game, record in enumerate(records) for pair in record["chances"]]
    *columns, moves = zip(*rows, strict=True)
    games, said, luck = (np.repeat(column, moves) for column in columns)
    tenths = np.minimum(said * 10, 9).astype(int)
    for tenth in np.unique(tenths):
        among = tenths == tenth
        got = []
        for real in (results[games], results[games] - luck):
            misses = np.bincount(games[among], (real - said)[among])
            got += [f"{real[among].mean():6.1%} ± {196 * np.linalg.norm(misses) / among.sum():.1f}"]
        print(f"    said {said[among].mean():6.1%}, got {got[0]}, less luck {got[1]}")
    if aim is Aim.WIN:
        stretch, lift = best_correction(said, results[games] - luck)
        print(f"  left to add to the correction: stretch {stretch:.2f}, lift {lift:.2f}")


def print_times(title, seconds):
    mean, slow, worst = np.mean(seconds), np.percentile(seconds, 95), max(seconds)
    print(
        f"  {title}: mean {mean * 1000:.1f} ms,",
        f"95th percentile {slow * 1000:.1f} ms, worst {worst * 1000:.0f} ms",
    )


def report(name, aim, records):
    def column(key):
        return np.array([record[key] for record in records if key in record])

    cards = column("cards")
    won, results = cards == len(DECK), np.array([aim.result(home) for home in cards])
    print(f"{name}, for {aim.value}: {len(records)} games")
    print(f"  {mean_of(won, '%')} won, {mean_of(cards / len(DECK), '$')} back")
    print(f"  less luck: {mean_of(results - column('luck'), '%' if aim is Aim.WIN else '$')}")
    print_times("a game", column("seconds"))
    if len(theirs := column("peer")):
        share = mean_of([game["result"] == "won" for game in theirs], "%")
        print(f"  the peer: {share} of {len(theirs)} won")
        print_times("a game of the peer's", [game["ms"] / 1000 for game in theirs])
    if won.any():
        moves, redeals = column("moves")[won].mean(), column("redeals")[won].mean()
        print(f"  a win: {moves:.0f} moves, {redeals:.1f} redeals")
    if len(pars := column("par")):
        moves, par, best = pars.T
        print(
            f"  {len(pars)} wins with a par: {moves.mean():.1f} moves, par {par.mean():.1f},",
            f"best {best.mean():.1f}; {mean_of(moves <= par, '%')} made par",
        )
    if len(seconds := column("choices_seconds")):
        print_times("choices", seconds)
    print_calibration(records, results, aim)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--table", choices=TABLES, action="append", help="by default, all")
    add("--aim", type=Aim, default=Aim.WIN, metavar="win|cards")
    add("--games", type=int, default=5000)
    add("--every", type=int, default=10, help="one deal in so many also gets a peer and a par")
    add("--seed", default="report", help="tune with another than the default")
    add("--deals", type=Path, help="a table with the columns `deal` and `draw`")
    add("--peer", metavar="COMMAND")
    add("--keep", type=Path, metavar="FOLDER", help="for the games, so that a run can be resumed")
    options = parser.parse_args()
    solver.warm_up()
    for name in options.table or TABLES:
        if options.deals:
            rows = [row for row in rows_of(options.deals) if int(row["draw"]) == TABLES[name][0]]
            deals = [parse_deal(row["deal"]) for row in rows]
        else:
            deals = fresh_deals(f"fair player {options.seed}", options.games)
        player, file = partial(play, TABLES[name], options), f"{name}-{options.aim.value}"
        records = records_of(deals, player, options.keep, file, ("moves", "chances"))
        report(name, options.aim, records)


if __name__ == "__main__":
    main()
