from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from solitaire_site.hosting import startup


class Command(createsuperuser.Command):
    """Django's command, which here may be the first that a new site runs."""

    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        startup.migrate(self.stdout.write)
        super().handle(*args, **options)
