import threading

import pytest
from playwright.sync_api import expect

from solitaire_site.daily import seeding
from solitaire_site.daily.background_seeder import preparer
from tests.browser.audit import violations
from tests.site.daily.conftest import solved


@pytest.fixture
def solver_done(monkeypatch, live_server):
    done = threading.Event()
    monkeypatch.setattr(seeding, "solve_day", lambda _, day, __: done.wait(60) and solved(day))
    yield done
    done.set()
    preparer.wait_until_idle(30)


@pytest.mark.parametrize("has_script", [True, False])
def test_the_preparing_page_turns_into_the_table_by_itself(new_page, solver_done, has_script):
    page = new_page(java_script_enabled=has_script)
    page.goto("/solitaire/2026-03-03?draw=3")
    expect(page.get_by_role("heading", name="Preparing the deal for 3 March 2026")).to_be_visible()
    if has_script:
        assert violations(page) == []
    solver_done.set()
    expect(page.locator("#table")).to_have_attribute("data-par", "102", timeout=20_000)


@pytest.mark.console_errors("404 /solitaire/2999-01-01")
def test_the_page_for_a_date_that_is_not_open_is_accessible(new_page):
    page = new_page(color_scheme="dark", viewport={"width": 320, "height": 600})
    assert page.goto("/solitaire/2999-01-01").status == 404
    assert violations(page) == []
