import logging

import pytest
from django.db import OperationalError, connection
from django.test import Client

from solitaire_site.common import limits
from solitaire_site.hosting.logs import DiscreetFormatter
from solitaire_site.table import views
from tests.site.table_client import TableClient


def database_down():
    def refuse(*arguments):
        raise OperationalError("connection refused")

    return connection.execute_wrapper(refuse)


def says(response, status, words):
    return response.status_code == status and words in response.text


def test_a_lost_visitor_gets_the_sites_own_page(client):
    response = client.get("/solitaire/nowhere")
    assert says(response, 404, "There is nothing at this address")
    assert "Play today’s deal" in response.text


@pytest.mark.parametrize(
    "page", ["stats", "archive", "rules", "leaderboard", "community", "random"]
)
def test_a_last_slash_is_forgiven(client, page):
    assert client.get(f"/solitaire/{page}/?draw=3")["Location"] == f"/solitaire/{page}?draw=3"


@pytest.mark.parametrize("path", ["/solitaire/nowhere/", "//solitaire/stats/"])
def test_a_last_slash_leads_only_to_a_page_of_the_site(client, path):
    assert client.get("/", PATH_INFO=path).status_code == 404


def test_an_unknown_host_name_points_to_the_setting(client):
    assert says(client.get("/", headers={"Host": "other.example"}), 400, "SOLITAIRE_HOSTS")


@pytest.mark.django_db
def test_a_form_without_its_token_says_what_to_do():
    response = Client(enforce_csrf_checks=True).post("/accounts/login/")
    assert says(response, 403, "Reload its page")


@pytest.mark.django_db
def test_a_cookie_that_the_database_would_refuse_is_ignored(client):
    headers = {"Cookie": r'sessionid="0000000\000"'}
    assert client.get("/solitaire/random", headers=headers).status_code == 200


def test_too_many_fields_are_refused(client):
    assert says(client.get("/solitaire/random?" + "a&" * 2000), 400, "too many fields")


def test_a_request_that_is_too_large_is_refused_and_the_game_goes_on(client):
    table = TableClient(client, "/solitaire/random")
    assert says(table.post("draw " * (limits.REQUEST_BYTES // 5)), 413, "512 KB")
    assert table.send("draw").data["moves"] == "1"


def test_a_fault_gets_a_page_and_a_log_line_without_the_game(client, monkeypatch, caplog):
    def fail(request):
        raise RuntimeError(f"Cannot read {request.POST['game']}")

    table = TableClient(Client(raise_request_exception=False), "/solitaire/random")
    monkeypatch.setattr(views, "posted_game", fail)
    caplog.handler.setFormatter(DiscreetFormatter())
    response = table.client.post("/solitaire/move", {"game": table.sealed, "action": "draw"})
    assert says(response, 500, "<h1>Something went wrong</h1>")
    assert "RuntimeError: Cannot read [sealed game]" in caplog.text
    assert table.sealed[10:40] not in caplog.text


@pytest.mark.parametrize(
    "message",
    [
        "postgres://solitaire:hunter2@127.0.0.1/cards is down",
        "redis://:hunter2@127.0.0.1",
        "login=ann&password=hunter2&next=/",
        "<QueryDict: {'password1': ['my hunter2']}>",
        "Internal Server Error: /accounts/password/reset/key/1-hunter2/",
    ],
)
def test_passwords_are_kept_out_of_logs(message):
    line = DiscreetFormatter().format(logging.makeLogRecord({"msg": message}))
    assert "hunter2" not in line
    assert message[:8] in line


@pytest.mark.django_db
def test_health_says_whether_the_database_answers(client):
    assert says(client.get("/healthz", headers={"Host": "any.example"}), 200, "ok")
    with database_down():
        assert says(client.get("/healthz"), 503, "database is not answering")


@pytest.mark.parametrize("page", ["/solitaire/", "/solitaire/rules", "/nowhere", "/admin/"])
def test_with_the_database_down_a_signed_in_player_is_told_so(admin_client, page):
    admin_client.raise_request_exception = False
    with database_down():
        assert says(admin_client.get(page), 503, "<h1>The database is down</h1>")
