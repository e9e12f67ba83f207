"""Times that cannot be true."""

from itertools import takewhile

from game import Game, Move
from game.log import Command, each_entry
from solitaire_site.common import clock, limits
from solitaire_site.play.state import GameState


def is_too_fast(game: Game, ms: int) -> bool:
    """The moves that Finish plays take no time."""
    actions = (action for action, _ in each_entry(game.log))
    by_hand = takewhile(lambda action: action is not Command.FINISH, actions)
    return ms < limits.MS_FOR_A_MOVE_BY_HAND * sum(isinstance(one, Move) for one in by_hand)


def clock_went_back(state: GameState) -> bool:
    """Since the last answer to a game whose time is running."""
    is_running = state.game.has_begun and state.game.can_go_on
    return is_running and clock.now_ms() < state.answered_ms - limits.CLOCK_STEP_MS
