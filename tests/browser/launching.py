"""Finding a Chromium to drive."""

import shutil
import subprocess
import sys

from playwright.sync_api import Error

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def launch_chromium(playwright):
    """The Chromium on PATH, else Playwright's own, fetched if need be; else None."""
    if path := next(filter(None, map(shutil.which, _NAMES)), None):
        return playwright.chromium.launch(executable_path=path, args=_QUIET)
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    try:
        return playwright.chromium.launch(args=_QUIET)
    except Error:
        return None
