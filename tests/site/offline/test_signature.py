"""Scripts take an answer without this header for no connection, so every answer needs it."""

import pytest

from solitaire_site.offline.signature import HEADER
from solitaire_site.table import views


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("method", "url", "status"),
    [
        ("get", "/solitaire/rules", 200),
        ("get", "/solitaire/rules/", 301),
        ("post", "/solitaire/move", 400),
        ("get", "/nowhere", 404),
        ("post", "/solitaire/offline", 405),
    ],
)
def test_pages_and_refusals_are_signed(client, method, url, status):
    response = getattr(client, method)(url)
    assert (response.status_code, response[HEADER]) == (status, "1")


def test_a_fault_is_signed(client, monkeypatch):
    monkeypatch.setattr(views, "posted_game", lambda request: 1 / 0)
    client.raise_request_exception = False
    response = client.post("/solitaire/move")
    assert (response.status_code, response[HEADER]) == (500, "1")
