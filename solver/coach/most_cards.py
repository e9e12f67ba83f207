"""The most cards that can still go home, found with every card in view."""

from typing import NamedTuple

import numpy as np

from game import DECK, Line, Position
from game.messages import message
from solver.fair import Aim
from solver.fair.kernel import most_cards as kernel
from solver.fair.kernel.search import NO_NODE
from solver.fair.kernel.state import TALON
from solver.fair.plan_line import write_line
from solver.fair.search_input import pack
from solver.fair.searcher import path_to, workspace_for
from solver.kernel_input import pack as check_position

_BUDGET = 100_000
NO_MORE_CARDS = message("No more cards can go home.")


class MostCards(NamedTuple):
    cards: int  # that are home after `line`
    line: Line  # of no special length; empty if it found no more cards than are home now
    is_proved: bool  # that no line brings more


def most_cards(position: Position, budget: int = _BUDGET, enough: int = len(DECK)) -> MostCards:
    """From at most `budget` positions. It stops as soon as `enough` cards are home."""
    check_position(position)
    packed = pack(position, frozenset())
    # The fair player takes a generous limit for none. A card needs one redeal at most.
    redeals = position.redeals_left
    start = packed.state._replace(redeals=redeals) if redeals and redeals < TALON else packed.state
    works = workspace_for(packed, Aim.CARDS)
    visits, queues = np.empty(budget + 1, kernel.VISIT), np.full(kernel.PROMISES, NO_NODE)
    table = np.zeros(2 << budget.bit_length(), np.int32)
    best, visited = kernel.most_cards(works, visits, table, queues, np.array(start), enough)
    moves, end = path_to(visits, best)
    cards = end.home.bit_count()
    return MostCards(cards, write_line(position, moves), not visited or cards == len(DECK))


def cards_after(position: Position, line: Line) -> int:
    return sum(position.play_line(line).foundations)
