"""Taps without JavaScript, where each one is a form post."""

from django.http import QueryDict

from game import IllegalMove, parse_card, parse_move
from game.messages import message
from solitaire_site.play.actions import play
from solitaire_site.play.update import Notice, Offer, TableUpdate


def action_of(form: QueryDict) -> str:
    """The action that a pressed button means, given the card in hand, if any."""
    action, held = form.get("action", "look"), form.get("held", "")
    name, _, argument = action.partition(":")
    if held and name in ("tap", "place"):
        return f"drop:{held}>{argument}"
    return f"hold:{argument}" if name == "tap" and form.get("choose") else action


def hold(update: TableUpdate, text: str) -> None:
    card = parse_card(text)
    update.game.position.source_of(card)
    update.held = card
    words = message("Holding the %(card)s. Tap where it goes.", card=card.name)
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
