"""What the commands share: reading a file of deals, and printing an answer to each."""

import io
import json
import sys
import textwrap
from argparse import ArgumentParser
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, cast

import webencodings
from django.core.management.base import BaseCommand, CommandError
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

import solver
from game import GameError, Position, format_position
from game.variants import DRAWS
from solitaire_site.common.jobs import results_of
from solitaire_site.common.params import number_argument
from solitaire_site.deal_formats.files import Entry, entries
from solitaire_site.deal_formats.shapes import Order
from solitaire_site.deal_formats.source import Defaults, Reading

_LONG_FILE = 20  # deals


class DealsCommand(BaseCommand):
    """A result is a line of `--json`, with at least a `deal` and a `line`."""

    requires_system_checks: list[str] = []
    outcomes: Sequence[str]
    item = "deal"  # what the file holds
    answers_each = True  # without `--json` too
    reads_layouts = True  # other programs' as well, and so takes `--order` and `--table`

    def outcome_of(self, result: Any) -> str:
        raise NotImplementedError

    def summary_of(self, result: Any) -> str:
        raise NotImplementedError

    def refusal_of(self, reading: Reading) -> str:
        """Why this command does not answer a deal or position that was read."""
        return ""

    def warm_ups(self) -> list[Callable[[], None]]:
        """What must be loaded besides the solver."""
        return []

    def note(self, reading: Reading, result: Any) -> None:
        """Keep what `totals` will need."""

    def answer_to(self, heading: str, reading: Reading, result: Any) -> str:
        """What is printed for one deal."""
        assert reading.position
        table = _table(reading) if self._options["table"] else ""
        if not self._as_json:
            return self._told(heading, reading, result, table)
        result |= {"draw": reading.position.draw, "passes": reading.position.passes}
        return json.dumps(result | ({"table": table} if table else {}))

    def totals(self, counts: Counter[str]) -> str:
        """What is printed last, except with `--json`."""
        parts = ", ".join(f"{counts[outcome]} {outcome}" for outcome in self.outcomes)
        return f"{counts.total()} deals: {parts}." if counts.total() > 1 else ""

    def add_arguments(self, parser: ArgumentParser) -> None:
        add, count = parser.add_argument, number_argument()
        add("file", nargs="?", default="-", metavar="FILE", help="default: standard input")
        add("--draw", type=int, choices=DRAWS, help="cards a draw (default: 1)")
        add("--passes", type=count, metavar="N", help="default: unlimited")
        if self.reads_layouts:
            add(
                "--order",
                choices=[str(order) for order in Order],
                default=Order.ROWS,
                help="of 52 cards whose lines do not show it (default: rows)",
            )
            add("--table", action="store_true", help="print each table as it was understood")
        add("--jobs", type=count, default=1, metavar="N", help="cores to use (default: 1)")
        add("--json", action="store_true", help=f"print a line of JSON for each {self.item}")

    def answer_each(
        self, work: Callable[[Reading], Any], options: dict[str, Any], *, is_quick: bool
    ) -> None:
        self._options = options
        self._as_json: bool = options["json"]
        self._bad_lines = 0
        self._unanswered: deque[tuple[int, Reading]] = deque()
        order = Order(options.get("order", Order.ROWS))
        defaults = Defaults(options["draw"] or 1, options["passes"], order)
        with self._open(options["file"]) as source:
            is_typed = source.isatty()
            if is_typed:
                self._say(
                    f"Type or paste {self.item}s. Ctrl+D ends (on Windows, Ctrl+Z and Enter)."
                )
            # UTF-8, or the UTF-16 that a byte order mark names.
            _, encoding = webencodings.decode(source.peek(3)[:3], "utf-8")
            text = io.TextIOWrapper(source, encoding.name, errors="replace")
            deals: Iterable[Reading] = self._readable(entries(text, defaults))
            # A pipe is answered as it comes, so its length is not known.
            if source.seekable() and not is_typed:
                deals = list(deals)
            if not solver.is_compiled():
                self._say("Compiling the solver, which happens only once…")
            for warm_up in (solver.warm_up, *self.warm_ups()):
                warm_up()
            with results_of(
                work, deals, options["jobs"], is_quick=is_quick, warm_ups=self.warm_ups()
            ) as results:
                total = len(deals) if isinstance(deals, list) else None
                counts = self._print(results, total, is_typed)
        self._sum_up(counts)

    def _open(self, name: str) -> io.BufferedReader:
        try:
            return (
                cast(io.BufferedReader, sys.stdin.buffer) if name == "-" else Path(name).open("rb")
            )
        except OSError as error:
            raise CommandError(f"Cannot read {name}: {error.strerror}.") from None

    def _readable(self, found: Iterable[Entry]) -> Iterator[Reading]:
        for first, last, reading in found:
            if isinstance(reading, GameError):
                problem = str(reading)
            else:
                ruled = self._with_flags(first, reading)
                if not (problem := _unanswerable(ruled) or self.refusal_of(ruled)):
                    self._unanswered.append((first, ruled))
                    yield ruled
                    continue
            self._bad_lines += 1
            extent = f" (It runs to line {last}.)" if last > first else ""
            self.stderr.write(f"Line {first}: {_printable(problem)}{extent}")

    def _with_flags(self, number: int, reading: Reading) -> Reading:
        """A flag outranks the rules that the file names, and says so."""
        flags = {name: self._options[name] for name in ("draw", "passes") if self._options[name]}
        named = reading.position
        if not named or (used := named._replace(**flags)) == named:
            return reading
        self._say(f"Line {number} says {rules_of(named)}. The flags make it {rules_of(used)}.")
        return reading._replace(position=used)

    def _print(self, results: Iterable[Any], total: int | None, is_typed: bool) -> Counter[str]:
        counts: Counter[str] = Counter()
        console = Console(stderr=True, highlight=False, soft_wrap=True)
        is_long = total is None or total >= _LONG_FILE
        # On a terminal each answer is headed by its count, and a bar would only get in its way.
        has_answers = self.stdout.isatty() and (self._as_json or self.answers_each)
        has_bar = is_long and not is_typed and console.is_terminal and not has_answers
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(
            *columns, console=console, transient=True, redirect_stdout=False, disable=not has_bar
        ) as progress:
            for done, result in enumerate(progress.track(results, total, description="Working"), 1):
                counts[self.outcome_of(result)] += 1
                count = f" [{done}/{total}]" if is_long and total else ""
                number, reading = self._unanswered.popleft()
                self.note(reading, result)
                if self._as_json or self.answers_each:
                    self.stdout.write(self.answer_to(f"Line {number}{count}", reading, result))
                    self.stdout.flush()
        return counts

    def _sum_up(self, counts: Counter[str]) -> None:
        if not self._as_json and (totals := self.totals(counts)):
            self.stdout.write(totals)
        if self._bad_lines:
            lines = "1 line was" if self._bad_lines == 1 else f"{self._bad_lines} lines were"
            raise CommandError(f"{lines} not readable as a {self.item}.")
        if not counts:
            self._say(f"There is no {self.item} in the input.")

    def _say(self, news: str) -> None:
        self.stderr.write(news, style_func=str)

    def _told(self, heading: str, reading: Reading, result: Any, table: str) -> str:
        cards = filter(None, (result["deal"], table or result.get("position")))
        moves = textwrap.wrap(result["line"] or "", 104, break_on_hyphens=False)
        choices = [f"{one['chance']:4.0%}  {one['words']}" for one in result.get("choices", ())]
        body = textwrap.indent("\n".join((*cards, *moves, *choices)), "  ")
        assert reading.position
        return f"{heading}: {self.summary_of(result)}, {rules_of(reading.position)}\n{body}\n\n"


def rules_of(position: Position) -> str:
    limit = position.passes
    passes = f", {limit} pass{'es' * (limit > 1)}" if limit else ""
    return f"draw {position.draw}{passes}"


def _unanswerable(reading: Reading) -> str:
    if reading.position is None:
        return (
            "Only its site has the cards of a daily deal. "
            "Give the link of a replay of it, or the cards."
        )
    if (reading.position.redeals_left or 0) < 0:
        return f"This position is in pass {reading.position.pass_number}, which --passes forbids."
    return ""


def _table(reading: Reading) -> str:
    assert reading.position
    return f"# {reading.form}\n{format_position(reading.position, reading.unseen)}"


def _printable(problem: str) -> str:
    """A message quotes its line, which must not steer the terminal."""
    return "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in problem)
