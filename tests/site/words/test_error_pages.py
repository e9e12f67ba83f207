"""Every error page is in its visitor's language, whoever came before."""

import pytest
from django.core.exceptions import PermissionDenied, SuspiciousOperation
from django.middleware.security import SecurityMiddleware
from django.test import Client
from django.utils import translation

from solitaire_site.common import limits, params
from solitaire_site.common.embedded_cache import CacheUnavailable
from solitaire_site.common.problems import Problem
from solitaire_site.common.words import spoken
from solitaire_site.hosting import errors
from solitaire_site.table import views
from tests.pseudo import english_in, translated
from tests.site.players.people import client_of, database_down, new_player
from tests.site.players.reading import words_on


@pytest.fixture
def visitor(pseudo_language):
    return Client(raise_request_exception=False, HTTP_ACCEPT_LANGUAGE=pseudo_language)


def failing_with(error):
    def fail(*_):
        raise error

    return fail


def assert_translated(response, status, title, *names):
    assert response.status_code == status
    assert translated(title) in response.text
    assert english_in(words_on(response), *names) == []


@pytest.mark.parametrize(
    ("error", "status", "title"),
    [
        (RuntimeError(), 500, "Something went wrong"),
        (CacheUnavailable(), 503, "The cache is down"),
        (PermissionDenied(), 403, "Not allowed"),
        (SuspiciousOperation(), 400, "Unreadable request"),
    ],
)
def test_a_view_that_fails(visitor, monkeypatch, error, status, title):
    monkeypatch.setattr(views, "posted_game", failing_with(error))
    assert_translated(visitor.post("/solitaire/move"), status, title)


@pytest.mark.parametrize("refusal", [errors.TOO_SLOW, errors.TOO_MUCH_WORK])
def test_a_request_that_the_gateway_turns_away(visitor, refusal):
    assert_translated(visitor.get("/", **{errors.TURNED_AWAY: refusal}), *refusal[:2])


def test_requests_that_no_view_takes(visitor):
    assert_translated(visitor.get("/nowhere"), 404, "No such page")
    assert_translated(visitor.get("/solitaire/random?" + "a&" * 2000), 400, "too many fields")
    too_large = visitor.post("/solitaire/move", {"game": "0" * limits.REQUEST_BYTES})
    assert_translated(too_large, 413, "Too large")


def test_a_form_without_its_token(db, pseudo_language):
    client = Client(enforce_csrf_checks=True, HTTP_ACCEPT_LANGUAGE=pseudo_language)
    assert_translated(client.post("/accounts/login/"), 403, "The form was not accepted")


def test_while_the_database_is_down(db, pseudo_language):
    client = client_of(new_player("Ada"))
    with database_down():
        response = client.get("/accounts/", HTTP_ACCEPT_LANGUAGE=pseudo_language)
    assert_translated(response, 503, "The database is down")


def test_a_fault_before_the_locale_middleware(visitor, monkeypatch, pseudo_language):
    monkeypatch.setattr(SecurityMiddleware, "process_request", failing_with(RuntimeError()))
    translation.activate("en")
    assert_translated(visitor.get("/"), 500, "Something went wrong")
    translation.activate(pseudo_language)
    assert "Something went wrong" in visitor.get("/", HTTP_ACCEPT_LANGUAGE="en").text


@pytest.mark.parametrize("is_redirected_first", [False, True])
def test_an_unknown_host_name(visitor, settings, is_redirected_first):
    settings.SECURE_SSL_REDIRECT = is_redirected_first
    translation.activate("en")
    response = visitor.get("/", headers={"Host": "other.example"})
    assert_translated(response, 400, "does not answer to that name", "SOLITAIRE_HOSTS")


def test_a_page_that_cannot_be_drawn_leaves_its_sentence(visitor, monkeypatch):
    monkeypatch.setattr(errors, "problem", failing_with(RuntimeError()))
    assert_translated(visitor.get("/nowhere"), 500, "The fault is ours")


@pytest.mark.parametrize(
    ("read", "english"),
    [
        (
            lambda query: params.chosen(query, "n", ["", "1", "2", "3"]),
            "“?” is not a choice for n. Use 1, 2 or 3.",
        ),
        (
            lambda query: params.chosen_number(query, "n", 2000),
            "“?” is not a choice for n. Use a number from 1 to 2000.",
        ),
        (
            lambda query: params.chosen_step(query, "n", 2000),
            "“?” is not a step of this game. Use a number from 0 to 2000.",
        ),
    ],
)
def test_a_wrong_parameter(pseudo_language, read, english):
    with pytest.raises(Problem) as raised:
        read({"n": "?"})
    assert raised.value.words == english
    with translation.override(pseudo_language):
        assert english_in(spoken(raised.value.title) + spoken(raised.value.words)) == []
