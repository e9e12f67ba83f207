"""A hint in one short sentence, to stand beside an arrow: at most 70 letters, with 3 for a card."""

from collections.abc import Set
from enum import StrEnum

from game import DECK, FOUNDATION, REDEAL, Card, Line, Position
from game.messages import message, plural
from solver.coach.plays import leading_draws, until_news
from solver.coach.reasons import Purpose, Reason, reason
from solver.coach.wording import kind_of, parent_for, to_play


class Basis(StrEnum):
    """What singles a play out. Sealed games hold these words."""

    SEEN = ""
    TOSS_UP = "toss-up"  # it looks as good as one that does not win
    HIDDEN = "hidden"  # it looks worse than one that does not win


Sentences = dict[Purpose | Basis, str]


def hint_words(position: Position, seen: Set[Card], line: Line, basis: Basis = Basis.SEEN) -> str:
    """What to do first of `line`, and why. If the hidden cards chose it, that is the reason."""
    line = until_news(position, seen, line)
    why, move = reason(position, seen, line, is_whole=True), line[0]
    if move.card is None:
        choice = _drawing(leading_draws(line), why)
    elif why.kind is Purpose.COMES_BACK and not basis:
        return _taking_back(move.card)
    elif move.target == FOUNDATION:
        choice = _raising(move.card, why.goal or move.card)
    elif parent := parent_for(position, move):
        choice = _building(move.card, parent, why.goal or move.card)
    else:
        choice = _filling(move.card, why.goal or move.card)
    return choice.get(basis or why.kind) or to_play(position, line[:1])


def _drawing(draws: Line, why: Reason) -> Sentences:
    if draws[0] == REDEAL:
        choice: Sentences = {
            Basis.TOSS_UP: message("Turn the waste over: the hidden cards settle this toss-up."),
            Basis.HIDDEN: message("Turn the waste over: only the hidden cards favour it."),
        }
    else:
        choice = {
            Basis.TOSS_UP: message("Draw on: the hidden cards settle this toss-up."),
            Basis.HIDDEN: message("Draw on: only the hidden cards favour it."),
            Purpose.LOOKS_FOR_A_MOVE: message("Draw to see more of the stock."),
        }
    if not why.goal:
        return choice
    card = why.goal.name
    nearer = message("Draw on to get nearer to the %(card)s.", card=card)
    if draws[0] == REDEAL:
        reaches = message("Turn the waste over, to come back to the %(card)s.", card=card)
    elif REDEAL in draws:
        reaches = message("Keep drawing until the %(card)s comes round again.", card=card)
    elif len(draws) == 2:
        reaches = message("Draw twice to reach the %(card)s.", card=card)
    else:
        reaches = plural(
            "Draw once to reach the %(card)s.",
            "Draw %(count)s times to reach the %(card)s.",
            len(draws),
            card=card,
        )
    return choice | {
        Purpose.REACHES: reaches,
        Purpose.PREPARES: reaches if draws[0] == REDEAL else nearer,
        Purpose.LOOKS: message("Leave the %(card)s, and draw to see more of the stock.", card=card),
        Purpose.LOOKS_FIRST: message(
            "Draw to see more of the stock, as the %(card)s can wait.", card=card
        ),
    }


def _taking_back(card: Card) -> str:
    child = next(child for child in DECK if child.can_lie_on(card))
    return message(
        "Bring the %(card)s back down as a place for %(kind)s.", card=card.name, kind=kind_of(child)
    )


def _raising(moved: Card, goal: Card) -> Sentences:
    one = {"card": moved.name}
    two = {**one, "other": goal.name}
    turns = message("Send the %(card)s up to turn a card.", **one)
    return {
        Basis.TOSS_UP: message(
            "Send the %(card)s up: the hidden cards settle this toss-up.", **one
        ),
        Basis.HIDDEN: message("Send the %(card)s up: only the hidden cards favour it.", **one),
        Purpose.WINS: message("Send the %(card)s up to win the game.", **one),
        Purpose.TURNS: turns,
        Purpose.TURNS_DEEPEST: turns,
        Purpose.EMPTIES_FOR_KING: message(
            "Send the %(card)s up to empty a column for the %(other)s.", **two
        ),
        Purpose.FREES_TO_RISE: message(
            "Send the %(card)s up to free the %(other)s, which goes up too.", **two
        ),
        Purpose.FREES_PLACE: message(
            "Send the %(card)s up to free a place for the %(other)s.", **two
        ),
        Purpose.LETS_FOLLOW: message(
            "Send the %(card)s up, so that the %(other)s can follow.", **two
        ),
        Purpose.RISES_TO_TURN: message(
            "Send the %(card)s up, so that the %(other)s can follow and turn a card.", **two
        ),
        Purpose.UNCOVERS_WASTE: message("Send the %(card)s up to uncover the %(other)s.", **two),
        Purpose.SHIFTS_DRAWS: message(
            "Send the %(card)s up, so that draws reach the %(other)s.", **two
        ),
        Purpose.LOW: message("Send the %(card)s up, as it is of no use in a column.", **one),
        Purpose.SAFE: message("Send the %(card)s up, as the cards that fit on it are home.", **one),
        Purpose.BUILDS_FOUNDATION: message("Send the %(card)s up for one more card home.", **one),
    }


