"""Finding a Chromium to drive."""

import shutil
import subprocess
import sys
from functools import partial

from playwright.sync_api import Error

# The shell opens no window of its own, which makes each fresh profile much cheaper.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def launch_chromium(playwright, profile=None, **options):
    """The Chromium on PATH, else Playwright's own, fetched if need be; else None.

    With the folder of a `profile`, it is a context that keeps what it stores.
    """
    launch = playwright.chromium.launch
    if profile:
        launch = partial(playwright.chromium.launch_persistent_context, profile, **options)
    if path := next(filter(None, map(shutil.which, _NAMES)), None):
        return launch(executable_path=path, args=_QUIET)
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    try:
        return launch(args=_QUIET)
    except Error:
        return None
