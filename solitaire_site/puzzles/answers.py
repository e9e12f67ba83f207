"""Reading the play that a player made in answer to a question about a position."""

from collections.abc import Set

from game import Card, GameError, IllegalMove, Line, Position, parse_line
from game.messages import message
from solitaire_site.common import limits
from solitaire_site.common.problems import Problem
from solver.coach.plays import until_news


def answer_in(text: str, position: Position, seen: Set[Card]) -> Line:
    """As far as the first unseen card. An empty line asks for the answer."""
    try:
        line = parse_line(text)[: limits.MOVES_IN_A_SOLUTION]
        if any(move.card and move.card not in seen for move in line):
            raise IllegalMove(message("The line moves a card that has not been seen."))
        return until_news(position, seen, line)
    except GameError as error:
        raise Problem(400, message("Unreadable answer"), error.words) from None
