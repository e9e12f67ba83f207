"""Where the cards lie, and what a move does to them. No score, no clock, no history."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from game.cards import ACE, DECK, KING, Card, Cards, card_of
from game.deals import Deal
from game.errors import IllegalMove
from game.messages import Message, message
from game.moves import COLUMNS, DRAW, FOUNDATION, REDEAL, Move, move_of, parse_move

# With FOUNDATION and the columns 1 to 7, the places that a card can come from.
WASTE = 8

_CHILDREN = {parent: [card for card in DECK if card.can_lie_on(parent)] for parent in DECK}
_KINGS = [card for card in DECK if card.rank == KING]


class Column(NamedTuple):
    """Both parts run from the felt up, so `face_up[-1]` is the uncovered card."""

    hidden: Cards = ()
    face_up: Cards = ()

    def accepts(self, card: Card) -> bool:
        return card.can_lie_on(self.face_up[-1]) if self.face_up else card.rank == KING


class Position(NamedTuple):
    columns: tuple[Column, ...]
    foundations: tuple[int, ...]  # the rank reached by clubs, diamonds, hearts and spades
    stock: Cards  # the next card to be drawn first
    waste: Cards  # the top card last
    draw: int = 1
    passes: int | None = None  # allowed in all; None is unlimited
    pass_number: int = 1

    @classmethod
    def opening(cls, deal: Deal, draw: int = 1, passes: int | None = None) -> Position:
        dealt = iter(deal)
        piles: list[list[Card]] = [[] for _ in COLUMNS]
        for row in range(len(piles)):
            for pile in piles[row:]:
                pile.append(next(dealt))
        columns = tuple(Column(tuple(pile[:-1]), (pile[-1],)) for pile in piles)
        return cls(columns, (0, 0, 0, 0), tuple(dealt), (), draw, passes)

    def column(self, number: int) -> Column:
        return self.columns[number - 1]

    @property
    def is_won(self) -> bool:
        return self.foundations == (KING, KING, KING, KING)

    @property
    def hides_cards(self) -> bool:
        return any(column.hidden for column in self.columns)

    @property
    def uncovered(self) -> list[Card]:
        """The cards with nothing on them: the last of each column, then the top of the waste."""
        return [*(c.face_up[-1] for c in self.columns if c.face_up), *self.waste[-1:]]

    @property
    def reachable(self) -> Cards:
        """The cards that draws and redeals alone bring to the top of the waste, nearest first.

        A card that comes up in this pass and in the next is listed twice.
        """
        stock, draw = self.stock, self.draw
        cards = (
            self.waste[-1:] + stock[draw - 1 :: draw] + (stock[-1:] if len(stock) % draw else ())
        )
        if self.redeals_left == 0:
            return cards
        return cards + (self.waste + stock)[draw - 1 :: draw]

    @property
    def redeals_left(self) -> int | None:
        return None if self.passes is None else self.passes - self.pass_number

    @property
    def can_redeal(self) -> bool:
        return not self.stock and bool(self.waste) and self.redeals_left != 0

    def fits_foundation(self, card: Card) -> bool:
        return self.foundations[card.suit] + 1 == card.rank

    def source_of(self, card: Card) -> int:
        """The place from which `card` can be picked up: a column, WASTE or FOUNDATION."""
        if self.waste and self.waste[-1] == card:
            return WASTE
        for number, column in enumerate(self.columns, 1):
            if card in column.face_up:
                return number
        if self.foundations[card.suit] == card.rank:
            return FOUNDATION
        # One message for every other place, or a refusal would tell where a hidden card lies.
        raise IllegalMove(message("The %(card)s is not free to move.", card=card.name))

    def run_from(self, card: Card, source: int) -> Cards:
        """`card` and all that lies on it."""
        if source not in COLUMNS:
            return (card,)
        face_up = self.columns[source - 1].face_up
        return face_up[face_up.index(card) :]

    def legal_moves(self) -> list[Move]:
        rising = filter(self.fits_foundation, self.uncovered)
        # The waste's card is listed first.
        moves = [move_of(c, FOUNDATION) for c in sorted(rising, key=lambda c: c not in self.waste)]
        sources = {card: n for n, column in enumerate(self.columns, 1) for card in column.face_up}
        sources |= dict.fromkeys(self.waste[-1:], WASTE)
        sources |= {card_of(r, suit): FOUNDATION for suit, r in enumerate(self.foundations) if r}
        for number, column in enumerate(self.columns, 1):
            for card in _CHILDREN[column.face_up[-1]] if column.face_up else _KINGS:
                if card in sources:
                    moves.append(move_of(card, number))
        if self.stock:
            moves.append(DRAW)
        elif self.can_redeal:
            moves.append(REDEAL)
        return moves

    def play(self, move: Move | str) -> Position:
        """The position after `move`. Raises MalformedMove or IllegalMove, saying why."""
        if not isinstance(move, Move):
            move = parse_move(move)
        if move.card is None:
            return self._after_draw() if move == DRAW else self._after_redeal()
        source = self.source_of(move.card)
        run = self.run_from(move.card, source)
        if move.target == FOUNDATION:
            self._check_foundation_takes(run, source)
        else:
            self._check_column_takes(move.card, source, move.target)
        return self.shift(run, source, move.target)

    def play_line(self, line: Iterable[Move | str]) -> Position:
        position = self
        for move in line:
            position = position.play(move)
        return position

    def shift(self, run: Cards, source: int, target: int) -> Position:
        """Carry `run` between two places without asking the rules. Undo needs that."""
        columns, foundations, waste = list(self.columns), list(self.foundations), self.waste
        if source == WASTE:
            waste = waste[:-1]
        elif source == FOUNDATION:
            foundations[run[0].suit] -= 1
        else:
            hidden, face_up = columns[source - 1]
            rest = face_up[: -len(run)]
            columns[source - 1] = Column(hidden, rest) if rest else Column(hidden[:-1], hidden[-1:])
        if target == WASTE:
            waste += run
        elif target == FOUNDATION:
            foundations[run[0].suit] += 1
        else:
            hidden, face_up = columns[target - 1]
            columns[target - 1] = Column(hidden, face_up + run)
        return Position(
            tuple(columns), tuple(foundations), self.stock, waste,
            self.draw, self.passes, self.pass_number,
        )  # fmt: skip

    def with_talon(self, stock: Cards, waste: Cards, pass_number: int) -> Position:
        return Position(
            self.columns, self.foundations, stock, waste, self.draw, self.passes, pass_number
        )

    def _after_draw(self) -> Position:
        if not self.stock:
            raise IllegalMove(message("The stock is empty."))
        drawn, rest = self.stock[: self.draw], self.stock[self.draw :]
        return self.with_talon(rest, self.waste + drawn, self.pass_number)

    def _after_redeal(self) -> Position:
        if self.stock:
            raise IllegalMove(message("The stock still has cards."))
        if not self.waste:
            raise IllegalMove(message("The stock and the waste are both empty."))
        if self.redeals_left == 0:
            raise IllegalMove(message("No pass through the stock is left."))
        return self.with_talon(self.waste, (), self.pass_number + 1)

    def _check_foundation_takes(self, run: Cards, source: int) -> None:
        card = run[0]
        if source == FOUNDATION:
            raise IllegalMove(message("The %(card)s is already on its foundation.", card=card.name))
        if len(run) > 1:
            raise IllegalMove(
                message(
                    "The %(card)s is covered by the %(other)s.", card=card.name, other=run[1].name
                )
            )
        if not self.fits_foundation(card):
            needed = card_of(self.foundations[card.suit] + ACE, card.suit)
            raise IllegalMove(_out_of_turn(card, needed))

    def _check_column_takes(self, card: Card, source: int, target: int) -> None:
        column = self.columns[target - 1]
        if source == target:
            raise IllegalMove(
                message(
                    "The %(card)s is already in column %(column)s.", card=card.name, column=target
                )
            )
        if column.accepts(card):
            return
        if not column.face_up:
            raise IllegalMove(
                message("An empty column takes only a King, not the %(card)s.", card=card.name)
            )
        raise IllegalMove(
            message(
                "The %(card)s cannot lie on the %(other)s: "
                "columns go down by one, in alternating colours.",
                card=card.name,
                other=column.face_up[-1].name,
            )
        )


def _out_of_turn(card: Card, needed: Card) -> Message:
    places = {"needed": needed.name, "card": card.name}
    return (
        message("The clubs foundation needs the %(needed)s next, not the %(card)s.", **places),
        message("The diamonds foundation needs the %(needed)s next, not the %(card)s.", **places),
        message("The hearts foundation needs the %(needed)s next, not the %(card)s.", **places),
        message("The spades foundation needs the %(needed)s next, not the %(card)s.", **places),
    )[card.suit]
