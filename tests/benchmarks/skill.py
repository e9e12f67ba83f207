"""The figures of skill and habits: `python -m tests.benchmarks.skill [PART ...]`.

With `--keep`, each game's result is saved and a later run goes on from there. Use a new folder
after changing the coach. See docs/figures.md.
"""

import argparse
import json
import random
import time
from collections import Counter, defaultdict
from functools import partial
from math import fsum, sqrt
from pathlib import Path
from statistics import fmean, variance

import solver
from game import Position, shuffled
from game.variants import VARIANTS
from solver.coach import Aim, Grade, winnable_deal
from solver.coach.habits import Habit
from solver.coach.luck import strokes_of_luck
from solver.coach.skill import _on_average_deals, habits_of, skill_of
from solver.coach.summary import Mistake, Summary, summary
from solver.coach.yardsticks import ease_of, measured, yardstick
from tests.solver.coach.scripted import PLANTED, PLAYERS, game_of, played_by, quitter

GAMES_TO_NAME_A_HABIT = 20
WINS_IN_A_BATCH = 100


def kept(options, name, count, work):
    """What `work` makes of `count` seeds, which are this name's own."""
    path = options.keep and options.keep / f"{name}.jsonl"
    done = list(map(json.loads, path.read_text().splitlines())) if path and path.exists() else []
    for number in range(len(done), count):
        done.append(work(f"{options.seed} {name} {number}"))
        if path:
            with path.open("a") as file:
                print(json.dumps(done[-1]), file=file)
    return done[:count]


def deal_of(seed, draw=1, passes=None, kind="random"):
    below = random.Random(seed).randrange
    if kind == "random":
        return shuffled(below)
    return winnable_deal(below, draw, passes, Grade.EASY if kind == "easy" else None)[0]


def luck_in(player, draw, kind, seed):
    """All of a summary that the skill is made from."""
    game = game_of(player, deal_of(seed, draw, None, kind), draw, None, seed)
    luck, tilt = map(fsum, zip(*strokes_of_luck(game, Aim.WIN), strict=True))
    return [game.position.is_won, luck, tilt, ease_of(game.deal, draw, None)]


def wins_in_a_batch(player, draw, seed):
    seeds = [f"{seed} {number}" for number in range(WINS_IN_A_BATCH)]
    ends = (played_by(player, Position.opening(deal_of(one), draw), one)[1] for one in seeds)
    return sum(position.is_won for position in ends)


def pass_over(player, draw, passes, seed):
    game = game_of(player, deal_of(seed), draw, passes, seed)
    began = time.process_time()
    found = summary(game)
    ms = 1000 * (time.process_time() - began)
    return [ms, [[one.cost, one.habit] for one in found.mistakes]]


def games_of(options, name, player, draw, kind, count):
    rows = kept(options, f"{name}-{draw}-{kind}", count, partial(luck_in, player, draw, kind))
    return [Summary(won, float(won), 0, *figures, ()) for won, *figures in rows]


