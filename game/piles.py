"""Piles as somebody wrote them down, and whether they can be a position."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.cards import DECK, Card, card_of
from game.deals import Deal, deal_from, named_cards
from game.errors import MalformedPosition
from game.moves import COLUMNS
from game.position import Column, Position
from game.variants import DRAWS

TALON_SIZE = 24
OPENING_HEIGHTS = list(COLUMNS)


class Written(NamedTuple):
    card: Card | None  # None has not been seen
    is_down: bool = False  # it is marked as face down


class Piles(NamedTuple):
    columns: Sequence[Sequence[Written]]  # each from the felt up
    stock: Sequence[Card | None] = ()  # the next card to be drawn first
    waste: Sequence[Card | None] = ()  # the top card last
    foundations: Sequence[Card] = ()  # the top card of each, or all their cards
    is_stock_open: bool = False  # every card that is written nowhere follows in the stock


def position_of(
    piles: Piles, draw: int, passes: int | None, pass_number: int = 1
) -> tuple[Position, frozenset[Card]]:
    """The position and its unseen cards, which fill their places in the order of the deck."""
    _check_rules(draw, passes, pass_number)
    if len(piles.columns) != len(COLUMNS):
        raise MalformedPosition(
            f"A position has 7 columns, not {len(piles.columns)}. Write - for an empty one."
        )
    heights = tuple(
        max((card.rank for card in piles.foundations if card.suit == suit), default=0)
        for suit in range(4)
    )
    unseen = _unplaced(piles, heights)
    split = [_split(number, column) for number, column in enumerate(_marked(piles), 1)]
    if piles.waste and piles.waste[-1] is None:
        raise MalformedPosition(
            "Which cards did you draw? Enter them in place of the ??, the top card last.", "waste"
        )
    stock = _whole_stock(piles, unseen)
    rest = iter(unseen)

    def filled(cards: Sequence[Card | None]) -> tuple[Card, ...]:
        return tuple(card or next(rest) for card in cards)

    columns = tuple(Column(filled(hidden), face_up) for hidden, face_up in split)
    talon = filled(stock), filled(piles.waste)
    return Position(columns, heights, *talon, draw, passes, pass_number), frozenset(unseen)


def deal_of(position: Position) -> Deal | None:
    """The deal that has this opening table, if it is one."""
    piles = [column.hidden + column.face_up for column in position.columns]
    if [len(pile) for pile in piles] != OPENING_HEIGHTS:
        return None
    deal = deal_from(piles, position.stock)
    is_opening = len(deal) == len(DECK) and position == Position.opening(
        deal, position.draw, position.passes
    )
    return deal if is_opening else None


def _check_rules(draw: int, passes: int | None, pass_number: int) -> None:
    if draw not in DRAWS:
        raise MalformedPosition(f"A draw turns 1 or 3 cards, not {draw}.")
    if pass_number < 1 or (passes is not None and pass_number > passes):
        raise MalformedPosition(f"There is no pass {pass_number} of {passes or 'any number'}.")


def _marked(piles: Piles) -> Sequence[Sequence[Written]]:
    """The shape of a new game says by itself which cards are face down."""
    is_opening = (
        [len(column) for column in piles.columns] == OPENING_HEIGHTS
        and not (piles.waste or piles.foundations)
        and all(one.card and not one.is_down for column in piles.columns for one in column)
    )
    if not is_opening:
        return piles.columns
    return [[*(Written(one.card, True) for one in col[:-1]), col[-1]] for col in piles.columns]


def _places(piles: Piles) -> Iterator[tuple[str, Card | None]]:
    for number, column in enumerate(piles.columns, 1):
        yield from ((str(number), written.card) for written in column)
    yield from (("stock", card) for card in piles.stock)
    yield from (("waste", card) for card in piles.waste)


def _unplaced(piles: Piles, heights: tuple[int, ...]) -> list[Card]:
    home = (card_of(rank + 1, suit) for suit, top in enumerate(heights) for rank in range(top))
    placed = dict.fromkeys(home, "foundations")
    for pile, card in _places(piles):
        if card in placed:
            first = _where(placed[card])
            where = f"twice {first}" if placed[card] == pile else f"both {first} and {_where(pile)}"
            raise MalformedPosition(f"The {card.name} ({card}) is {where}.", pile)
        if card:
            placed[card] = pile
    return [card for card in DECK if card not in placed]


def _where(pile: str) -> str:
    if pile.isdigit():
        return f"in column {pile}"
    return "on its foundation" if pile == "foundations" else f"in the {pile}"


def _split(number: int, column: Sequence[Written]) -> tuple[list[Card | None], tuple[Card, ...]]:
    """The face-down and the face-up cards."""
    down = [at for at, one in enumerate(column, 1) if one.is_down or one.card is None]
    depth, pile = max(down, default=0), str(number)
    hidden = [one.card for one in column[:depth]]
    face_up = tuple(one.card for one in column[depth:] if one.card)
    if hidden and not face_up:
        if hidden[-1] is None:
            raise MalformedPosition(
                f"Which card is face up in column {number}? Enter it in place of the last ??.", pile
            )
        raise MalformedPosition(
            f"The {hidden[-1].name} is the last card of column {number}, so it is face up.", pile
        )
    for parent, child in pairwise(face_up):
        if not child.can_lie_on(parent):
            raise MalformedPosition(
                f"In column {number}, the {child.name} cannot lie on the {parent.name}. "
                f"If that is face down, write it as ({parent}).",
                pile,
            )
    if depth >= number:
        raise MalformedPosition(
            f"Column {number} is dealt {number - 1} face-down cards, but has {depth} here.", pile
        )
    return hidden, face_up


def _whole_stock(piles: Piles, unplaced: list[Card]) -> list[Card | None]:
    unseen = Counter(card for _, card in _places(piles))[None]
    spare, stock = len(unplaced) - unseen, list(piles.stock)
    if spare < 0:
        raise MalformedPosition(
            f"There are {len(DECK) - spare} cards here, not 52. Is there a ?? too many?"
        )
    if spare and not piles.is_stock_open:
        if unseen:
            advice = "Write ?? for each card that you have not seen, or end the stock with ..."
        else:
            advice = f"Missing: {named_cards(unplaced)}. Are they on the foundations?"
        raise MalformedPosition(f"The position has {len(DECK) - spare} of 52 cards. {advice}")
    stock += [None] * spare
    if (talon := len(stock) + len(piles.waste)) > TALON_SIZE:
        raise MalformedPosition(
            f"That leaves {talon} cards for the stock and the waste, which hold {TALON_SIZE} at "
            "most. A card of the columns or the foundations must be missing.",
            "stock",
        )
    return stock
