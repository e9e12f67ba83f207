from datetime import timedelta
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.crypto import salted_hmac

import solver
from solitaire_site.common import clock
from solitaire_site.common.outages import CACHE_DOWN, one_line
from solitaire_site.common.params import number_argument
from solitaire_site.daily import dates, seeding
from solitaire_site.daily.batch import seed
from solitaire_site.hosting import server, startup
from solitaire_site.hosting.logs import without_secrets
from solitaire_site.hosting.static_files import collect_static_files
from solitaire_site.settings import environment

_MOST_WORKERS_UNASKED = 4


class Command(BaseCommand):
    help = "Set up the database, prepare today's deal and serve the site."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", metavar="H", help="default: 127.0.0.1, this machine only"
        )
        parser.add_argument(
            "--port",
            type=number_argument(65535),
            default=8000,
            metavar="N",
            help="default: 8000",
        )
        parser.add_argument(
            "--workers",
            type=number_argument(256),
            default=min(startup.usable_cores(), _MOST_WORKERS_UNASKED),
            metavar="N",
            help=f"processes (default: one for each core, at most {_MOST_WORKERS_UNASKED})",
        )

    def handle(self, **options: Any) -> None:
        host, port = options["host"], options["port"]
        self._allow_own_names(host, server.free_address(host, port))
        try:
            self._compare_keys()
        except CACHE_DOWN as error:
            self.stderr.write(
                "Games will work, but nobody can sign in while the cache cannot be used: "
                + without_secrets(one_line(error))
            )
        startup.migrate(self._say)
        try:
            collect_static_files()
        except OSError as error:
            raise CommandError(f"Static files cannot be collected: {error}") from error
        if not solver.is_compiled():
            startup.load_solver(self._say)  # or each worker would compile it
        self._prepare_today()
        # Once more: the steps above may have taken long.
        address = server.free_address(host, port)
        name = "localhost" if ip_address(address).is_unspecified else host.strip("[]")
        url = f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"
        greeting = f"Serving {url} with data in {settings.DATA_DIR}. Ctrl+C stops it."
        server.run(address, port, options["workers"], lambda: self._say(greeting))

    def _say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()

    def _allow_own_names(self, host: str, address: str) -> None:
        """Without SOLITAIRE_HOSTS, answer to whatever --host makes reachable."""
        if environment.names("SOLITAIRE_HOSTS"):
            return
        if not ip_address(address).is_unspecified:
            names = [host.strip("[]"), address]
            names = [f"[{name}]" if ":" in name else name for name in names]
        elif "smtp" in settings.EMAIL_BACKEND:
            raise CommandError("Set SOLITAIRE_HOSTS: links in mail must not take any name given.")
        else:
            self._say("Answering to any name. For a public site, set SOLITAIRE_HOSTS.")
            names = ["*"]
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *names]

    def _compare_keys(self) -> None:
        """Servers with different keys refuse each other's games, which is hard to trace."""
        keys = (settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS)
        marks = [salted_hmac("mark", "", key, algorithm="sha256").hexdigest() for key in keys]
        if cache.get("key-mark", marks[0]) not in marks:
            self.stderr.write(
                "The last server to start had another secret key, so its games will not open "
                "here. Give every server the same SOLITAIRE_SECRET_KEY."
            )
        cache.set("key-mark", marks[0], None)

    def _prepare_today(self) -> None:
        """Every date that is today somewhere."""
        now = clock.now()
        first = max(dates.FIRST_DAY, dates.earliest_current_day(now))
        span = (dates.latest_open_day(now) - first).days + 1
        days = [first + timedelta(offset) for offset in range(span)]
        if not all(map(seeding.is_stored, days)):
            self._say("Preparing today's deal…")
            try:
                list(seed(days, startup.usable_cores()))
            except seeding.Unverified as error:
                raise CommandError(str(error)) from error
