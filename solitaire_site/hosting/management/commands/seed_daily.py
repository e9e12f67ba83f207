import json
import time
from argparse import ArgumentTypeError
from contextlib import closing
from datetime import date, timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.template.defaultfilters import pluralize

from solitaire_site.common import clock
from solitaire_site.common.params import number_argument
from solitaire_site.daily import dates
from solitaire_site.daily.batch import seed
from solitaire_site.daily.models import DailyDeal
from solitaire_site.daily.seeding import Unverified
from solitaire_site.hosting import startup
from solitaire_site.hosting.progress import error_console, progress_bar

_MOST_DAYS = 36_600
_TABLE_FIELDS = ("draw", "passes", "par", "par_line", "best", "best_line")


class Command(BaseCommand):
    help = "Solve and store daily deals. Stored dates are skipped and never change."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--start", type=_day, metavar="DATE", help="YYYY-MM-DD (default: today in UTC)"
        )
        parser.add_argument(
            "--days",
            type=number_argument(_MOST_DAYS),
            default=30,
            metavar="N",
            help="how many dates (default: 30)",
        )
        parser.add_argument(
            "--jobs",
            type=number_argument(256),
            default=startup.usable_cores(),
            metavar="N",
            help="dates solved at once (default: one for each core)",
        )
        parser.add_argument(
            "--json", action="store_true", help="print each date's cards, pars and lines"
        )

    def handle(self, **options: Any) -> None:
        start = options["start"] or max(dates.FIRST_DAY, clock.now().date())
        if start < dates.FIRST_DAY:
            raise CommandError(f"{start} is too early: daily deals begin on {dates.FIRST_DAY}.")
        if (date.max - start).days + 1 < options["days"]:
            raise CommandError(f"The calendar ends on {date.max}.")
        days = [start + timedelta(offset) for offset in range(options["days"])]
        self._console = error_console()
        self._new = self._old = 0
        startup.migrate(self._console.print)
        if DailyDeal.objects.filter(date__range=(start, days[-1])).count() < len(days):
            startup.load_solver(self._console.print)
        began = time.monotonic()
        try:
            self._seed(days, options["jobs"], options["json"])
        except Unverified as error:
            raise CommandError(str(error)) from error
        except KeyboardInterrupt:
            self._console.print(f"Interrupted. {self._tally()}. Run it again to go on.")
            raise
        summary = f"{start} to {days[-1]}: {self._tally()}, in {time.monotonic() - began:.1f} s."
        (self._console.print if options["json"] else self.stdout.write)(summary)

    def _seed(self, days: list[date], jobs: int, as_json: bool) -> None:
        bar = progress_bar(self._console, may_show=not (as_json and self.stdout.isatty()))
        task = bar.add_task("Seeding", total=len(days))
        with bar, closing(seed(days, jobs)) as seeded:
            for number, (day, is_new) in enumerate(seeded, 1):
                self._new += is_new
                self._old += not is_new
                bar.advance(task)
                if as_json:
                    self.stdout.write(_as_json(day))
                    self.stdout.flush()
                elif is_new and bar.disable:
                    self._console.print(f"Stored {day} ({number} of {len(days)})")

    def _tally(self) -> str:
        return f"{self._new} new deal{pluralize(self._new)} stored, {self._old} already there"


def _day(text: str) -> date:
    try:
        return dates.parse_day(text)
    except dates.ImpossibleDate as error:
        raise ArgumentTypeError(str(error)) from None


def _as_json(day: date) -> str:
    daily = DailyDeal.objects.get(date=day)
    tables = list(daily.variants.values(*_TABLE_FIELDS))
    return json.dumps({"date": day.isoformat(), "deal": daily.cards, "tables": tables})
