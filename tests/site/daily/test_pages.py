import threading
from datetime import UTC, date, datetime, timedelta

import pytest
from django.core.cache import cache
from django.test import Client

from game import Options
from solitaire_site.common import limits
from solitaire_site.common.rates import IN_COMPANY
from solitaire_site.daily import background_seeder, seeding, views
from solitaire_site.daily.models import DailyDeal
from tests.dailies import DEAL, store_daily
from tests.site.daily.conftest import solved
from tests.site.table_client import TableClient

pytestmark = pytest.mark.django_db

DAY = date(2026, 10, 30)
PAGE = "/solitaire/2026-10-30"
POLL = {"HX-Request": "true"}


@pytest.fixture(autouse=True)
def _late_on_the_day(server_clock):
    server_clock.set(datetime(2026, 10, 30, 20, tzinfo=UTC))


@pytest.fixture
def preparer(monkeypatch, transactional_db):
    fresh = background_seeder.Preparer()
    monkeypatch.setattr(views, "preparer", fresh)
    yield fresh
    assert fresh.wait_until_idle(30)


@pytest.fixture
def gate(monkeypatch, preparer, solved_days):
    """Holds the search until it is set."""
    event, solve_day = threading.Event(), seeding.solve_day
    monkeypatch.setattr(seeding, "solve_day", lambda *args: event.wait(30) and solve_day(*args))
    yield event
    event.set()


@pytest.mark.parametrize(
    ("query", "par"),
    [("", 114), ("?rules=classic", 114), ("?draw=3", 102), ("?draw=3&rules=classic", 98)],
)
def test_each_table_has_the_dates_cards_and_its_own_par(client, query, par):
    store_daily(DAY)
    table = TableClient(client, PAGE + query)
    assert (table.game.deal, table.state.day, table.data["par"]) == (DEAL, DAY, str(par))


def test_a_daily_page_costs_a_guest_one_query(client, django_assert_num_queries):
    store_daily(DAY)
    with django_assert_num_queries(1):
        TableClient(client, PAGE)


def test_today_follows_the_zone_cookie_and_may_be_corrected(client):
    store_daily(DAY), store_daily(DAY + timedelta(1))
    assert TableClient(client, "/solitaire/").state.day == DAY
    client.cookies["zone"] = "Asia/Tokyo"
    table = TableClient(client, "/solitaire/")
    assert table.state.day == DAY + timedelta(1)
    assert 'data-latest-day="2026-10-31"' in table.html
    assert "data-latest-day" not in TableClient(client, PAGE).html


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2026-02-30", "no such date as 2026-02-30"),
        ("30-10-2026", "is not a date"),
        ("2025-12-31", "31 December 2025 is too early"),
        ("0001-01-01", "is too early"),
        ("2026-11-01", "31 October 2026 at 10:00 UTC"),
        ("9999-12-31", "Not open yet"),
    ],
)
def test_a_date_without_a_deal_is_a_404_that_says_why(client, text, cause):
    response = client.get(f"/solitaire/{text}")
    assert response.status_code == 404
    assert cause in response.text


def test_a_coming_date_says_when_it_opens_in_the_visitors_own_time(client):
    client.cookies["zone"] = "Asia/Tokyo"
    assert "31 October 2026 at 19:00 JST" in client.get("/solitaire/2026-11-01").text


def test_the_bare_address_opens_the_table_last_chosen_and_a_link_means_what_it_says(client):
    store_daily(date(2026, 10, 30))
    client.cookies["options"] = "draw=3&rules=classic"
    assert TableClient(client, "/solitaire/").game.options == Options(3, "classic")
    assert TableClient(client, "/solitaire/?draw=1").game.options == Options()
    assert TableClient(client, "/solitaire/2026-10-30").game.options == Options()
    client.cookies["options"] = "draw=nine"
    assert TableClient(client, "/solitaire/").game.options == Options()


def test_a_coming_date_looks_the_same_whether_it_is_seeded_or_not(client):
    unseeded = client.get("/solitaire/2026-11-05").text
    store_daily(date(2026, 11, 5))
    assert client.get("/solitaire/2026-11-05").text == unseeded


def test_an_unknown_option_is_a_400(client):
    assert client.get(f"{PAGE}?draw=2").status_code == 400


