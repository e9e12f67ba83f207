"""What a player could see coming after a move. Each is a line that moves seen cards only."""

from collections.abc import Set

from game import FOUNDATION, Card, Line, Position, card_of, move_of
from game.cards import KING
from solver.coach.plays import covering_cards, draws_to_reach, places_for

_MOST_LINKS = 3  # stock cards between a move and the card that it helps


def run_to_turn(position: Position, seen: Set[Card], column: int, links: int = _MOST_LINKS) -> Line:
    """Build on `column` from the stock until a card that has no other place can move, and so turn
    another."""
    accepts, covering = position.column(column).accepts, covering_cards(position)
    waiting = [card for card in covering if places_for(position, card) == [column]]
    if waiting:
        return (move_of(max(waiting, key=covering.__getitem__), column),)
    for card, draws in draws_to_reach(position, seen).items() if links else ():
        if accepts(card) and places_for(position, card) == [column]:
            link = (*draws, move_of(card, column))
            if rest := run_to_turn(position.play_line(link), seen, column, links - 1):
                return link + rest
    return ()


def from_stock_to(position: Position, seen: Set[Card], column: int) -> Line:
    """Bring a stock card that has no other place to `column`."""
    for card, draws in draws_to_reach(position, seen).items():
        if places_for(position, card) == [column]:
            return (*draws, move_of(card, column))
    return ()


def rising(position: Position, seen: Set[Card], suit: int) -> Line:
    """Raise the next cards of `suit` while they are at hand, as far as one that turns a card."""
    line: Line = ()
    while position.foundations[suit] < KING:
        card = card_of(position.foundations[suit] + 1, suit)
        draws = () if card in position.uncovered else draws_to_reach(position, seen).get(card)
        if draws is None or card not in seen:
            break
        line += (*draws, move_of(card, FOUNDATION))
        if card in covering_cards(position):
            break
        position = position.play_line((*draws, line[-1]))
    return line


def newly_in_reach(before: Position, after: Position, seen: Set[Card]) -> Line:
    """Play a stock card that draws could not reach `before`."""
    known = draws_to_reach(before, seen)
    for card, draws in draws_to_reach(after, seen).items():
        targets = [FOUNDATION] if after.fits_foundation(card) else places_for(after, card)
        if targets and card not in known:
            return (*draws, move_of(card, targets[0]))
    return ()


def king_for(position: Position, seen: Set[Card], column: int) -> Line:
    """Fill the empty `column`, if possible with a King that turns a card."""
    at_hand: dict[Card, Line] = dict.fromkeys(covering_cards(position), ())
    for card, draws in (at_hand | draws_to_reach(position, seen)).items():
        if card.rank == KING:
            return (*draws, move_of(card, column))
    return ()
