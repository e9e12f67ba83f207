"""The service worker, when its cache fails or the site answers with an error."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from solitaire_site.archive import views as archive_views
from tests.browser.driver import Table
from tests.dailies import store_daily
from tests.servers.test_offline import IS_STOCKED

pytestmark = pytest.mark.slow


@pytest.fixture
def page(new_page, settings):
    """A daily is under way, and the service worker has kept its pages."""
    settings.KEEP_OFFLINE = True
    for days in (0, 1):
        store_daily(datetime.now(UTC).date() + timedelta(days))
    page = Table(new_page(), "/solitaire/").press("d").page
    for _ in range(600):
        if page.evaluate(IS_STOCKED):
            return page
        page.wait_for_timeout(100)
    raise AssertionError("The pages were not kept.")


@pytest.mark.parametrize("call", ["caches.match", "caches.open", "Cache.prototype.put"])
def test_pages_open_although_the_cache_fails(page, call):
    (worker,) = page.context.service_workers
    worker.evaluate(f"() => {{ {call} = () => Promise.reject(new Error('The cache failed')); }}")
    assert Table(page, "/").press("d").data("moves") == "2"
    assert Table(page, "/solitaire/winnable").press("d").data("moves") == "1"
    page.goto("/solitaire/rules")
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()


def test_a_page_that_the_cache_failed_to_forget_is_not_shown_to_the_next_player(page):
    (worker,) = page.context.service_workers
    worker.evaluate("() => { caches.open = () => Promise.reject(new Error('The cache failed')); }")
    page.goto("/accounts/signup/")
    page.fill("[name=username]", "Ada")
    for name in ("password1", "password2"):
        page.fill(f"[name={name}]", "a long enough phrase")
    page.get_by_role("button", name="Create account").click()
    page.wait_for_url("**/accounts/")
    Table(page, "/solitaire/")
    assert page.get_attribute("html", "data-player")


def test_behind_a_proxys_error_kept_pages_open_and_others_offer_the_kept_games(page):
    (worker,) = page.context.service_workers
    worker.evaluate("() => { fetch = async () => new Response('Bad gateway', { status: 502 }); }")
    page.goto("/solitaire/rules")
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    page.goto("/solitaire/leaderboard")
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    expect(page.get_by_role("link", name="Today’s deal").last).to_be_visible()


@pytest.mark.console_errors("500 /solitaire/archive")
def test_the_sites_own_error_page_is_shown_unless_a_copy_is_kept(page, monkeypatch):
    monkeypatch.setattr(archive_views, "render", lambda *_, **__: 1 / 0)
    page.goto("/solitaire/stats")
    expect(page.locator("#keeping")).to_be_visible()
    page.goto("/solitaire/archive")
    expect(page.get_by_role("heading", name="Something went wrong")).to_be_visible()
