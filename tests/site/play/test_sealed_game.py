from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import DRAW, Game, Options, parse_line, replay
from solitaire_site.play.sealed_game import UnreadableGame, seal, unseal
from solitaire_site.play.state import GameState, Kind
from tests.dailies import DEAL, par_line
from tests.site.table_client import TableClient
from tests.tables import played

SAMPLE = Path(__file__).parents[2] / "samples" / "sealed-game-1.txt"
GAME = played(
    Game.start(DEAL, Options(3, "classic")), "AC-F AH-F draw draw undo draw draw undo", 1500
)
SITTING = GameState(
    GAME, "0123456789abcdef", Kind.DAILY, 1_798_000_000_000, 1_798_000_002_000, 1_798_000_020_000,
    revision=8, day=date(2026, 10, 30), par=102, best=88, grade="medium", assisted=True,
    plan=parse_line("draw draw draw"), hint=DRAW,
)  # fmt: skip


def test_a_sitting_comes_out_as_it_went_in():
    assert unseal(seal(SITTING)) == SITTING


def test_a_game_sealed_in_format_1_still_opens_and_plays_on(client):
    table = TableClient(client)
    table.sealed = SAMPLE.read_text().strip()
    assert table.state == SITTING
    assert replay(DEAL, GAME.options, table.game.log) == GAME
    assert table.send("redo@11000 undo@11000 undo@11000").data["undos"] == "0"


def test_a_long_game_survives_sealing():
    game = played(Game.start(DEAL), " ".join(par_line(1, None)), 700)
    assert unseal(seal(SITTING._replace(game=game))).game == game


def test_an_old_key_opens_a_game_only_while_it_is_a_fallback(settings):
    sealed, old_key = seal(SITTING), settings.SECRET_KEY
    settings.SECRET_KEY = "a new key"
    with pytest.raises(UnreadableGame, match="damaged, or another site"):
        unseal(sealed)
    settings.SECRET_KEY_FALLBACKS = [old_key]
    assert unseal(sealed) == SITTING


@given(st.integers(2, 400), st.sampled_from(["", "A", "AB", "é", "\0"]))
def test_a_damaged_game_is_refused_with_a_sentence(client, place, patch):
    table = TableClient(client)
    whole = SAMPLE.read_text().strip()
    table.sealed = whole[:place] + patch + whole[place + 1 :]
    if table.sealed != whole:
        response = table.post("draw")
        assert response.status_code == 400
        assert "damaged" in response.text


def test_a_game_from_a_later_format_says_so():
    with pytest.raises(UnreadableGame, match="newer version"):
        unseal("2" + seal(SITTING)[1:])
