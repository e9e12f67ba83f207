"""The coach's figures, on fresh seeded deals. docs/figures.md gives the method.

python -m tests.benchmarks.coach [--seed N] [PART ...]

Times are given on the wall clock and as the thread's CPU time, which a busy machine disturbs less.
"""

import argparse
import random
import time
from collections import Counter
from itertools import accumulate, cycle, islice
from statistics import mean, stdev

import solver
from game import Game, Options, Position, parse_position, shuffled
from game.scoring import VEGAS_PER_CARD
from game.seen import seen_in
from solitaire_site.coach.positions import to_keep
from solitaire_site.coach.winnable_deals import find_winnable
from solitaire_site.common.limits import SOLVER_SECONDS
from solver import Verdict, fair
from solver.coach import Aim, Grade, autoplay, fair_hint, odds, winnable_deal
from solver.coach.fair_hints import Plan
from solver.coach.findings import Fate, Findings
from solver.coach.judgements import AS_GOOD, Mark, result_of
from solver.coach.most_cards import most_cards
from solver.coach.practice_start import practice_start
from solver.coach.review import Stage, review
from solver.puzzles.puzzle import judged, listed_option, other_option
from tests.solver.coach.casual import VARIANTS, casual_game, casual_line, casual_wins

SECONDS = 0.9 * SOLVER_SECONDS  # what the site leaves a search that did not have to wait
SLICE_SECONDS = 0.1


class Stopwatch:
    def __init__(self):
        self.wall, self.cpu = [], []

    def time(self, function, *arguments, **options):
        wall, cpu = time.perf_counter(), time.thread_time()
        result = function(*arguments, **options)
        self.cpu.append(1000 * (time.thread_time() - cpu))
        self.wall.append(1000 * (time.perf_counter() - wall))
        return result

    def __str__(self):
        def spread(times):
            times = sorted(times)
            return " / ".join(f"{times[int(at * (len(times) - 1))]:.2f}" for at in (0.5, 0.95, 1))

        return f"wall {spread(self.wall)} ms, CPU {spread(self.cpu)} ms"


def opening(deal, options):
    return Position.opening(deal, options.draw, options.passes)


def tables(count):
    return islice(cycle(VARIANTS.values()), count)


def hints(dice):
    """One position from anywhere in each of 1,000 games of the casual player."""
    watch, winnable, odds_watch, verdicts = Stopwatch(), Stopwatch(), Stopwatch(), Counter()
    for options in tables(1000):
        start = opening(shuffled(dice.randrange), options)
        line = casual_line(start, dice)
        positions = list(accumulate(line[:-1], Position.play, initial=start))
        # Two positions, because the fair player remembers its last answers.
        position, other = dice.choices(positions, k=2)
        verdict = watch.time(fair_hint, position, seen_in(position), seconds=SECONDS).verdict
        verdicts[verdict] += 1
        if verdict is Verdict.WINNABLE:
            winnable.wall.append(watch.wall[-1])
            winnable.cpu.append(watch.cpu[-1])
        odds_watch.time(odds, other, seen_in(other))
    print(f"Hint, 1,000 positions: {watch}")
    print(f"  the winnable ones alone: {winnable}")
    print("  " + ", ".join(f"{verdict} {verdicts[verdict] / 1000:.1%}" for verdict in Verdict))
    print(f"Odds, 1,000 positions: {odds_watch}")


def follow_hints(position, aim=Aim.WIN, watch=None):
    """Each hint that is given, with its position. `watch` times those that need a search."""
    given, plan = [], Plan()
    while len(given) < 2000:
        timer = watch if watch and not plan.play else Stopwatch()
        found = timer.time(fair_hint, position, seen_in(position), plan, seconds=SECONDS, aim=aim)
        if found.move is None:
            break
        given.append((position, found))
        position, plan = position.play(found.move), found.plan.after(found.move)
    return given, position


def with_interval(values):
    return f"{mean(values):.3g} ± {1.96 * stdev(values) / len(values) ** 0.5:.2g}"


def vegas(dice):
    """Hints for the most cards, on 100 shuffles of each table of the casino."""
    for table in (Options(1, passes=1), Options(3, passes=3)):
        watch, made, is_most = Stopwatch(), [], []
        for _ in range(100):
            position = opening(shuffled(dice.randrange), table)
            cards = sum(follow_hints(position, Aim.CARDS, watch)[1].foundations)
            made.append(VEGAS_PER_CARD * cards)
            if cards == 52 or (most := most_cards(position, 2_000_000)).is_proved:
                is_most.append(cards == 52 or cards == most.cards)
        print(
            f"Hints for cards, draw {table.draw} in {table.passes}: ${with_interval(made)} back, "
            f"the most possible in {sum(is_most)} of the {len(is_most)} deals where that is proved"
        )
        print(f"  a hint that searches: {watch}")


def review_in_slices(game):
    found = review(game, seconds=SLICE_SECONDS)
    while found.stage is not Stage.DONE:
        found = review(game, found, seconds=SLICE_SECONDS)
    findings = Findings(game, found)
    return findings, findings.decisions, findings.cause, findings.wasted


