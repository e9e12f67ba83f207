"""The `solitaire` command, which is also `manage.py`."""

import os
import sys
from typing import NoReturn

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from solitaire_site.hosting.logs import print_anything, without_secrets

_INTERRUPTED = 130


def main() -> None:
    print_anything()
    try:
        if sys.argv[1:2] in (["solve"], ["autoplay"], ["review"]):
            # These need no database, and so no data folder either.
            settings.configure(INSTALLED_APPS=["solitaire_site.solving"])
            execute_from_command_line()
        else:
            _run_on_the_site()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:
        # As after `| head`. Python would complain again while it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _run_on_the_site() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire_site.settings")
    try:
        django.setup()
    except ImproperlyConfigured as error:
        _fail(str(error))
    from solitaire_site.common.outages import one_line, what_is_down

    try:
        execute_from_command_line()
    except Exception as error:
        service = what_is_down(error)
        if service is None or "--traceback" in sys.argv:
            raise
        _fail(f"The {service} cannot be used: {one_line(error)}")


def _fail(message: str) -> NoReturn:
    sys.exit(without_secrets(message))
