from tests.browser.players.conftest import sign_in, today  # noqa: F401
