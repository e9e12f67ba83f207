"""The fair player's results, time and calibration: `python -m tests.benchmarks.fair`.

Times are processor time of one warm thread. The shuffles are none that the weights were fitted on.
A peer is a command that works like `autoplay --json`: it is given --draw, reads deals, and prints
a "result" and "ms" for each. It takes turns with our player, where passes are unlimited.
"""

import argparse
import json
import random
import shlex
import subprocess
import time
from pathlib import Path

import numpy as np

import solver
from game import DECK, REDEAL, Position, count_moves, format_deal, parse_deal, shuffled
from game.scoring import VEGAS_PER_CARD
from game.variants import VARIANTS
from solver.fair import Aim, Knowledge, autoplay, choices
from tests.benchmarks.luck import luck_of
from tests.solver.reference import rows_of

TABLES = {each.name.lower().replace(" ", "-"): (each.draw, each.passes) for each in VARIANTS}
PART = 25  # games in a turn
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


def play(deal, table, aim, times_choices):
    game, seconds = timed(autoplay, deal, *table, aim=aim)
    record = {
        "deal": format_deal(deal),
        "cards": game.cards_home,
        "luck": luck_of(deal, table, game.line, aim),
        "seconds": seconds,
        "moves": count_moves(game.line),
        "redeals": game.line.count(REDEAL),
        "chances": [round(chance, 4) for chance in game.chances],
    }
    if times_choices:
        start = game.line[: random.Random(record["deal"]).randrange(len(game.line))]
        knowledge = knowledge_after(Position.opening(deal, *table), start)
        record["choices_seconds"] = timed(choices, knowledge, aim=aim)[1]
    return record


def peers_games(command, deals, draw):
    output = subprocess.run(
        [*shlex.split(command), "--draw", str(draw)],
        input="".join(format_deal(deal) + "\n" for deal in deals),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout
    return [json.loads(line) for line in output.splitlines()]


def records_of(name, deals, options):
    """A record of each deal's game. Those that an earlier run has kept are not played again."""
    table, aim, records = TABLES[name], options.aim, {}
    kept = options.keep and options.keep / f"{name}-{aim.value}.jsonl"
    if kept and kept.exists():
        records = {each["deal"]: each for each in map(json.loads, kept.read_text().splitlines())}
    waiting = [deal for deal in deals if format_deal(deal) not in records]
    timed_deals = set(deals[: options.positions])
    for start in range(0, len(waiting), PART):
        part = waiting[start : start + PART]
        played = [play(deal, table, aim, deal in timed_deals) for deal in part]
        if options.peer and not table[1]:
            for record, game in zip(played, peers_games(options.peer, part, table[0]), strict=True):
                record["peer"] = game
        records |= {record["deal"]: record for record in played}
        if kept:
            with kept.open("a") as file:
                file.write("".join(json.dumps(record) + "\n" for record in played))
    return [records[format_deal(deal)] for deal in deals]


def mean_of(values, unit):
    values = np.array(values, float) * (WHOLE_DECK if unit == "$" else 100)
    mean, interval = values.mean(), 1.96 * values.std() / len(values) ** 0.5
    return f"${mean:.1f} ± {interval:.1f}" if unit == "$" else f"{mean:.1f}% ± {interval:.1f}"


def print_calibration(records, results):
    """Each move counts. The last figure allows for the moves of a game sharing its result."""
    games = np.repeat(range(len(records)), [len(record["chances"]) for record in records])
    said, real = np.concatenate([record["chances"] for record in records]), results[games]
    tenths = np.minimum(said * 10, 9).astype(int)
    for tenth in np.unique(tenths):
        among = tenths == tenth
        misses = np.bincount(games[among], (real - said)[among])
        print(
            f"    said {said[among].mean():6.1%}, got {real[among].mean():6.1%}",
            f"± {196 * np.linalg.norm(misses) / among.sum():.1f} in {among.sum()} moves",
        )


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
    if len(seconds := column("choices_seconds")):
        print_times("choices", seconds)
    print_calibration(records, results)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--table", choices=TABLES, action="append", help="by default, all")
    add("--aim", type=Aim, default=Aim.WIN, metavar="win|cards")
    add("--games", type=int, default=5000)
    add("--positions", type=int, default=200, help="in which `choices` is timed")
    add("--seed", default="report", help="tune with another than the default")
    add("--deals", type=Path, help="a table with the columns `deal` and `draw`")
    add("--peer", metavar="COMMAND")
    add("--keep", type=Path, metavar="FOLDER", help="for the games, so that a run can be resumed")
    options = parser.parse_args()
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    solver.warm_up()
    for name in options.table or TABLES:
        if options.deals:
            rows = [row for row in rows_of(options.deals) if int(row["draw"]) == TABLES[name][0]]
            deals = [parse_deal(row["deal"]) for row in rows]
        else:
            dice = random.Random(f"fair player {options.seed}")
            deals = [shuffled(dice.randrange) for _ in range(options.games)]
        report(name, options.aim, records_of(name, deals, options))


if __name__ == "__main__":
    main()
