"""Everything that a request can do at the table. To extend a move, add a line here."""

from collections.abc import Callable

from solitaire_site.coach import (
    hints,
    odds,
    practice,
    rank_question,
    rests,
    rewind_actions,
    standing_odds,
    stuck,
    study,
)
from solitaire_site.groups import reports
from solitaire_site.leaderboard import access, referee
from solitaire_site.play import actions as play
from solitaire_site.play import plain_forms
from solitaire_site.play.state import GameState
from solitaire_site.play.update import TableUpdate

# An action is `name` or `name:argument`, and any other word is read as a move. A handler refuses
# by raising a GameError. Browsers store unsent actions, so a name is never dropped or reused.
ACTIONS: dict[str, Callable[[TableUpdate, str], None]] = {
    "tap": play.tap,
    "double": play.double_tap,
    "again": play.second_tap,
    "undo": play.undo,
    "redo": play.redo,
    "finish": play.finish,
    "pause": play.pause,
    "resume": play.resume,
    "give-up": play.give_up,
    "restart": play.restart,
    "look": play.look,
    "read": play.read_table,
    "moves": play.list_moves,
    "hold": plain_forms.hold,
    "drop": plain_forms.drop,
    "place": plain_forms.press_pile,
    "ask": rank_question.ask,
    "hint": hints.give_hint,
    "odds": odds.give_odds,
    "watch": standing_odds.watch,
    "check": rewind_actions.check,
    "rewind": rewind_actions.rewind,
    "unstick": stuck.unstick,
    "leave": study.leave,
    "retry": practice.retry,
    "study": study.study,
    "studied": study.studied,
    "forfeit": access.forfeit,
    "unrank": referee.unrank,
    "link": access.give_link,
}

# Each runs once after a batch, in this order, and is given the state from before the batch.
OBSERVERS: list[Callable[[TableUpdate, GameState], None]] = [
    rests.note_move,
    hints.carry_hint,
    practice.comment,
    stuck.tell_if_stuck,
    play.announce_ending,
    referee.observe,
    reports.note_plain_move,
]
