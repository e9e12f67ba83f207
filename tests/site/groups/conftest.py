from tests.site.players.fixtures import *  # noqa: F403
