"""`review`: the quick pass over each game of a file, and what the games add up to."""

import json
import textwrap
import time
from collections import Counter, defaultdict
from typing import Any, NamedTuple

from game import Game, GameError, Line, Options, format_deal, parse_move
from solitaire_site.deal_formats.source import Reading
from solitaire_site.puzzles.themes import THEMES
from solitaire_site.solving.deals_command import DealsCommand, rules_of
from solver.coach.skill import CostlyHabit, habits_of, skill_of
from solver.coach.summary import Summary, summary
from solver.coach.yardsticks import YARDSTICKS, yardstick
from solver.fair import Aim

_NO_GAME = 'A game is JSON with a whole "deal" and a "line" of moves, as autoplay --json prints it.'
_FEW_GAMES = 10
_WIDTH = 80


class Result(NamedTuple):
    summary: Summary
    ms: float


def review(reading: Reading) -> Result:
    assert reading.deal and reading.position
    start = time.process_time()
    # `Options` knows only the limits on passes that the site offers.
    game = Game(reading.deal, Options(reading.position.draw), reading.position)
    for move in _line_of(reading):
        # A line may go on past a dead end, where nothing more is at stake.
        game = game if game.ending else game.play(move)
    return Result(summary(game), (time.process_time() - start) * 1000)


def _line_of(reading: Reading) -> Line:
    """Raises ValueError, which names the first move that cannot be played."""
    written, position = reading.line, reading.position
    texts = written.replace(",", " ").split() if isinstance(written, str) else written
    is_line = isinstance(texts, list) and all(isinstance(text, str) for text in texts)
    if not (reading.deal and position and is_line):
        raise ValueError(_NO_GAME)
    assert isinstance(texts, list)
    for number, text in enumerate(texts, 1):
        try:
            position = position.play(text)
        except GameError as error:
            where = f"Step {number} of its line cannot be played in {rules_of(position)}."
            raise ValueError(f"{where} {error}") from None
    return tuple(map(parse_move, texts))


class Command(DealsCommand):
    help = "Tell luck from mistakes in each game of a file, and sum up the skill and the habits."
    item = "game"
    answers_each = reads_layouts = False

    def handle(self, *args: Any, **options: Any) -> None:
        self._games: dict[tuple[int, int | None, str], list[Summary]] = defaultdict(list)
        self.answer_each(review, options, is_quick=False)

    def refusal_of(self, reading: Reading) -> str:
        try:
            _line_of(reading)
        except ValueError as error:
            return str(error)
        return ""

    def outcome_of(self, result: Result) -> str:
        return "won" if result.summary.won else "lost"

    def note(self, reading: Reading, result: Result) -> None:
        assert reading.position
        if not self._as_json:
            table = reading.position.draw, reading.position.passes, rules_of(reading.position)
            self._games[table].append(result.summary)

    def answer_to(self, heading: str, reading: Reading, result: Result) -> str:
        assert reading.deal
        found = result.summary
        fields = {
            "deal": format_deal(reading.deal),
            "result": self.outcome_of(result),
            "accuracy": found.accuracy,
            "luck": round(found.luck, 4),
            "adjusted": round(found.adjusted, 4),
            "mistakes": [
                {"move": one.move, "cost": round(one.cost, 4), "habit": one.habit}
                for one in found.mistakes
            ],
            "ms": round(result.ms, 3),
        }
        return json.dumps(fields)

    def totals(self, counts: Counter[str]) -> str:
        return "\n\n".join(_summed_up(*table, games) for table, games in self._games.items())


def _summed_up(draw: int, passes: int | None, rules: str, games: list[Summary]) -> str:
    count, wins = len(games), sum(game.won for game in games)
    skill = skill_of(games, yardstick(draw, passes, Aim.WIN), latest=count)
    lines = [
        f"{count} game{'s' * (count > 1)} of {rules}: {wins} won, {count - wins} lost.",
        f"Skill: with average luck you would win {skill.skill:.0%} of deals "
        f"({skill.low:.0%} to {skill.high:.0%}).",
    ]
    if (draw, passes, Aim.WIN) in YARDSTICKS:
        lines[-1] += f" The coach wins {skill.coach:.0%}."
    if count < _FEW_GAMES:
        lines.append("So few games say little. The range narrows with more.")
    if skill.trend:
        lines.append(f"Trend: {skill.trend}.")
    habits = habits_of(games, latest=count)
    lines.append("Habits, the costliest first:" if habits else "No costly habit was found.")
    return "\n".join([*lines, *map(_told, habits)])


def _told(found: CostlyHabit) -> str:
    theme, wins = THEMES[found.habit], round(100 * found.cost)
    cost = f"about {wins} win{'s' * (wins > 1)}" if wins else "less than 1 win"
    times = f"{found.times} time{'s' * (found.times > 1)}"
    facts = ", ".join(filter(None, (f"{cost} in 100", times, found.trend)))
    advice = textwrap.indent(textwrap.fill(theme.advice, _WIDTH), "    ")
    return f"  {theme.name} ({found.habit}): {facts}.\n{advice}"
