"""What the table remembers of hints, and what a hint says of the play that it passes over."""

from pathlib import Path

import pytest

from game import Game, parse_line
from solitaire_site.play.sealed_game import unseal
from solver.coach.hint_words import Basis
from tests.dailies import DEAL
from tests.site.table_client import TableClient
from tests.solver.coach import cases
from tests.tables import game_at

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.mark.parametrize(
    ("actions", "hinted"),
    [
        ("AC-F", 0b1),
        ("AC-F draw", 0b11),
        ("AC-F AH-F draw", 0b1),
        ("draw AC-F", 0),
        ("AC-F draw undo undo redo redo", 0b11),
        ("AC-F draw undo AH-F", 0b1),
        ("AC-F draw undo undo draw draw", 0),
        ("AC-F restart AC-F", 0),
    ],
)
def test_a_move_is_hinted_while_it_is_the_one_that_the_hint_named(client, actions, hinted):
    table = TableClient.at(client, Game.start(DEAL), play=parse_line("AC-F draw")).send("hint")
    assert table.send(actions).state.hinted == hinted


def test_a_second_tap_that_changes_a_hinted_move_makes_it_the_players_own(client):
    game = game_at(cases.MANY_WAYS)
    table = TableClient.at(client, game, play=parse_line("JD-3")).send("hint")
    assert table.send("JD-3@10").state.hinted == 1
    assert table.send("again:JD@20").state.hinted == 0


def test_a_sealed_game_keeps_its_hinted_moves():
    state = unseal((SAMPLES / "sealed-game-3.txt").read_text().strip())
    assert (state.game.line, state.hinted) == (parse_line("AC-F AH-F draw"), 0b101)


@pytest.mark.parametrize(
    ("rival", "named"),
    [
        ("JD-3", "The Jack of diamonds on the Queen of spades looks better."),
        ("draw", "A draw looks better."),
        ("TH-F", "Sending the 10 of hearts up looks better."),
        ("KC-7", "The King of clubs in an empty column looks better."),
    ],
)
def test_a_hint_that_only_the_hidden_cards_favour_names_the_other(client, stand_in, rival, named):
    stand_in(lambda *_: {rival: 0.6, "JH-3": 0.3})
    game = game_at(cases.MANY_WAYS)
    table = TableClient.at(client, game, play=parse_line("JH-3"), basis=Basis.HIDDEN)
    assert named in table.send("hint").data["said"]


def test_a_hint_never_names_its_own_move_as_the_better_one(client, stand_in):
    stand_in(lambda *_: {"JD-3": 0.6, "TH-F": 0.3})
    game = game_at(cases.MANY_WAYS)
    table = TableClient.at(client, game, play=parse_line("TH-F JD-3"), basis=Basis.HIDDEN)
    assert "looks better" not in table.send("hint").data["said"]
