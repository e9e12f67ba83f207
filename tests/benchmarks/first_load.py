"""The bytes of a first visit to the daily, in each language, with English as the baseline.

python -m tests.benchmarks.first_load [LANGUAGE ...]
"""

import sys
import tempfile

from playwright.sync_api import sync_playwright

from solitaire_site.settings.languages import languages_in
from tests.benchmarks.table import DAY, Phone
from tests.browser.launching import launch_chromium
from tests.hosted import ROOT, Site


def main():
    languages = sys.argv[1:] or dict(languages_in(ROOT / "solitaire_site" / "locale"))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Site(folder)
        site.run("seed_daily", "--start", DAY, "--days", 1)
        with site.serve() as server:
            browser, url = launch_chromium(playwright), f"http://127.0.0.1:{server.port}"
            for language in languages:
                phone = Phone(browser, f"{url}/solitaire/{DAY}", latency_ms=200, language=language)
                shift = phone.page.evaluate("shift")
                print(f"{language:8} {phone.first_load / 1000:5.1f} KB, layout shift {shift:.3f}")
                phone.page.context.close()


if __name__ == "__main__":
    main()
