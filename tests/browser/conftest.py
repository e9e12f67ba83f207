import os
from pathlib import Path

import pytest

from tests.browser.launching import launch_chromium

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


def skip_or_fail_in_ci(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def chromium(playwright):
    browser = launch_chromium(playwright)
    if browser is None:
        skip_or_fail_in_ci("No Chromium is on PATH, and Playwright could not fetch its own.")
    yield browser
    browser.close()


@pytest.fixture
def new_page(chromium, live_server, console):
    """Open a page in a fresh browser profile."""
    contexts = []

    def open_page(**options):
        defaults = {"viewport": DESKTOP, "reduced_motion": "reduce", "timezone_id": "UTC"}
        context = chromium.new_context(base_url=live_server.url, **defaults | options)
        context.set_default_timeout(20_000)
        contexts.append(console.watch(context))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()
