"""Who may open a review or a solution, and what that does to the game's record.

Both are pages of their own, which cannot change the game that the browser keeps. So the table
first sends `study`, which marks the game, and the pages refuse a game that lacks a needed mark.
"""

from game import IllegalMove
from solitaire_site import clock
from solitaire_site.daily.dates import is_over_everywhere, latest_open_day
from solitaire_site.play.sitting import Kind, Sitting
from solitaire_site.play.turn import Notice, Turn, handles
from solitaire_site.problems import is_htmx


def can_go_on(sitting: Sitting) -> bool:
    return not sitting.game.ending or sitting.game.can_undo


def why_closed(sitting: Sitting, subject: str) -> str:
    """Why the review, or with any other `subject` a solution, cannot be shown. Empty if it can."""
    game, now = sitting.game, clock.now()
    day = sitting.day if sitting.kind is Kind.DAILY else None
    if day and day > latest_open_day(now):
        return "That date has not opened yet."
    if game.ending:
        return ""
    if subject == "review":
        return "The review opens when the game is over."
    if game.paused:
        return "The game is paused. Resume it to ask the coach."
    if day and not is_over_everywhere(day, now):
        return "This deal is still being ranked, so its solution opens when your game is over."
    return ""


@handles("study")
def _study(turn: Turn, subject: str) -> None:
    sitting = turn.sitting
    if why := why_closed(sitting, subject):
        if sitting.game.ending or sitting.game.paused:
            raise IllegalMove(why)
        turn.tell(Notice(why, "Give up", "give-up"))
        return
    turn.sitting = sitting._replace(studied=True, assisted=sitting.assisted or can_go_on(sitting))
    turn.data["study"] = "open"
    if not is_htmx(turn.request):
        turn.tell(Notice("This game can go on, so it now counts as assisted. Press that again."))


@handles("studied")
def _studied(turn: Turn, _: str) -> None:
    """The browser remembers a review or solution of these cards from an earlier game."""
    if not turn.sitting.assisted and can_go_on(turn.sitting):
        turn.sitting = turn.sitting._replace(assisted=True)
        turn.tell(Notice("You have studied these cards with the coach, so this game is assisted."))
