"""Taps without JavaScript, where each one is a form post."""

from django.http import QueryDict

from game import IllegalMove, parse_card, parse_move
from game.messages import message
from solitaire_site.play.actions import play
from solitaire_site.play.knowledge import is_open
from solitaire_site.play.state import GameState
from solitaire_site.play.update import Notice, Offer, TableUpdate

_SURE = "sure:"
# Without a script no game is saved, so none can be taken back, and each of these asks first.
_ENDINGS = {
    "restart": (message("Restart this deal? That ends this game."), message("Restart")),
    "give-up": (message("Give up this game?"), message("Give up")),
    "ask:leave": (message("End this game and review it?"), message("Review")),
}


def question_before(action: str, state: GameState) -> Notice | None:
    """What to ask instead, if a pressed button would end a game or spend a ranked attempt."""
    is_at_stake = state.game.has_begun or (action != "restart" and not is_open(state))
    if action not in _ENDINGS or not (state.game.can_go_on and is_at_stake):
        return None
    question, yes = _ENDINGS[action]
    offers = (Offer(message("Keep playing"), "look"), Offer(yes, _SURE + action))
    return Notice(question, offers, "question")


def action_of(form: QueryDict) -> str:
    """The action that a pressed button means, given the card in hand, if any."""
    action, held = form.get("action", "look").removeprefix(_SURE), form.get("held", "")
    name, _, argument = action.partition(":")
    if held and name in ("tap", "place"):
        return f"drop:{held}>{argument}"
    return f"hold:{argument}" if name == "tap" and form.get("choose") else action


def hold(update: TableUpdate, text: str) -> None:
    card = parse_card(text)
    update.game.position.source_of(card)
    update.held = card
    words = message("Holding the %(card)s. Tap where it goes.", card=card.name)
    # Translators: a button that lets go of the card that is held.
    update.tell(Notice(words, (Offer(message("Put back"), "look"),)))


def drop(update: TableUpdate, argument: str) -> None:
    held, _, place = argument.partition(">")
    if place != held:
        play(update, parse_move(f"{held}-{_target(update, place)}"))


def press_pile(update: TableUpdate, _: str) -> None:
    raise IllegalMove(message("Tap a face-up card to move it."))


def _target(update: TableUpdate, place: str) -> str:
    """A pile's name, or a card that lies in it, as the target of a move."""
    position = update.game.position
    for number, column in enumerate(position.columns, 1):
        if place == str(number) or place in column.face_up:
            return str(number)
    if place == "waste" or place in position.waste:
        raise IllegalMove(message("No card goes onto the waste."))
    return "F"