def true_rate(options, name, player, draw):
    """From other deals than those that the skill is made from."""
    work = partial(wins_in_a_batch, player, draw)
    batches = kept(options, f"{name}-{draw}-truth", options.truth // WINS_IN_A_BATCH, work)
    rate = fmean(batches) / WINS_IN_A_BATCH
    return rate, f"{rate:.1%} ± {196 * sqrt(rate * (1 - rate) / options.truth):.1f}"


def told(games, draw):
    found = skill_of(games, yardstick(draw, None, Aim.WIN))
    wins = fmean(game.won for game in games)
    return f"won {wins:.1%}, skill {found.skill:.1%} ± {100 * (found.high - found.skill):.1f}"


def compare(options, name, player, draw, count):
    games = games_of(options, name, player, draw, "random", count)
    (rate, truth), stick = true_rate(options, name, player, draw), yardstick(draw, None, Aim.WIN)
    adjusted = [game.adjusted for game in games]
    fitted, _ = _on_average_deals(games, stick.coach * (1 - stick.coach) / 3)
    shares = [variance(each) / variance(g.result for g in games) for each in (adjusted, fitted)]

    def held(size):
        skills = [skill_of(games[at : at + size], stick) for at in range(0, count, size)]
        return f"{fmean(one.low <= rate <= one.high for one in skills):.0%} of {size}"

    print(
        f"Draw {draw}, {name}: true {truth}; {count} games: {told(games, draw)}, "
        f"mean adjusted {fmean(adjusted):.1%}; variance beside counting wins: adjusted "
        f"{shares[0]:.2f}, skill {shares[1]:.2f}; ranges hold: {', '.join(map(held, (1, 5, 20)))}",
        flush=True,
    )


def skill(options):
    for draw in options.draws:
        for name, player in PLAYERS.items():
            compare(options, name, player, draw, options.games)


def giving_up(options):
    for draw in options.draws:
        compare(options, "quitter", quitter, draw, options.games // 4)


def chosen(options):
    for draw in options.draws:
        for name, player in PLAYERS.items():
            for kind in ("easy", "winnable"):
                games = games_of(options, name, player, draw, kind, options.games // 4)
                truth = true_rate(options, name, player, draw)[1]
                print(f"Draw {draw}, {name}, {kind}: true {truth}; {told(games, draw)}", flush=True)


def habits_in(rows):
    def mistakes(pairs):
        return [Mistake(0, 0, cost, habit and Habit(habit), *[None] * 4) for cost, habit in pairs]

    return habits_of([Summary(False, 0, 0, 0, 0, 0, mistakes(row[1])) for row in rows], len(rows))


def planted(options):
    for habit, table in PLANTED.items():
        size = GAMES_TO_NAME_A_HABIT
        rows = kept(options, f"planted-{habit}", options.trials * size, partial(pass_over, *table))
        trials = [habits_in(rows[at : at + size]) for at in range(0, len(rows), size)]
        first = Counter(str(found[0].habit) if found else "none" for found in trials)
        costs = ", ".join(f"{one.habit} {100 * one.cost:.1f}" for one in habits_in(rows)[:3])
        print(f"Planted {habit}: named first {dict(first)}; wins in 100: {costs}", flush=True)


def passes(options):
    """The whole quick pass: its time, the share of mistakes with a habit, and the habits' costs."""
    named = defaultdict(int)
    for variant in VARIANTS:
        rows, table = [], (variant.draw, variant.passes)
        for name, player in PLAYERS.items():
            work = partial(pass_over, player, *table)
            rows += kept(options, f"pass-{name}-{variant.id}", options.passes, work)
        for _, habit in (mistake for _, mistakes in rows for mistake in mistakes):
            named[habit is not None] += 1
        times = [ms for ms, _ in rows]
        costs = ", ".join(f"{one.habit} {100 * one.cost:.1f}" for one in habits_in(rows))
        print(
            f"{variant.name}: {fmean(times):.0f} ms, at most {max(times):.0f}; {costs}", flush=True
        )
    print(f"{named[True]} of {sum(named.values())} mistakes have a habit")


def yardsticks(options):
    """Rows for solver/coach/yardsticks.py. The coach's own figure is from the benchmark `fair`."""
    for aim in Aim:
        for draw, limit in ((variant.draw, variant.passes) for variant in VARIANTS):
            found = measured(draw, limit, aim, options.deals)
            openings = tuple(round(one, 3) for one in found.openings)
            row = (yardstick(draw, limit, aim).coach, openings, round(found.grading, 3))
            print(f"    ({draw}, {limit}, {aim}): Yardstick{row},", flush=True)


PARTS = {part.__name__: part for part in (skill, giving_up, chosen, planted, passes, yardsticks)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    add("--games", type=int, default=1000, help="of each player; a quarter for the lesser parts")
    add("--truth", type=int, default=4000, help="further games, for a true win rate")
    add("--draws", type=int, nargs="+", default=[1, 3])
    add("--trials", type=int, default=3, help="of 20 games, for each planted habit")
    add("--passes", type=int, default=15, help="whole passes, for each player and variant")
    add("--deals", type=int, default=10_000, help="for each yardstick")
    add("--seed", default="figures")
    add("--keep", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    solver.warm_up()
    for name in options.parts or PARTS:
        PARTS[name](options)


if __name__ == "__main__":
    main()
