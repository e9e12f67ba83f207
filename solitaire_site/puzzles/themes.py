"""Each habit's name and advice. The benchmark of tips measures every claim."""

from typing import NamedTuple

from game.messages import Message, message
from solver.coach.habits import Habit


class Theme(NamedTuple):
    name: Message
    advice: Message


THEMES = {
    Habit.KINGS: Theme(
        message("Which King"),
        message(
            "An empty column takes only one King. Give it to a King that covers hidden cards, or "
            "to one that lets you turn a card."
        ),
    ),
    Habit.TWINS: Theme(
        message("Two cards, one place"),
        message(
            "When a card from a column and a card from the stock want the same place, move the "
            "column’s. That turns a card."
        ),
    ),
    Habit.RAISING: Theme(
        message("When to send a card home"),
        message("Send a card home before you cover it."),
    ),
    Habit.DIGGING: Theme(
        message("Which column to dig"),
        message(
            "Two cards may want one place, and each would turn a card. Move the one that covers "
            "more hidden cards."
        ),
    ),
    Habit.TAKING_BACK: Theme(
        message("When to take a card back"),
        message(
            "The top card of a foundation may come down again. When you are stuck, look there for "
            "a place that lets you turn a card."
        ),
    ),
    Habit.DRAWS: Theme(
        message("The order of the stock"),
        message(
            "In draw 3, each card that you take changes which ones come up in the next pass. Take "
            "the card that lets you turn one before any that would put it out of reach."
        ),
    ),
    Habit.BUILDING: Theme(
        message("Moves that turn nothing"),
        message(
            "A card that fits may block a better one. If the stock will come round again, leave "
            "a card there until it lets you turn one."
        ),
    ),
    Habit.PASSING: Theme(
        message("Drawing past a move"),
        message(
            "When passes are limited, a card that you draw past may not come back. If it lets you "
            "turn a card, play it now."
        ),
    ),
    Habit.GIVING_UP: Theme(
        message("Giving up too soon"),
        message(
            "A game that looks stuck can often still be won. Check every card of the stock, and "
            "whether moving part of a run lets the card under it go home."
        ),
    ),
}
