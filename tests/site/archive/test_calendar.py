import re
from datetime import UTC, date, datetime

import pytest

from solitaire_site.daily.models import DailyDeal
from tests.dailies import store_daily

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _late_on_the_last_of_march(server_clock):
    server_clock.set(datetime(2026, 3, 31, 20, tzinfo=UTC))


def linked_days(response):
    return re.findall(r' href="/solitaire/(\d{4}-\d\d-\d\d[^"]*)"', response.text)


def test_browsing_solves_nothing(client):
    february = client.get("/solitaire/archive?month=2026-02")
    assert linked_days(february) == [f"2026-02-{day:02}" for day in range(1, 29)]
    assert not DailyDeal.objects.exists()


def test_a_stored_date_shows_its_grade_once_it_has_come(client):
    store_daily(date(2026, 3, 30))
    store_daily(date(2026, 4, 2))
    page = client.get("/solitaire/archive").text
    assert re.findall(r'data-grade="(\w+)"><span>(\w+)', page) == [("medium", "Medium")]
    assert "medium" not in client.get("/solitaire/archive?month=2026-04").text.lower()


def test_it_opens_on_the_visitors_own_month_and_links_no_later_day(client):
    assert linked_days(client.get("/solitaire/archive"))[-1] == "2026-03-31"
    assert linked_days(client.get("/solitaire/archive?month=2026-04")) == []
    client.cookies["zone"] = "Asia/Tokyo"
    assert linked_days(client.get("/solitaire/archive")) == ["2026-04-01"]


def test_options_go_with_each_link(client):
    page = client.get("/solitaire/archive?month=2026-01&draw=3&rules=classic")
    assert linked_days(page)[0] == "2026-01-01?draw=3&amp;rules=classic"
    assert "?month=2026-02&amp;draw=3&amp;rules=classic" in page.text
    assert 'rel="prev"' not in page.text


def test_a_variant_without_dailies_gets_the_nearest_and_a_limit_stays_with_its_draw(client):
    assert linked_days(client.get("/solitaire/archive?month=2026-01&passes=1"))[0] == "2026-01-01"
    page = client.get("/solitaire/archive?month=2026-01&draw=3&passes=3")
    assert linked_days(page)[0] == "2026-01-01?draw=3&amp;passes=3"
    assert 'href="/solitaire/archive?month=2026-01">Draw 1<' in page.text


@pytest.mark.parametrize(
    ("month", "cause"),
    [
        ("2025-12", "The first daily deal is that of 1 January 2026."),
        ("2026-05", "May 2026 has not begun yet."),
        ("9999-12", "December 9999 has not begun yet."),
        ("2026-13", "is not a month"),
        ("0000-01", "is not a month"),
        ("<b>", "“&lt;b&gt;” is not a month"),
    ],
)
def test_a_month_outside_the_archive_is_refused_by_cause(client, month, cause):
    response = client.get("/solitaire/archive", {"month": month})
    assert response.status_code == 404
    assert cause in response.text


@pytest.mark.parametrize(
    ("day", "neighbours"),
    [
        ("2026-01-01", ["2026-01-02?draw=3"]),
        ("2026-03-01", ["2026-02-28?draw=3", "2026-03-02?draw=3"]),
        ("2026-03-31", ["2026-03-30?draw=3"]),
    ],
)
def test_a_daily_links_the_days_beside_it(client, db, day, neighbours):
    store_daily(date.fromisoformat(day))
    links = linked_days(client.get(f"/solitaire/{day}?draw=3"))
    assert links == [f"{day}?draw=1", f"{day}?draw=3", *neighbours]
