import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from solitaire_site.settings import data_folder


class Command(BaseCommand):
    help = (
        "Copy the SQLite database and the secret keys into a new folder, which is itself a data "
        "folder. The site may be running."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path, help="it must not exist yet")

    def handle(self, **options: Any) -> None:
        folder: Path = options["folder"]
        if connection.vendor != "sqlite":
            raise CommandError("Back up PostgreSQL with pg_dump, and keep the secret key with it.")
        if not connection.introspection.table_names():
            raise CommandError(f"There is nothing to back up in {settings.DATA_DIR}.")
        try:
            folder.mkdir(mode=0o700, parents=True)
        except OSError as error:
            raise CommandError(f"{folder} cannot be made: {error.strerror}.") from None
        try:
            with closing(sqlite3.connect(folder / data_folder.DATABASE_FILE)) as copy:
                connection.connection.backup(copy)
            data_folder.write_keys(folder, [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS])
        except (OSError, sqlite3.Error) as error:
            shutil.rmtree(folder, ignore_errors=True)  # half a backup would pass for a whole one
            raise CommandError(f"The backup failed: {error}") from None
        self.stdout.write(f"Backed up to {folder}.")
