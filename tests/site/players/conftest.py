from tests.site.players.browsers import _node_process, node  # noqa: F401
from tests.site.players.fixtures import *  # noqa: F403
