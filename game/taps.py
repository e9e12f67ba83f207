"""Where a tap sends a card, judged only by what the player can see."""

from game.cards import KING, Card, card_of
from game.errors import IllegalMove
from game.messages import message
from game.moves import FOUNDATION, Move, move_of
from game.play import Game
from game.position import WASTE, Position


def is_safe_to_raise(position: Position, card: Card) -> bool:
    """No card could still need this one to lie on. An Ace never needs a 2."""
    if card.rank <= 2:
        return True
    children = (card_of(card.rank - 1, suit) for suit in range(4))
    return all(position.foundations[c.suit] >= c.rank for c in children if c.can_lie_on(card))


def card_to_raise(game: Game) -> Card | None:
    """A card that automatic play may send up. It leaves alone one that the player took down."""
    position = game.position
    for card in position.uncovered:
        if (
            position.fits_foundation(card)
            and is_safe_to_raise(position, card)
            and not game.was_taken_back(card)
            # In draw 3, taking a card from the waste changes every later draw.
            and (position.draw == 1 or card not in position.waste)
        ):
            return card
    return None


def best_spot(position: Position, card: Card, *, foundation_first: bool = False) -> Move:
    """The move for one tap, or with `foundation_first` for a double tap.

    Raises IllegalMove if the card has nowhere to go.
    """
    source = position.source_of(card)
    if source == FOUNDATION:
        raise IllegalMove(
            message(
                "To take the %(card)s back, drag it or pick it up and place it.", card=card.name
            )
        )
    can_rise = position.fits_foundation(card) and len(position.run_from(card, source)) == 1
    if can_rise and (foundation_first or is_safe_to_raise(position, card)):
        return move_of(card, FOUNDATION)
    column = _best_column(position, card, source)
    gains = source == WASTE or position.column(source).face_up[0] == card
    if column and (gains or not can_rise):
        return move_of(card, column)
    if can_rise:
        return move_of(card, FOUNDATION)
    raise IllegalMove(message("The %(card)s has nowhere to go.", card=card.name))


def _best_column(position: Position, card: Card, source: int) -> int | None:
    if card.rank == KING and source != WASTE and not position.column(source).hidden:
        return None
    takers = (number for number, column in enumerate(position.columns, 1) if column.accepts(card))
    return next(takers, None)
