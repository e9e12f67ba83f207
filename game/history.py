"""Playing a log again."""

from collections import deque
from collections.abc import Callable, Iterator

from game.deals import Deal
from game.log import Command, each_entry
from game.moves import Move
from game.options import Options
from game.play import Game

_COMMANDS: dict[Command, Callable[[Game], Game]] = {
    Command.WAIT: lambda game: game,
    Command.UNDO: Game.undo,
    Command.REDO: Game.redo,
    Command.AMEND: Game.amend,
    Command.PAUSE: Game.pause,
    Command.RESUME: Game.resume,
    Command.GIVE_UP: Game.give_up,
}


def history(deal: Deal, options: Options, log: bytes) -> Iterator[Game]:
    """The game at its start and after each action of `log`, checked by the rules."""
    game = Game.start(deal, options)
    yield game
    entries = each_entry(log)
    for action, at_ms in entries:
        game = game.at(at_ms)
        if isinstance(action, Move):
            game = game.play(action)
        elif action is Command.FINISH:
            game = game.finish(move for move, _ in entries if isinstance(move, Move))
        else:
            game = _COMMANDS[action](game)
        yield game


def replay(deal: Deal, options: Options, log: bytes) -> Game:
    return deque(history(deal, options, log), maxlen=1)[0]
