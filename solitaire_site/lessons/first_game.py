"""The lesson for somebody who has never played: the start of one game, and the end of it."""

from game.messages import message
from solitaire_site.lessons.steps import cards, drew_past, step

_goal = step(
    """1: AH / 2: ?? 8D / 3: (5S) (KC) 8S / 4: ?? ?? (9D) 7H / 5: ?? ?? ?? ?? 3H
    6: ?? ?? ?? (QH) (2H) JS / 7: ?? ?? ?? ?? ?? ?? 5C / Stock: 2D QD ...""",
    message(
        "To win, move all cards to the four foundations, marked with the suits. "
        "Aces go first: tap the %(card)s, then its foundation.",
        **cards(card="AH"),
    ),
    "AH-F",
    message("One card is home. The other hearts will follow it in order: 2, 3, up to the King."),
)
_building = step(
    _goal,
    message(
        "In the seven columns, a card goes on the next higher card of the other colour. "
        "Find a place for the %(card)s.",
        **cards(card="7H"),
    ),
    "7H-3",
    message("And the hidden card under it has turned over. Turning them all is the way to win."),
)
_runs = step(
    _building,
    message(
        "A card takes along the cards that lie on it. Find a place for the %(card)s.",
        **cards(card="8S"),
    ),
    "8S-4",
    message("Cards in order like these are called a run."),
)
_kings = step(
    _runs,
    message("Only a King may go into an empty column. Fill the one that you have."),
    "KC-1",
    message("From here a run can grow down: Queen, Jack, 10 and so on."),
)
_stock = step(
    _kings,
    message(
        "No card can move now. Tap the stock, the face-down pile, to draw a card. "
        "Draw until one fits, and play it."
    ),
    "draw draw QD-1",
    message(
        "Drawn cards lie on the waste, and only its top card plays. "
        "When the stock runs out, tap it to go through it again."
    ),
    {"draw draw draw": drew_past("QD")},
)
_foundations = step(
    _stock,
    message("One move opens the next. Turn another card, then send home every heart that can go."),
    "JS-1 2H-F 3H-F",
    message("Those are all the moves that you need."),
)
_win = step(
    """1: KC QD / 2: KH / 3: - / 4: KS QH / 5: KD / 6: - / 7: -
    Foundations: QC JD JH QS""",
    message("Here is the end of a game. From now on one tap is enough to move a card. Win it!"),
    "",
    message("You won! You are ready for a whole game, and Hint is there if you need it."),
)

STEPS = (_goal, _building, _runs, _kings, _stock, _foundations, _win)
