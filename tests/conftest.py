import math
import shutil
from collections import deque

import pytest
from django.conf import settings as site_settings
from django.core.cache import cache
from django.utils import translation
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from solitaire_site.coach import rests
from solitaire_site.common import clock, limits
from solitaire_site.insights import spare_time
from solitaire_site.settings.languages import languages_in
from tests import pseudo
from tests.browser.console import Console

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("slow"):
        named = _named_paths(config)
        slow = {one for one in items if one.get_closest_marker("slow") and one.path not in named}
        config.hook.pytest_deselected(items=list(slow))
        items[:] = [item for item in items if item not in slow]


def pytest_terminal_summary(terminalreporter, config):
    if not config.getoption("slow") and not all(path.is_file() for path in _named_paths(config)):
        terminalreporter.write_line("The slow tests were left out. To add them, pass --slow.")


def _named_paths(config):
    folder = config.invocation_params.dir
    return {(folder / argument.partition("::")[0]).resolve() for argument in config.args}


@pytest.fixture(autouse=True)
def _forget_earlier_tests():
    translation.deactivate()  # a request leaves its language active
    spare_time._put_off = 0
    cache.clear()
    shutil.rmtree(site_settings.DATA_DIR / "waiting", ignore_errors=True)


@pytest.fixture(autouse=True)
def _no_limits_of_time(request, monkeypatch):
    """Or a busy machine would turn answers into guesses, and no quick win would rank."""
    if not request.node.get_closest_marker("real_limits"):
        monkeypatch.setattr(limits, "SOLVER_SECONDS", 300)
        monkeypatch.setattr(limits, "BATCH_SECONDS", 300)
        monkeypatch.setattr(limits, "SUMMARY_SECONDS", 300)
        monkeypatch.setattr(limits, "SUMMARY_WAIT_SECONDS", 300)
        monkeypatch.setattr(rests, "_moves_at", deque([-math.inf]))  # unbounded, so never a crowd
        monkeypatch.setattr(limits, "MS_FOR_A_MOVE_BY_HAND", 0)
        monkeypatch.setattr(limits, "REFILL_GAMES", 0)  # its thread would outlive the test


class ServerClock:
    """The real time, plus what a test has skipped."""

    def __init__(self):
        self._real_ms = clock.now_ms
        self._skipped_ms = 0

    def now_ms(self):
        return self._real_ms() + self._skipped_ms

    def skip(self, seconds):
        self._skipped_ms += int(seconds * 1000)

    def set(self, moment):
        self._skipped_ms = int(moment.timestamp() * 1000) - self._real_ms()


@pytest.fixture
def server_clock(monkeypatch):
    fake = ServerClock()
    monkeypatch.setattr(clock, "now_ms", fake.now_ms)
    return fake


@pytest.fixture(scope="session")
def _pseudo_catalogues(tmp_path_factory):
    return pseudo.write_catalogues(tmp_path_factory.mktemp("locale"))


@pytest.fixture
def pseudo_language(_pseudo_catalogues, settings):
    """Offers the pseudo-language, and gives its code for an Accept-Language header."""
    settings.LOCALE_PATHS = [_pseudo_catalogues]
    settings.LANGUAGES = languages_in(_pseudo_catalogues)
    yield pseudo.CODE
    translation.deactivate()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture
def console(request):
    marks = request.node.iter_markers("console_errors")
    watcher = Console(pattern for mark in marks for pattern in mark.args)
    yield watcher
    assert not watcher.errors, "The browser logged:\n" + "\n".join(dict.fromkeys(watcher.errors))
