"""The tables of a replay, a chunk at a time, so that a long game costs no more to scrub."""

from functools import lru_cache
from typing import NamedTuple

from game import Game, Options, Position, count_moves
from game.dead_end import is_blocked
from game.steps import Step
from solitaire_site.play import speech
from solitaire_site.play.board import board
from solitaire_site.sharing.replays import Replay

FRAMES_IN_A_CHUNK = 50


class Frame(NamedTuple):
    board: str
    said: str
    table: str  # every pile in words
    moves: int  # as the table counts them: a redeal is a step, but no move


def frames(replay: Replay, chunk: int) -> list[Frame]:
    """Frame n is the table after n steps. Chunk 0 begins with the opening table."""
    first = chunk * FRAMES_IN_A_CHUNK
    played = max(first - 1, 0)
    position = _before_each_chunk(replay)[chunk]
    game = Game(replay.deal, replay.options, position, moves=count_moves(replay.line[:played]))
    found = [] if first else [_frame(game)]
    for move in replay.line[played : first + FRAMES_IN_A_CHUNK - 1]:
        # Not `Game.play`: a line may go on past a dead end, or outlast a challenge.
        game = game._replace(
            position=game.position.play(move),
            steps=Step.of(move, game.position).pack(),
            moves=game.moves + count_moves([move]),
        )
        found.append(_frame(game))
    if first + len(found) > len(replay.line) and not game.position.is_won:
        found[-1] = found[-1]._replace(said=f"{found[-1].said} {_ending(game.position)}")
    return found


def _ending(position: Position) -> str:
    how = "with no useful moves left" if is_blocked(position) else "unfinished"
    return f"The game ended here, {how}, with {sum(position.foundations)} of 52 cards home."


def _frame(game: Game) -> Frame:
    said = speech.last_move(game) if game.steps else "The opening table."
    if game.position.is_won:
        said += " The game is won."
    # The player's undos are no part of a replay, so the table is read without their count.
    table = speech.whole_table(game._replace(options=Options(game.options.draw)))
    return Frame(board(game.position), said, table, game.moves)


@lru_cache(maxsize=16)
def _before_each_chunk(replay: Replay) -> list[Position]:
    position = replay.opening
    kept = [position]
    for next_frame, move in enumerate(replay.line, 2):
        position = position.play(move)
        if next_frame % FRAMES_IN_A_CHUNK == 0:
            kept.append(position)
    return kept
