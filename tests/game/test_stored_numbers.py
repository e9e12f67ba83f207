"""The numbers that saved games and links hold. None may ever change."""

from itertools import product

import pytest

from game import DECK, Ending, Game, Options, parse_move
from game.binary_format import OPTION_NUMBERS, pack_game, unpack_game
from game.log import Command, each_entry, pack_entry
from game.options import ALL_OPTIONS

RELEASED_OPTIONS = product(
    (1, 3), ("standard", "classic"), ("points", "vegas"), ("none", "speed", "no-undo")
)
RELEASED_COMMANDS = ["wait", "undo", "redo", "amend", "finish", "pause", "resume", "give-up"]


@pytest.mark.parametrize(("number", "choice"), list(enumerate(RELEASED_OPTIONS)))
def test_released_options_keep_their_numbers(number, choice):
    assert pack_game(Game.start(DECK, Options(*choice)))[0] == number


@pytest.mark.parametrize(("number", "name"), list(enumerate(RELEASED_COMMANDS, 418)))
def test_released_commands_keep_their_numbers(number, name):
    assert pack_entry(Command(name), 0) == number.to_bytes(4, "little")


def test_released_endings_keep_their_numbers():
    endings = [None, *map(Ending, ("won", "dead-end", "time-up", "gave-up"))]
    packed = [pack_game(Game.start(DECK)._replace(ending=ending)) for ending in endings]
    assert [game[1] for game in packed] == [0, 1, 2, 3, 4]


def test_released_moves_keep_their_numbers():
    numbers = {"draw": 0, "redeal": 1, "AC-F": 2, "AC-7": 9, "AD-F": 106, "KS-7": 417}
    assert {move: parse_move(move).number for move in numbers} == numbers


def test_every_option_command_and_ending_has_a_number_of_its_own():
    assert len({OPTION_NUMBERS[options] for options in ALL_OPTIONS}) == len(ALL_OPTIONS)
    log = b"".join(pack_entry(command, 0) for command in Command)
    assert [entry.action for entry in each_entry(log)] == list(Command)
    for ending in Ending:
        assert unpack_game(pack_game(Game.start(DECK)._replace(ending=ending))).ending is ending
