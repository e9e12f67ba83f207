"""What the table says and does when no useful move is left. None of it is help."""

from django.urls import reverse

from game import REDEAL, IllegalMove
from game.dead_end import is_blocked
from game.messages import message, plural
from game.steps import last_step
from solitaire_site.common import limits
from solitaire_site.play.state import GameState
from solitaire_site.play.update import Notice, Offer, TableUpdate

_TEXT = message("No useful moves left.")


def tell_if_stuck(update: TableUpdate, before: GameState) -> None:
    game = update.game
    if game.ending or game.paused or not game.is_stuck:
        return
    # Undo goes back past the idle draws, unless each would use up one of a few undos.
    # Translators: a verb, on the toolbar. Keep it to about 8 letters.
    undo = Offer(message("Undo"), "unstick" if game.undos_left is None else "undo")
    offers = (
        *([undo] if game.can_undo else []),
        Offer(message("Review"), "ask:leave", reverse("review")),
        # Translators: a noun, for a choice in New game and for a button. Keep it short.
        Offer(message("New deal"), "give-up", update.state.next_deal_url),
    )
    update.standing_notice = Notice(_TEXT, offers, "stuck")
    has_redealt = game.depth > before.game.depth and last_step(game.steps).move == REDEAL
    if has_redealt or game.log == before.game.log or not before.game.is_stuck:
        update.said.append(_TEXT)


def unstick(update: TableUpdate, _: str) -> None:
    """Undo as far as the last position with a useful move."""
    if not update.game.is_stuck:
        raise IllegalMove(message("There are still useful moves here."))
    game = update.game.undo()
    # The whole stock has been seen, so from here on the position alone decides.
    while game.can_undo and game.actions < limits.ACTIONS_IN_A_GAME and is_blocked(game.position):
        game = game.undo()
    taken_back = update.game.moves - game.moves
    update.advance(game)
    update.tell(
        Notice(plural("Went back %(count)s move.", "Went back %(count)s moves.", taken_back))
    )
