"""`ask:ACTION`, which the coach's controls send: the action, but a question first if it would
cost a rank. The server decides, because the attempt at stake may be open on another table."""

from django.urls import reverse

from game import IllegalMove
from game.messages import message
from solitaire_site.coach import hints, odds, rewind_actions, study
from solitaire_site.leaderboard import referee
from solitaire_site.leaderboard.owners import game_at_stake
from solitaire_site.play.update import Notice, Offer, TableUpdate

RANK_WARNING = message("With the coach’s help, your game with these cards will not be ranked.")
_HELP = {
    "hint": (hints.give_hint, message("Show the hint")),
    "odds": (odds.give_odds, message("Show the odds")),
    # Translators: a button that asks the coach whether the game can be won.
    "check": (rewind_actions.check, message("Tell me")),
    # Translators: a button that shows the answer.
    "study": (study.study, message("Show me")),
    "leave": (study.leave, message("Show me")),
}


def ask(update: TableUpdate, action: str) -> None:
    name, _, subject = action.partition(":")
    if name not in _HELP:
        raise IllegalMove(
            message("“%(text)s” is not something to ask the coach for.", text=action[:20])
        )
    handler, label = _HELP[name]
    if _is_given(update, name, subject) and _costs_a_rank(update, name):
        leads_to = reverse("review") if name in ("study", "leave") else ""
        offer = Offer(label, action, leads_to, is_posted=name == "study")
        update.tell(Notice(RANK_WARNING, (offer,), "question"))
    else:
        handler(update, subject)


def _is_given(update: TableUpdate, name: str, subject: str) -> bool:
    """Nobody is asked about a request that will be refused."""
    if name == "study":
        return not study.why_closed(update.request, update.state, subject)
    return name == "leave" or (update.game.can_go_on and not update.game.paused)


def _costs_a_rank(update: TableUpdate, name: str) -> bool:
    state = study.given_up(update.state) if name == "leave" else update.state
    return referee.help_costs_a_rank(game_at_stake(update.request, state))