def test_an_unseeded_date_is_solved_once_behind_a_preparing_page(
    client, preparer, gate, solved_days
):
    for _ in range(5):
        response = client.get(PAGE)
        assert response.status_code == 202
        assert "no-store" in response["Cache-Control"]
        assert "Preparing the deal for 30 October 2026" in response.text
        assert 'id="table"' not in response.text
    assert client.get(PAGE, headers=POLL).status_code == 204
    gate.set()
    preparer.wait_until_idle(30)
    assert client.get(PAGE, headers=POLL)["HX-Refresh"] == "true"
    assert TableClient(client, PAGE).game.deal == DEAL
    assert solved_days == [DAY]


def test_a_full_queue_says_so_and_takes_the_date_later(client, preparer, gate):
    pages = [f"/solitaire/{DAY - timedelta(n)}" for n in range(limits.PREPARING_QUEUE + 1)]
    *queued, refused = (
        client.get(page, REMOTE_ADDR=f"192.0.2.{n}") for n, page in enumerate(pages)
    )
    assert {response.status_code for response in queued} == {202}
    assert refused.status_code == 503
    assert "waiting its turn" in refused.text
    gate.set()
    preparer.wait_until_idle(30)
    assert DailyDeal.objects.count() == limits.PREPARING_QUEUE
    assert client.get(pages[-1]).status_code == 202


def test_a_date_is_left_to_another_worker_until_its_lock_lapses(
    client, preparer, solved_days, server_clock
):
    cache.add(f"preparing:{DAY}", 1, 10)
    for expected in ([], [DAY]):
        assert client.get(PAGE).status_code == 202
        preparer.wait_until_idle(30)
        assert solved_days == expected
        server_clock.skip(11)


def test_a_deal_that_fails_its_check_is_not_shown(client, preparer, monkeypatch, server_clock):
    monkeypatch.setattr(seeding, "solve_day", lambda *_: solved(DAY)._replace(deal=DEAL[::-1]))
    client.get(PAGE)
    preparer.wait_until_idle(30)
    assert client.get(PAGE, headers=POLL)["HX-Refresh"] == "true"
    response = client.get(PAGE)
    assert response.status_code == 503
    assert "could not be verified" in response.text
    server_clock.skip(31)
    assert client.get(PAGE).status_code == 202


def past(days):
    return f"/solitaire/{DAY - timedelta(days)}"


def test_one_address_takes_one_place_in_the_queue_but_today_needs_none(
    client, preparer, gate, solved_days
):
    pages = [client.get(past(days)) for days in range(1, 30)]
    assert {page.status_code for page in pages} == {202}
    assert ["waiting its turn" in page.text for page in pages] == [False] + [True] * 28
    client.get(PAGE), client.get(past(40), REMOTE_ADDR="192.0.2.2")
    gate.set()
    preparer.wait_until_idle(30)
    assert solved_days == [DAY - timedelta(days) for days in (1, 0, 40)]


@pytest.mark.parametrize("headers", [{}, POLL], ids=["page", "poll"])
def test_beside_other_players_an_address_starts_dates_at_its_rate(
    preparer, solved_days, server_clock, headers, monkeypatch
):
    monkeypatch.setattr(limits, "PREPARING_RATE", limits.PREPARING_RATE._replace(seconds=600))

    def is_started(days, address="2001:db8::1", in_company=True):
        Client(REMOTE_ADDR=address).get(past(days), headers=headers, **{IN_COMPANY: in_company})
        preparer.wait_until_idle(30)
        return DAY - timedelta(days) in solved_days

    assert is_started(1)
    assert not is_started(2)
    assert not is_started(2, address="2001:db8::2")
    assert is_started(0)
    assert is_started(3, address="192.0.2.2")
    assert is_started(4, in_company=False)
    server_clock.skip(limits.PREPARING_RATE.seconds + 1)
    assert is_started(2)


def test_waiting_for_another_workers_date_uses_up_no_ration(client, preparer, solved_days):
    cache.add(f"preparing:{DAY - timedelta(1)}", 1, 600)
    for days in (1, 1, 2):
        assert "waiting its turn" not in client.get(past(days), **{IN_COMPANY: True}).text
    preparer.wait_until_idle(30)
    assert solved_days == [DAY - timedelta(2)]
