"""Sealed games and replay links that release 42db8de made, with each set of options that it had."""

import json
from datetime import date
from pathlib import Path

import pytest

from game import DRAW, Game, Options, parse_line
from solitaire_site.play.sealed_game import unseal
from solitaire_site.play.state import GameState, Kind
from solitaire_site.sharing.replays import read_replay
from tests.dailies import DEAL
from tests.tables import played

SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "sealed-games-2.json").read_bytes())


def test_a_sealed_game_with_every_field_set_opens_whole():
    assert unseal(SAMPLE["everyField"]) == GameState(
        played(Game.start(DEAL, Options(3)), "AC-F AH-F draw undo", 1500),
        id="0123456789abcdef", kind=Kind.WINNABLE, revision=7,
        dealt_ms=1_798_000_000_000, started_ms=1_798_000_002_000, answered_ms=1_798_000_020_000,
        day=date(2026, 3, 8), par=102, best=88, grade="hard",
        player=12, account="00000000000000aa", follows="fedcba9876543210",
        restarted=True, link_taken=True, assisted=True, studied=True, unranked="assisted",
        plan=parse_line("draw draw draw"), play=parse_line("draw draw"), basis="toss-up",
        hint=DRAW, hint_is_carried=True,
    )  # fmt: skip


@pytest.mark.parametrize("frozen", SAMPLE["everyOption"], ids=lambda each: str(each["options"]))
def test_a_sealed_game_and_its_replay_keep_their_options(frozen):
    wanted = (DEAL, Options(*frozen["options"]), parse_line("AC-F draw"))
    game = unseal(frozen["sealed"]).game
    assert (game.deal, game.options, game.line) == wanted
    assert game.score == frozen["score"]
    replay = read_replay(frozen["replay"].rpartition("/")[2])
    assert (replay.deal, replay.options, replay.line) == wanted
