"""Piles as somebody wrote them down, and whether they can be a position."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.cards import DECK, Card, card_of
from game.deals import Deal, deal_from, named_cards
from game.errors import MalformedPosition
from game.messages import Message, in_context, message, plural, sentences
from game.moves import COLUMNS
from game.position import Column, Position
from game.variants import DRAWS, not_a_draw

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
    # Every card that is written nowhere follows in the stock, or lies under the waste.
    is_stock_open: bool = False
    is_waste_open: bool = False


class CardWanted(MalformedPosition):
    """A card that must be face up is still written as unseen."""


def pile_name(pile: str) -> Message:
    if pile.isdigit():
        return message("Column %(number)s", number=int(pile))
    return {
        "stock": in_context("pile", "Stock"),
        "waste": in_context("pile", "Waste"),
        "foundations": in_context("pile", "Foundations"),
    }[pile]


def position_of(
    piles: Piles, draw: int, passes: int | None, pass_number: int = 1
) -> tuple[Position, frozenset[Card]]:
    """The position and its unseen cards, which fill their places in the order of the deck."""
    check_rules(draw, passes, pass_number)
    if len(piles.columns) != len(COLUMNS):
        raise MalformedPosition(
            message(
                "A position has 7 columns, not %(number)s. Write - for an empty one.",
                number=len(piles.columns),
            )
        )
    heights = tuple(
        max((card.rank for card in piles.foundations if card.suit == suit), default=0)
        for suit in range(4)
    )
    unseen = _unplaced(piles, heights)
    split = [_split(number, column) for number, column in enumerate(_marked(piles), 1)]
    if piles.waste and piles.waste[-1] is None:
        words = message("Which card is on top of the waste? Enter it in place of the last ??.")
        raise CardWanted(words, "waste")
    # Only in draw 1 with no limit is it all the same in which of the two a card lies.
    if piles.is_stock_open and piles.is_waste_open and (draw, passes) != (1, None):
        words = message(
            "It matters how many cards are left to draw. Write ?? for each card of the stock, "
            "or for each card of the waste, and ... in the other."
        )
        raise MalformedPosition(words, "stock")
    stock, waste = _whole_talon(piles, unseen)
    rest = iter(unseen)

    def filled(cards: Sequence[Card | None]) -> tuple[Card, ...]:
        return tuple(card or next(rest) for card in cards)

    columns = tuple(Column(filled(hidden), face_up) for hidden, face_up in split)
    talon = filled(stock), filled(waste)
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


def check_rules(draw: int, passes: int | None, pass_number: int) -> None:
    if draw not in DRAWS:
        raise MalformedPosition(not_a_draw(str(draw)))
    if pass_number < 1:
        raise MalformedPosition(message("The first pass is pass 1."))
    if passes is not None and pass_number > passes:
        raise MalformedPosition(
            message("There is no pass %(number)s of %(limit)s.", number=pass_number, limit=passes)
        )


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
            raise MalformedPosition(
                # Translators: `first` and `second` are the names of piles.
                message(
                    "The %(card)s (%(notation)s) is there twice: %(first)s and %(second)s.",
                    card=card.name,
                    notation=card,
                    first=pile_name(placed[card]),
                    second=pile_name(pile),
                ),
                pile,
            )
        if card:
            placed[card] = pile
    return [card for card in DECK if card not in placed]


def _split(number: int, column: Sequence[Written]) -> tuple[list[Card | None], tuple[Card, ...]]:
    """The face-down and the face-up cards."""
    down = [at for at, one in enumerate(column, 1) if one.is_down or one.card is None]
    depth, pile = max(down, default=0), str(number)
    hidden = [one.card for one in column[:depth]]
    face_up = tuple(one.card for one in column[depth:] if one.card)
    if hidden and not face_up:
        if hidden[-1] is None:
            words = message(
                "Which card is face up in column %(number)s? Enter it in place of the last ??.",
                number=number,
            )
            raise CardWanted(words, pile)
        words = message(
            "The %(card)s is the last card of column %(number)s, so it is face up.",
            card=hidden[-1].name,
            number=number,
        )
        raise MalformedPosition(words, pile)
    for parent, child in pairwise(face_up):
        if not child.can_lie_on(parent):
            words = message(
                "In column %(number)s, the %(card)s cannot lie on the %(parent)s. "
                "If that is face down, write it as (%(notation)s).",
                number=number,
                card=child.name,
                parent=parent.name,
                notation=parent,
            )
            raise MalformedPosition(words, pile)
    if depth >= number:
        words = plural(
            "Column %(number)s is dealt %(count)s face-down card, but has %(found)s here.",
            "Column %(number)s is dealt %(count)s face-down cards, but has %(found)s here.",
            number - 1,
            number=number,
            found=depth,
        )
        raise MalformedPosition(words, pile)
    return hidden, face_up


def _whole_talon(piles: Piles, unplaced: list[Card]) -> tuple[list[Card | None], list[Card | None]]:
    """The stock and the waste."""
    unseen = Counter(card for _, card in _places(piles))[None]
    spare = len(unplaced) - unseen
    if spare < 0:
        raise MalformedPosition(
            plural(
                "There is %(count)s card here, not 52. Is there a ?? too many?",
                "There are %(count)s cards here, not 52. Is there a ?? too many?",
                len(DECK) - spare,
            )
        )
    if spare and not (piles.is_stock_open or piles.is_waste_open):
        count = message("The position has %(number)s of 52 cards.", number=len(DECK) - spare)
        advice = message("Write ?? for each card that you have not seen, or end the stock with ...")
        if not unseen:
            missing = named_cards(unplaced)
            advice = message("Missing: %(cards)s. Are they on the foundations?", cards=missing)
        raise MalformedPosition(sentences(count, advice))
    if (talon := len(piles.stock) + len(piles.waste) + spare) > TALON_SIZE:
        words = plural(
            "That leaves %(count)s card for the stock and the waste, which hold 24 at most. "
            "A card of the columns or the foundations must be missing.",
            "That leaves %(count)s cards for the stock and the waste, which hold 24 at most. "
            "A card of the columns or the foundations must be missing.",
            talon,
        )
        raise MalformedPosition(words, "stock")
    rest = [None] * spare
    if piles.is_stock_open:
        return [*piles.stock, *rest], [*piles.waste]
    return [*piles.stock], [*rest, *piles.waste]
