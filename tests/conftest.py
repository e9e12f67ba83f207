import pytest
from django.core.cache import cache
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from solitaire_site.common import clock, limits

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _forget_rates():
    cache.clear()


@pytest.fixture(autouse=True)
def _no_deadline_for_the_coach(request, monkeypatch):
    """Or a busy machine would turn its answers into guesses."""
    if not request.node.get_closest_marker("real_limits"):
        monkeypatch.setattr(limits, "SOLVER_SECONDS", 300)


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
def playwright():
    with sync_playwright() as started:
        yield started
