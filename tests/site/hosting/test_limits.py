import re

import pytest

from game import Game, Options
from solitaire_site.common import limits
from solitaire_site.play.sealing import seal
from solitaire_site.play.state import GameState, Kind
from tests.dailies import DEAL
from tests.hosted import ROOT


def in_words(name, limit):
    if isinstance(limit, limits.Rate):
        return f"{limit.times:,} in {limit.seconds:,} s"
    if name.endswith("_BYTES"):
        return f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} KB"
    return f"{limit:,}"


@pytest.mark.real_limits
def test_the_manual_states_every_limit_as_it_is():
    manual = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    stated = dict(re.findall(r"^\| `(\w+)` \| (.+?) \|", manual, re.M))
    assert stated == {n: in_words(n, limit) for n, limit in vars(limits).items() if n.isupper()}


def test_the_longest_game_needs_under_half_of_a_request():
    game = Game.start(DEAL, Options())
    while game.actions < limits.ACTIONS_IN_A_GAME:
        game = game.at(game.elapsed_ms + 60_000).play("draw" if game.position.stock else "redeal")
    sealed = seal(GameState.deal(DEAL, Options(), Kind.RANDOM)._replace(game=game))
    assert len(sealed) < limits.REQUEST_BYTES / 2
