"""Who may open a review or a solution, and what that does to the game's record.

Both are pages of their own, which cannot change the game that the browser keeps. So the table
first sends `study`, which marks the game, and the pages refuse a game that lacks a needed mark.
"""

from datetime import date

from django.http import HttpRequest
from django.urls import reverse

from game import IllegalMove
from game.messages import message
from solitaire_site.common import clock
from solitaire_site.common.outages import DATABASE_DOWN
from solitaire_site.common.problems import is_htmx
from solitaire_site.daily.dates import latest_open_day, when_over
from solitaire_site.leaderboard.access import (
    OpenAttempt,
    day_of,
    is_ranking,
    open_attempt,
)
from solitaire_site.play.state import GameState, Kind
from solitaire_site.play.update import Notice, Offer, TableUpdate

PAUSED = message("The game is paused. Resume it to ask the coach.")


def why_closed(request: HttpRequest, state: GameState, subject: str) -> str:
    """Why the review, or with any other `subject` a solution, cannot be shown. Empty if it can."""
    game = state.game
    if state.day and state.day > latest_open_day(clock.now()):
        return message("That date has not opened yet.")
    if subject != "review" and (day := secret_day(state)):
        return message(
            "These cards are a daily deal that is still being ranked. With this limit on passes, "
            "their solution opens at %(moment)s.",
            moment=when_over(day),
        )
    if game.ending:
        attempt = attempt_in_the_way(request, state, subject)
        return attempt.words if attempt else ""
    if subject == "review":
        return message("The review opens when the game is over.")
    if game.paused:
        return PAUSED
    if is_ranking(_day_if_known(state)):
        return message(
            "This deal is still being ranked, so its solution opens when your game is over."
        )
    return ""


def secret_day(state: GameState) -> date | None:
    """The date of a daily that can still rank, if its cards are played in a variant of no daily.

    No par line is stored for that, and the shortest win would give the daily's best line away.
    """
    day = None if state.game.options.variant.has_daily else _day_if_known(state)
    return day if is_ranking(day) else None


def attempt_in_the_way(request: HttpRequest, state: GameState, subject: str) -> OpenAttempt | None:
    day = _day_if_known(state) if state.game.ending and subject != "review" else None
    return open_attempt(request, day) if day and not secret_day(state) else None


def _day_if_known(state: GameState) -> date | None:
    """A linked deal gets help while the database is down."""
    try:
        return day_of(state)
    except DATABASE_DOWN:
        return None


def study(update: TableUpdate, subject: str) -> None:
    state = update.state
    if attempt := attempt_in_the_way(update.request, state, subject):
        attempt.refuse(update)
        return
    if why := why_closed(update.request, state, subject):
        if state.game.ending or state.game.paused or secret_day(state):
            raise IllegalMove(why)
        # Translators: a button that resigns the game.
        update.tell(Notice(why, (Offer(message("Give up"), "give-up"),)))
        return
    update.state = marked(state)
    update.data["study"] = "open"
    if not is_htmx(update.request):
        # Translators: a button. "It" is the review or the solution, so avoid a gender.
        offer = Offer(message("Open it"), f"study:{subject}", reverse("review"), is_posted=True)
        update.tell(Notice(message("This game can go on, so it now counts as assisted."), (offer,)))


def leave(update: TableUpdate, _: str) -> None:
    """Give up, and open the review."""
    update.advance(given_up(update.state).game)
    if is_htmx(update.request):
        study(update, "review")


def given_up(state: GameState) -> GameState:
    return state if state.game.ending else state._replace(game=state.game.give_up())


def marked(state: GameState) -> GameState:
    return state._replace(studied=True, assisted=state.assisted or state.game.can_go_on)


def studied_keys(state: GameState) -> list[str]:
    """What a browser keeps, to know these cards again. See static/js/records/studied.js."""
    if state.kind in (Kind.DAILY, Kind.LINK):
        return [state.slot.partition(":")[0]]
    return [state.id, state.dealt_again().id]


def studied(update: TableUpdate, _: str) -> None:
    """The browser remembers a review or solution of these cards from an earlier game."""
    if not update.state.assisted and update.game.can_go_on:
        update.state = update.state._replace(assisted=True)
        update.tell(
            Notice(message("These cards were reviewed in this browser, so this game is assisted."))
        )
