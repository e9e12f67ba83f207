import pytest
from django.test import Client

from tests.site.players.people import new_player


@pytest.fixture
def guest(pseudo_language):
    return Client(HTTP_ACCEPT_LANGUAGE=pseudo_language)


@pytest.fixture
def ada():
    return new_player("Ада")


@pytest.fixture
def member(ada, pseudo_language):
    client = Client(HTTP_ACCEPT_LANGUAGE=pseudo_language)
    client.force_login(ada)
    return client
