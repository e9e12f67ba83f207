from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from solitaire_site.settings import data_folder, environment


class Command(BaseCommand):
    help = "Make a new secret key. The older ones are kept, so saved games still open."
    requires_system_checks = ()

    def handle(self, **options: Any) -> None:
        if environment.text("SOLITAIRE_SECRET_KEY"):
            raise CommandError(
                "The key comes from SOLITAIRE_SECRET_KEY. Move it to SOLITAIRE_OLD_SECRET_KEYS "
                "and set a new one."
            )
        try:
            path = data_folder.add_key(settings.DATA_DIR)
        except OSError as error:
            raise CommandError(
                f"No key can be written in {settings.DATA_DIR}: {error.strerror}. "
                "The keys are as they were."
            ) from None
        self.stdout.write(
            f"A new key is first in {path}. Back up again, because earlier backups lack it, "
            "and restart the server to use it."
        )
