"""What `solve` and `autoplay` share: reading a file of deals, and printing an answer to each."""

import io
import json
import sys
import textwrap
from argparse import ArgumentParser
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, cast

from django.core.management.base import BaseCommand, CommandError
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

import solver
from game import format_deal
from solitaire_site.common.params import number_argument
from solitaire_site.solving.jobs import results_of
from solitaire_site.solving.reading import Entry, read_deals

_LONG_FILE = 20  # deals


class DealsCommand(BaseCommand):
    """A result is a line of `--json`, with at least a `deal` and a `line`."""

    requires_system_checks: list[str] = []
    outcomes: Sequence[str]

    def outcome_of(self, result: Any) -> str:
        raise NotImplementedError

    def summary_of(self, result: Any) -> str:
        raise NotImplementedError

    def add_arguments(self, parser: ArgumentParser) -> None:
        add, count = parser.add_argument, number_argument()
        add("file", nargs="?", default="-", metavar="FILE", help="default: standard input")
        add("--draw", type=int, choices=(1, 3), default=1, help="cards a draw (default: 1)")
        add("--passes", type=count, metavar="N", help="default: unlimited")
        add("--jobs", type=count, default=1, metavar="N", help="cores to use (default: 1)")
        add("--json", action="store_true", help="print a line of JSON for each deal")

    def answer_each(
        self, work: Callable[[str], Any], options: dict[str, Any], *, is_quick: bool
    ) -> None:
        self._as_json: bool = options["json"]
        self._bad_lines = 0
        self._line_numbers: deque[int] = deque()
        with self._open(options["file"]) as source:
            is_typed = source.isatty()
            if is_typed:
                self._say("Type a deal a line. Ctrl+D ends (on Windows, Ctrl+Z and Enter).")
            deals: Iterable[str] = self._readable(read_deals(source))
            # A pipe is answered as it comes, so its length is not known.
            if source.seekable() and not is_typed:
                deals = list(deals)
            if not solver.is_compiled():
                self._say("Compiling the solver, which happens only once…")
            solver.warm_up()
            with results_of(work, deals, options["jobs"], is_quick=is_quick) as results:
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

    def _readable(self, entries: Iterable[Entry]) -> Iterator[str]:
        for number, deal, problem in entries:
            if deal is None:
                self._bad_lines += 1
                self.stderr.write(f"Line {number}: {problem}")
            else:
                self._line_numbers.append(number)
                yield format_deal(deal)

    def _print(self, results: Iterable[Any], total: int | None, is_typed: bool) -> Counter[str]:
        counts: Counter[str] = Counter()
        console = Console(stderr=True, highlight=False, soft_wrap=True)
        is_long = total is None or total >= _LONG_FILE
        # On a terminal each answer is headed by its count, and a bar would only get in its way.
        has_bar = is_long and not is_typed and console.is_terminal and not self.stdout.isatty()
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(
            *columns, console=console, transient=True, redirect_stdout=False, disable=not has_bar
        ) as progress:
            for done, result in enumerate(progress.track(results, total, description="Working"), 1):
                counts[self.outcome_of(result)] += 1
                count = f" [{done}/{total}]" if is_long and total else ""
                heading = f"Line {self._line_numbers.popleft()}{count}"
                self.stdout.write(
                    json.dumps(result) if self._as_json else self._told(heading, result)
                )
                self.stdout.flush()
        return counts

    def _sum_up(self, counts: Counter[str]) -> None:
        if counts.total() > 1 and not self._as_json:
            parts = ", ".join(f"{counts[outcome]} {outcome}" for outcome in self.outcomes)
            self.stdout.write(f"{counts.total()} deals: {parts}.")
        if self._bad_lines:
            lines = "1 line was" if self._bad_lines == 1 else f"{self._bad_lines} lines were"
            raise CommandError(f"{lines} not readable as a deal.")
        if not counts:
            self._say("There is no deal in the input.")

    def _say(self, news: str) -> None:
        self.stderr.write(news, style_func=str)

    def _told(self, heading: str, result: Any) -> str:
        moves = textwrap.wrap(result["line"] or "", 104, break_on_hyphens=False)
        return (
            "\n  ".join((f"{heading}: {self.summary_of(result)}", result["deal"], *moves)) + "\n\n"
        )