def _building(moved: Card, parent: Card, goal: Card) -> Sentences:
    two = {"card": moved.name, "parent": parent.name}
    three = {**two, "other": goal.name}
    uncovers = message("Move the %(card)s onto the %(parent)s to uncover the %(other)s.", **three)
    empties = message(
        "Move the %(card)s onto the %(parent)s to empty a column for the %(other)s.", **three
    )
    both_move = message("Move the %(card)s onto the %(parent)s to empty a column for both.", **two)
    return {
        Basis.TOSS_UP: message(
            "Move the %(card)s onto the %(parent)s: the hidden cards settle this toss-up.", **two
        ),
        Basis.HIDDEN: message(
            "Move the %(card)s onto the %(parent)s: only the hidden cards favour it.", **two
        ),
        Purpose.TURNS: message("Move the %(card)s onto the %(parent)s to turn a card.", **two),
        Purpose.TURNS_DEEPEST: message(
            "Move the %(card)s onto the %(parent)s to turn a card in the deeper column.", **two
        ),
        Purpose.EMPTIES: message("Move the %(card)s onto the %(parent)s to empty a column.", **two),
        Purpose.EMPTIES_ANOTHER: message(
            "Move the %(card)s onto the %(parent)s to empty one more column.", **two
        ),
        Purpose.JOINS: message("Move the %(card)s onto the %(parent)s to join two columns.", **two),
        Purpose.EMPTIES_FOR_KING: both_move if goal == parent else empties,
        Purpose.FREES_TO_RISE: message(
            "Move the %(card)s onto the %(parent)s, so that the %(other)s can go up.", **three
        ),
        Purpose.FREES_PLACE: message(
            "Move the %(card)s onto the %(parent)s to free a place for the %(other)s.", **three
        ),
        Purpose.GIVES_PLACE: message(
            "Move the %(card)s onto the %(parent)s to give the %(other)s a place.", **three
        ),
        Purpose.LEADS_TO_TURN: message(
            "Move the %(card)s onto the %(parent)s, on the way to digging under the %(other)s.",
            **three,
        ),
        Purpose.UNCOVERS: uncovers,
        Purpose.UNCOVERS_WASTE: uncovers,
        Purpose.SHIFTS_DRAWS: message(
            "Move the %(card)s onto the %(parent)s, so that draws reach the %(other)s.", **three
        ),
        Purpose.PLACE_FOR_UNSEEN: message(
            "Move the %(card)s onto the %(parent)s as a place for %(kind)s.",
            **two,
            kind=kind_of(goal),
        ),
        Purpose.LEAVES_WASTE: message(
            "Move the %(card)s onto the %(parent)s to get it out of the waste.", **two
        ),
        Purpose.PREPARES: message(
            "Move the %(card)s onto the %(parent)s, on the way to playing the %(other)s.", **three
        ),
    }


def _filling(king: Card, goal: Card) -> Sentences:
    one = {"card": king.name}
    two = {**one, "other": goal.name}
    turns = message("Move the %(card)s to an empty column to turn a card.", **one)
    return {
        Basis.TOSS_UP: message(
            "Fill a column with the %(card)s: the hidden cards settle this toss-up.", **one
        ),
        Basis.HIDDEN: message(
            "Fill a column with the %(card)s: only the hidden cards favour it.", **one
        ),
        Purpose.TURNS: turns,
        Purpose.TURNS_DEEPEST: turns,
        Purpose.GIVES_PLACE: message(
            "Move the %(card)s to an empty column to give the %(other)s a place.", **two
        ),
        Purpose.LEADS_TO_TURN: message(
            "Move the %(card)s to an empty column, on the way to digging under the %(other)s.",
            **two,
        ),
        Purpose.UNCOVERS_WASTE: message(
            "Move the %(card)s to an empty column to uncover the %(other)s.", **two
        ),
        Purpose.SHIFTS_DRAWS: message(
            "Move the %(card)s to an empty column, so that draws reach the %(other)s.", **two
        ),
        Purpose.PLACE_FOR_UNSEEN: message(
            "Move the %(card)s to an empty column as a place for %(kind)s.",
            **one,
            kind=kind_of(goal),
        ),
        Purpose.LEAVES_WASTE: message(
            "Move the %(card)s to an empty column to get it out of the waste.", **one
        ),
        Purpose.PREPARES: message(
            "Move the %(card)s to an empty column, on the way to playing the %(other)s.", **two
        ),
    }
