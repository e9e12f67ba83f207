import pytest

from tests.dailies import store_daily
from tests.site.players.people import DAY, NOON, client_of, new_player

__all__ = ["ada", "ada_client", "daily"]


@pytest.fixture
def daily(db, server_clock):
    server_clock.set(NOON)
    return store_daily(DAY)


@pytest.fixture
def ada(db):
    return new_player("Ada")


@pytest.fixture
def ada_client(ada):
    return client_of(ada)
