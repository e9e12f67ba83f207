"""The tables of a replay, a chunk at a time, so that a long game costs no more to scrub."""

from functools import lru_cache
from typing import NamedTuple

from game import Game, Options, Position, count_moves
from game.dead_end import is_blocked
from game.messages import Message, message, plural, sentences
from game.steps import Step
from solitaire_site.common.words import shown, spoken
from solitaire_site.play import speech
from solitaire_site.play.board import board
from solitaire_site.sharing.replays import Replay

FRAMES_IN_A_CHUNK = 50


class Frame(NamedTuple):
    board: str
    caption: str  # HTML
    said: str  # the caption as plain text
    table: str  # every pile in words
    moves: int  # as the table counts them: a redeal is a step, but no move


def frames(replay: Replay, chunk: int) -> list[Frame]:
    """Frame n is the table after n steps. Chunk 0 begins with the opening table."""
    first = chunk * FRAMES_IN_A_CHUNK
    played = max(first - 1, 0)
    position = _before_each_chunk(replay)[chunk]
    game = Game(replay.deal, replay.options, position, moves=count_moves(replay.line[:played]))
    games = [] if first else [game]
    for move in replay.line[played : first + FRAMES_IN_A_CHUNK - 1]:
        # Not `Game.play`: a line may go on past a dead end, or outlast a challenge.
        game = game._replace(
            position=game.position.play(move),
            steps=Step.of(move, game.position).pack(),
            moves=game.moves + count_moves([move]),
        )
        games.append(game)
    return [_frame(game, step == len(replay.line)) for step, game in enumerate(games, first)]


def _frame(game: Game, is_last: bool) -> Frame:
    said = sentences(
        speech.last_move(game) if game.steps else message("The opening table."),
        _ending(game.position) if is_last or game.position.is_won else "",
    )
    # The player's undos are no part of a replay, so the table is read without their count.
    table = speech.whole_table(game._replace(options=Options(game.options.draw)))
    return Frame(board(game.position), shown(said), spoken(said), spoken(table), game.moves)


def _ending(position: Position) -> Message:
    if position.is_won:
        return message("The game is won.")
    home = sum(position.foundations)
    if is_blocked(position):
        return plural(
            "The game ended here, with no useful moves left, with %(count)s of 52 cards home.",
            "The game ended here, with no useful moves left, with %(count)s of 52 cards home.",
            home,
        )
    return plural(
        "The game ended here, unfinished, with %(count)s of 52 cards home.",
        "The game ended here, unfinished, with %(count)s of 52 cards home.",
        home,
    )


@lru_cache(maxsize=16)
def _before_each_chunk(replay: Replay) -> list[Position]:
    position = replay.opening
    kept = [position]
    for next_frame, move in enumerate(replay.line, 2):
        position = position.play(move)
        if next_frame % FRAMES_IN_A_CHUNK == 0:
            kept.append(position)
    return kept