def reviews(dice):
    """The casual player's games, and then the fair player's own, which should have no mistakes."""
    watch, counts, reviewed, held = Stopwatch(), Counter(), [], []
    for options in tables(90):
        game = casual_game(shuffled(dice.randrange), options, dice)
        findings, decisions, cause, _ = watch.time(review_in_slices, game)
        reviewed.append(findings)
        is_lost = findings.fate in (Fate.LOST_BY_A_MOVE, Fate.NEVER_WINNABLE)
        counts.update([findings.fate, *(decision.mark for decision in decisions)])
        counts["lost, with no cause to show"] += is_lost and not cause
        if (lesson := findings.lesson) and lesson.mark is Mark.MISTAKE and lesson.played:
            held.append(lead_at_a_longer_look(findings.story, lesson) > AS_GOOD)
    print(f"Review, {len(reviewed)} games: {watch}")
    for name, count in sorted(counts.items()):
        print(f"  {count:4} {name}")
    print(f"  accuracy {mean(one.review.accuracy for one in reviewed):.0f} on average")
    print(f"  the opening mistake held at ten times the effort in {sum(held)} of {len(held)}")
    print_practice_starts(reviewed)
    print_agreement(reviewed)
    own = [review_in_slices(fair_game(shuffled(dice.randrange), table)) for table in tables(15)]
    mistakes = sum(d.mark is Mark.MISTAKE for _, decisions, *_ in own for d in decisions)
    accuracy = mean(findings.review.accuracy for findings, *_ in own)
    print(f"The fair player's own {len(own)} games: {mistakes} mistakes, accuracy {accuracy:.0f}")


def print_practice_starts(reviewed):
    starts, watch = Counter(), Stopwatch()
    for findings in reviewed:
        game, lesson = findings.story.game, findings.lesson
        if lesson and lesson.mark is Mark.MISTAKE and not game.position.is_won:
            start = watch.time(practice_start, game, lesson.depth, Aim.WIN, SECONDS)
            at = opening(start.deal, game.options).play_line(game.line[: start.depth])
            cards = "real cards" if start.deal == game.deal else "dealt again"
            starts[f"{solver.verdict_of(at)}, {cards}, {lesson.depth - start.depth} back"] += 1
    print(f"Practice from a lost game's mistake: {dict(starts)}; {watch}")


def print_agreement(reviewed):
    """Each play's chance in the review, the odds and a kept puzzle, and once it has been made."""
    gaps, drifts = [], []
    for findings in reviewed:
        for decision in (one for one in findings.decisions if one.played):
            gaps.append(gap_between_screens(findings.story, decision))
            end = decision.depth + len(decision.played)
            if findings.story.seen[end] == findings.story.seen[decision.depth]:
                drifts.append(abs(findings.chances[end] - decision.chance))
    print(f"{len(gaps)} decisions: the screens differ by at most {100 * max(gaps):.1f} points")
    close = sum(drift <= 0.03 for drift in drifts)
    print(f"  {close} of {len(drifts)} plays that show no card are within 3 of the next position")


def gap_between_screens(story, decision):
    position, seen = story.positions[decision.depth], story.seen[decision.depth]
    listed = {result_of(position, one.line): one.chance for one in odds(position, seen)[::-1]}
    puzzle = judged(*parse_position(to_keep(position, seen)[1]), effort=1.0)
    gaps = []
    for line, chance in (decision[2:4], decision[4:6]):
        kept = listed_option(puzzle, line) or other_option(puzzle, line)
        shown = chance, kept.chance, listed.get(result_of(position, line), chance)
        gaps.append(max(shown) - min(shown))
    return max(gaps)


def lead_at_a_longer_look(story, decision):
    knowledge = fair.Knowledge.of(story.positions[decision.depth], story.seen[decision.depth])
    better, played = (
        fair.chance_after(knowledge, line, effort=10) for line in (decision.other, decision.played)
    )
    return better - played


def fair_game(deal, options):
    game = Game.start(deal, options)
    for move in autoplay(deal, options.draw, options.passes).line:
        game = game if game.ending else game.play(move)
    return game


def stuck(dice):
    """After every move of 300 games."""
    watch = Stopwatch()
    for options in tables(300):
        game = Game.start(shuffled(dice.randrange), options)
        for move in casual_line(game.position, dice):
            game = game if game.ending else game.play(move)
            watch.time(getattr, game, "is_stuck")
    print(f"Whether a game is stuck, {len(watch.cpu):,} positions: {watch}")


def winnable(_dice):
    """Deals with their par, as the site finds them: 40 of each grade, on shuffles of its own."""
    for name, options in VARIANTS.items():
        for wanted in (None, *Grade):
            watch = Stopwatch()
            for _ in range(40):
                watch.time(find_winnable, options.draw, options.passes, wanted, None)
            print(f"Winnable deal with par, {name}, {wanted or 'any'}: {watch}")


def grades(dice):
    """How a second player fares in 10 games on each of 100 deals of each grade."""
    for name, options in VARIANTS.items():
        shares = []
        for wanted in (None, *Grade):
            table = options.draw, options.passes
            found = [winnable_deal(dice.randrange, *table, wanted) for _ in range(100)]
            if wanted:
                wins = [mean(casual_wins(d, options, dice) for _ in range(10)) for d, _ in found]
                shares.append(mean(wins))
                note = f"the casual player wins {mean(wins):.1%} ± {1.96 * stdev(wins) / 10:.1%}"
            else:
                mix = Counter(grade for _, grade in found)
                note = ", ".join(f"{mix[grade]} {grade}" for grade in Grade)
            print(f"Winnable deal, {name}, {wanted or 'any'}: {note}")
        print(f"  the same order: {'yes' if shares[0] > shares[1] > shares[2] else 'NO'}")


_PARTS = hints, vegas, reviews, stuck, winnable, grades
PARTS = {part.__name__: part for part in _PARTS}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    solver.warm_up()
    print("Times are the median / the 95th percentile / the longest.")
    for name in options.parts or PARTS:
        PARTS[name](random.Random(f"{name} {options.seed}"))


if __name__ == "__main__":
    main()
