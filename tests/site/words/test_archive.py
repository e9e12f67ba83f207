"""The archive and the statistics in the pseudo-language, as the server sends them."""

from datetime import UTC, date, datetime

import pytest
from django.test import Client

from solitaire_site.common import limits
from tests.dailies import store_daily
from tests.pseudo import english_in, translated
from tests.site.players.people import new_player, record
from tests.site.players.reading import words_on

pytestmark = pytest.mark.django_db


@pytest.fixture
def visitor(pseudo_language, server_clock):
    server_clock.set(datetime(2026, 3, 20, 12, tzinfo=UTC))
    return Client(HTTP_ACCEPT_LANGUAGE=pseudo_language)


@pytest.mark.parametrize(
    ("page", "english"),
    [
        ("stats", "How games count"),
        ("archive", "Medium"),
        ("archive?month=2026-02&draw=3", "The month after"),
        ("archive?month=2026-13", "No such month"),
        ("archive?month=2025-12", "Before the archive"),
        ("archive?month=2027-01", "Not open yet"),
        ("2026-03-08", "Previous day:"),
    ],
)
def test_a_page(visitor, page, english):
    store_daily(date(2026, 3, 8))
    words = words_on(visitor.get(f"/solitaire/{page}"))
    assert translated(english) in words
    assert english_in(words) == []


@pytest.mark.parametrize(
    ("route", "field", "offered"),
    [
        ("records", "records", None),
        ("records", "records", [None] * (limits.RECORDS_IN_A_SYNC + 1)),
        ("records", "records", [record(1, passes=2)]),
        ("records", "records", [record(1), record(2)]),
        ("puzzles", "notes", [{}]),
    ],
)
def test_a_refused_sync(visitor, monkeypatch, route, field, offered):
    monkeypatch.setattr(limits, "RECORDS_IN_AN_ACCOUNT", 1)
    ada = new_player("Ada")
    visitor.force_login(ada)
    asked = {"version": 1, "account": ada.browser_key, "cursor": 0, field: offered}
    said = visitor.post(f"/accounts/{route}", asked, "application/json").json()["error"]
    assert english_in(said, f"“{field}”", "“passes”") == []
