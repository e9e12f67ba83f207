"""`watch`, which ends every batch of a player who keeps the odds on.

Nobody asked just now, so it is never refused, and it gives way to whatever else the coach says.
"""

from contextlib import suppress

from game import GameError
from game.messages import message
from solitaire_site.coach.rank_question import ask
from solitaire_site.play.update import TableUpdate


def watch(update: TableUpdate, last_action: str) -> None:
    """A game that may rank is asked about as it is opened, and then left in peace."""
    state, is_opened = update.state, last_action in ("look", "restart")
    if state.hint or (update.notice and update.notice.topic):
        return
    if state.player and not state.assisted and not is_opened:
        return
    asking = TableUpdate(update.request, state)
    with suppress(GameError):
        ask(asking, "odds")
    update.state, notice = asking.state, asking.notice
    if notice and notice.choices:
        update.standing_notice = notice
        best = notice.choices[0]
        update.said.append(
            # Translators: `play` is a short label such as "Q♠ on K♥".
            message("Best: %(play)s, %(chance)s.", play=best.label, chance=best.chance)
        )
    elif notice:
        update.tell(notice)
