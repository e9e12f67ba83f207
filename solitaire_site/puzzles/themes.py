"""Each theme's name and advice."""

from typing import NamedTuple

from game.messages import Message, message
from solver.puzzles.themes import Theme


class Lesson(NamedTuple):
    name: Message
    advice: Message


LESSONS = {
    Theme.KINGS: Lesson(
        message("Which King"),
        message(
            "An empty column takes one King, and its colour fixes every card that can follow. "
            "Follow each King’s chain through the Queens and Jacks that you can reach, and see how "
            "many hidden cards it turns. One that turns a card at once is tempting, but may end "
            "there."
        ),
    ),
    Theme.TWINS: Lesson(
        # Translators: Twins are two cards of one rank and colour.
        message("Which of two twins"),
        message(
            "Two cards of one rank and colour often want the same place. The one in a column "
            "usually comes first, because moving it turns a card. But count what each frees: a "
            "twin from the waste is right when the cards under it start a chain."
        ),
    ),
    Theme.RAISING: Lesson(
        # Translators: To raise a card is to move it to its foundation.
        message("Raise or hold"),
        message(
            "A card on its foundation is no longer a place for others. Before you raise one above "
            "a 2, ask whether a card of the other colour still needs it. And before you build on a "
            "card, ask whether it should go up first."
        ),
    ),
    Theme.DIGGING: Lesson(
        message("Which column to dig"),
        message(
            "When two moves each turn a card and you cannot make both, the column with more hidden "
            "cards usually needs it more. The exception is a column that you can empty for a King "
            "that is waiting."
        ),
    ),
    Theme.TAKING_BACK: Lesson(
        message("Taking a card back"),
        message(
            "The top card of a foundation may come down again. When a card has no place, look for "
            "its parent up there. It costs two moves, and often turns a card that nothing else "
            "would."
        ),
    ),
    Theme.DRAWS: Lesson(
        message("The draws in draw 3"),
        message(
            "Only every third card comes to the top, so each card that you take shifts all those "
            "after it in the next pass. Work out which cards you need, and take or leave the ones "
            "before them so that they come up. With few passes left, a card that you draw past may "
            "never return."
        ),
    ),
}
