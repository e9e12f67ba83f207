import pytest
from django.conf import settings
from playwright.sync_api import expect

from solitaire_site.common import clock
from tests.dailies import store_daily
from tests.site.players.people import client_of

expect.set_options(timeout=20_000)


@pytest.fixture
def today(live_server):
    return store_daily(clock.now().date()).date


@pytest.fixture
def sign_in(live_server):
    """Give a page's browser a player's session, without the form."""

    def give_session(page, player):
        session = client_of(player).cookies[settings.SESSION_COOKIE_NAME]
        cookie = {"name": session.key, "value": session.value, "url": live_server.url}
        page.context.add_cookies([cookie])
        return page

    return give_session
