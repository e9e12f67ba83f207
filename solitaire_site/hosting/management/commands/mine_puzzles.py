import json
import secrets
import time
from collections import Counter, defaultdict
from functools import partial
from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from django.template.defaultfilters import pluralize

from game.variants import DRAWS
from solitaire_site.common.jobs import results_of
from solitaire_site.common.params import number_argument
from solitaire_site.hosting import startup
from solitaire_site.hosting.progress import error_console, progress_bar
from solitaire_site.puzzles import catalogue
from solitaire_site.puzzles.models import StoredPuzzle
from solver.puzzles.miner import Found, mine

_GAMES_AT_A_TIME = 3000


class Command(BaseCommand):
    help = "Find puzzles in the fair player's games, and store them. Stored ones never change."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        add, cores = parser.add_argument, startup.usable_cores()
        add("--count", type=number_argument(10**6), default=500, metavar="N", help="default: 500")
        add(
            "--jobs",
            type=number_argument(256),
            default=cores,
            metavar="N",
            help="default: all cores",
        )
        add("--draw", type=int, choices=DRAWS, help="default: both")
        add("--json", action="store_true", help="print each new puzzle")

    def handle(self, **options: Any) -> None:
        self._console, self._stored = error_console(), 0
        self._themes = defaultdict[int, Counter[str]](Counter)
        startup.migrate(self._console.print)
        startup.load_solver(self._console.print)
        catalogue.store_first()
        began = time.monotonic()
        try:
            while self._stored < options["count"]:
                self._mine(options["count"], options["draw"], options["jobs"], options["json"])
        except KeyboardInterrupt:
            self._console.print(f"Interrupted. {self._tally()}.")
            raise
        summary = f"{self._tally()}, in {time.monotonic() - began:.1f} s."
        (self._console.print if options["json"] else self.stdout.write)(summary)

    def _mine(self, count: int, draw: int | None, jobs: int, as_json: bool) -> None:
        first = secrets.randbits(62)
        seeds = range(first, first + _GAMES_AT_A_TIME)
        with (
            results_of(partial(mine, draw=draw), seeds, jobs, is_quick=False) as results,
            progress_bar(self._console, may_show=not (as_json and self.stdout.isatty())) as bar,
        ):
            task = bar.add_task("Mining", total=count, completed=self._stored)
            for puzzle in filter(None, map(self._store, filter(None, results))):
                self._stored += 1
                bar.advance(task)
                if as_json:
                    self.stdout.write(json.dumps(puzzle.as_dict()))
                    self.stdout.flush()
                elif bar.disable:
                    self._console.print(f"Stored {puzzle} ({self._stored} of {count})")
                if self._stored == count:
                    return

    def _store(self, found: Found) -> StoredPuzzle | None:
        """The limit on a theme holds for this run's puzzles too, whatever the site has room for."""
        themes = self._themes[found.puzzle.position.draw]
        stored = catalogue.store(found) if catalogue.has_room(themes, found.theme) else None
        themes[found.theme] += stored is not None
        return stored

    def _tally(self) -> str:
        return f"{self._stored} new puzzle{pluralize(self._stored)} stored"
