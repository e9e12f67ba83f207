"""What a move is good for, as a person at the table could have worked it out.

A reason depends only on the cards in `seen`, and names no other.
"""

from __future__ import annotations

from collections.abc import Iterator, Set
from enum import StrEnum, auto
from typing import NamedTuple

from game import DECK, FOUNDATION, Card, Line, Move, Position
from game.cards import RANK_NAMES, SUIT_NAMES
from game.moves import COLUMNS
from game.position import WASTE
from game.taps import is_safe_to_raise
from solver.coach import prospects
from solver.coach.plays import (
    covering_cards,
    is_legal,
    leading_draws,
    makes_progress,
    news,
    places_for,
    until_news,
)
from solver.coach.wording import (
    capitalised,
    destination,
    instructions,
    kind_of,
    named,
)

_SOON = 12  # moves: a purpose further off than this would explain nothing


class Purpose(StrEnum):
    WINS = auto()
    TURNS = auto()
    TURNS_DEEPEST = auto()
    EMPTIES = auto()
    EMPTIES_FOR_KING = auto()
    FREES_TO_RISE = auto()
    FREES_PLACE = auto()
    GIVES_PLACE = auto()
    LEADS_TO_TURN = auto()
    LETS_FOLLOW = auto()
    RISES_TO_TURN = auto()
    UNCOVERS_WASTE = auto()
    SHIFTS_DRAWS = auto()
    SAFE = auto()
    BUILDS_FOUNDATION = auto()
    PLACE_FOR_UNSEEN = auto()
    LEAVES_WASTE = auto()
    PREPARES = auto()
    REACHES = auto()
    LOOKS = auto()
    LOOKS_FIRST = auto()
    LOOKS_FOR_A_MOVE = auto()
    NONE_IN_SIGHT = auto()


class Reason(NamedTuple):
    kind: Purpose
    text: str  # a sentence; empty if the move shows no purpose
    sequel: Line = ()  # the moves after it that bear the sentence out


def advice(position: Position, seen: Set[Card], line: Line) -> str:
    """What to do first of `line`, and why."""
    line = until_news(position, seen, line)
    first, why = leading_draws(line) or line[:1], reason(position, seen, line)
    what = capitalised(instructions(position, first))
    if why.kind is Purpose.REACHES:
        card, move = why.sequel[-1].card, why.sequel[-1]
        assert card
        there = destination(position.play_line(line[: len(why.sequel)]), move)
        return f"{what} to reach the {card.name}, which can go {there}."
    return f"{what}. {why.text}".rstrip()


def reason_for_play(position: Position, seen: Set[Card], line: Line) -> Reason:
    """The reason for a whole play: that of the move which it leads up to."""
    if line[-1].card is None:
        return reason(position, seen, line)
    return reason(position.play_line(line[:-1]), seen, line[-1:])


def reason(position: Position, seen: Set[Card], line: Line) -> Reason:
    """Why to make the first move of `line`. The rest of it, if any, is what is meant to follow."""
    line = until_news(position, seen, line)
    if line[0].card is None:
        return _for_drawing(position, seen, line)
    found = _CardMove(position, seen, line[0], line[1:_SOON]).reasons()
    return next(found, Reason(Purpose.NONE_IN_SIGHT, ""))


def _for_drawing(position: Position, seen: Set[Card], line: Line) -> Reason:
    draws = leading_draws(line)
    after = position.play_line(draws)
    if news(after, seen):
        return _for_looking(position, seen, draws)
    for at, move in enumerate(line[len(draws) :], len(draws)):
        if move.card is None:
            break
        if after.waste[-1:] == (move.card,):
            return Reason(Purpose.REACHES, f"That reaches the {move.card.name}.", line[1 : at + 1])
    return Reason(Purpose.NONE_IN_SIGHT, "")


def _for_looking(position: Position, seen: Set[Card], draws: Line) -> Reason:
    useful = [
        move.card
        for move in position.legal_moves()
        if move.card and makes_progress(position, seen, (move,))
    ]
    if not useful:
        text = "No card can be turned or played by one move, so see more of the stock."
        return Reason(Purpose.LOOKS_FOR_A_MOVE, text, draws[1:])
    if waiting := [card for card in useful if card not in position.waste]:
        unseen = sum(card not in seen for card in position.stock + position.waste)
        cards = "one stock card" if unseen == 1 else f"{unseen} stock cards"
        text = f"You still have {cards} to see, and the {waiting[0].name} can wait."
        return Reason(Purpose.LOOKS_FIRST, text, draws[1:])
    text = f"Leave the {useful[0].name}, and see more of the stock."
    return Reason(Purpose.LOOKS, text, draws[1:])


class _CardMove:
    def __init__(self, before: Position, seen: Set[Card], move: Move, later: Line) -> None:
        assert move.card
        self.before, self.after, self.seen, self.later = before, before.play(move), seen, later
        self.card, self.source, self.target = move.card, before.source_of(move.card), move.target

    def reasons(self) -> Iterator[Reason]:
        """All that is true of the move, the most telling first."""
        if self.after.is_won:
            yield Reason(Purpose.WINS, "That wins the game.")
        if self.card in covering_cards(self.before):
            # Nothing more is looked at, since `after` shows the card that was hidden.
            yield self._turns()
            return
        if self.source in COLUMNS:
            yield from self._for_the_column_left()
        yield from self._for_going_up() if self.target == FOUNDATION else self._for_the_new_place()
        if self.source == WASTE:
            yield from self._for_the_waste()
        yield from self._lesser_reasons()

    def _turns(self) -> Reason:
        depths = covering_cards(self.before)
        depth = depths.pop(self.card)
        rivals = [
            depths[card]
            for card in depths
            if places_for(self.before, card)
            or (card in self.before.uncovered and self.before.fits_foundation(card))
        ]
        if rivals and depth > max(rivals):
            text = "That turns a card, in the deepest column that you can open now."
            return Reason(Purpose.TURNS_DEEPEST, text)
        if depth == 1:
            return Reason(Purpose.TURNS, "That turns the last hidden card of its column.")
        return Reason(Purpose.TURNS, "That turns the card under it.")

    def _for_the_column_left(self) -> Iterator[Reason]:
        left = self.after.column(self.source).face_up
        if not left:
            sequel = self._next_onto(self.source)
            if sequel := sequel or prospects.king_for(self.after, self.seen, self.source):
                text = f"That empties a column for {_last_card(sequel)}."
                yield Reason(Purpose.EMPTIES_FOR_KING, text, sequel)
            elif self.target != FOUNDATION:
                yield Reason(Purpose.EMPTIES, "That empties a column.")
            return
        freed = left[-1]
        sequel = self._next_onto(self.source) or self._turn_by(self.source, links=0)
        if sequel := sequel or prospects.from_stock_to(self.after, self.seen, self.source):
            text = f"That frees the {freed.name} for {_last_card(sequel)}."
            yield Reason(Purpose.FREES_PLACE, text, sequel)
        if self.after.fits_foundation(freed):
            yield Reason(Purpose.FREES_TO_RISE, f"That frees the {freed.name} to go up.")

    def _for_going_up(self) -> Iterator[Reason]:
        sequel = prospects.rising(self.after, self.seen, self.card.suit)
        cards = [move.card for move in sequel if move.card]
        if cards and cards[-1] in covering_cards(self.after):
            what = f"the {cards[0].name} can follow it"
            if cards[1:]:
                suit, rank = SUIT_NAMES[self.card.suit], RANK_NAMES[cards[-1].rank - 1]
                what = f"the {suit} can go up as far as the {rank}"
            yield Reason(Purpose.RISES_TO_TURN, f"Then {what}, which turns a card.", sequel)
        elif cards:
            sequel = sequel[: len(leading_draws(sequel)) + 1]
            yield Reason(Purpose.LETS_FOLLOW, f"Then the {cards[0].name} can follow it.", sequel)

    def _for_the_new_place(self) -> Iterator[Reason]:
        if self.source in COLUMNS:
            return  # it was as good a place where it lay
        if sequel := self._turn_by(self.target):
            *links, last = (move.card for move in sequel if move.card)
            text = f"Then the {last.name} can move onto it, which turns a card."
            if links:
                text = f"With {named(links)} on it, the {last.name} can move and turn a card."
            yield Reason(Purpose.LEADS_TO_TURN, text, sequel)
        sequel = self._next_onto(self.target)
        if sequel := sequel or prospects.from_stock_to(self.after, self.seen, self.target):
            yield Reason(Purpose.GIVES_PLACE, f"That gives {_last_card(sequel)} a place.", sequel)

    def _for_the_waste(self) -> Iterator[Reason]:
        sequel = prospects.newly_in_reach(self.before, self.after, self.seen)
        if len(sequel) == 1:
            text = f"That uncovers {_last_card(sequel)}, which can be played."
            yield Reason(Purpose.UNCOVERS_WASTE, text, sequel)
        elif sequel:
            text = f"That shifts the draws, so that {_last_card(sequel)} comes up to be played."
            yield Reason(Purpose.SHIFTS_DRAWS, text, sequel)

    def _lesser_reasons(self) -> Iterator[Reason]:
        if self.target == FOUNDATION:
            if is_safe_to_raise(self.before, self.card):
                yield Reason(Purpose.SAFE, "No card will ever need to lie on it.")
            yield Reason(Purpose.BUILDS_FOUNDATION, "That is one more card home.")
        elif self.source == WASTE:
            unseen = [c for c in DECK if c.can_lie_on(self.card) and c not in self.seen]
            if unseen and self.card.rank > 2:
                text = f"That makes a place for a {kind_of(unseen[0])}, in case one turns up."
                yield Reason(Purpose.PLACE_FOR_UNSEEN, text)
            yield Reason(
                Purpose.LEAVES_WASTE, "That gets it out of the waste while it has a place."
            )
        for length, move in enumerate(self.later, 1):
            sequel = self.later[:length]
            is_goal = move.card != self.card and makes_progress(self.after, self.seen, sequel)
            if move.card and is_goal and not is_legal(self.before, sequel):
                there = destination(self.after.play_line(sequel[:-1]), move)
                text = f"That is a step towards moving the {move.card.name} {there}."
                yield Reason(Purpose.PREPARES, text, sequel)

    def _turn_by(self, column: int, **limits: int) -> Line:
        return prospects.run_to_turn(self.after, self.seen, column, **limits)

    def _next_onto(self, column: int) -> Line:
        """The later moves as far as one that lands on `column` as this move leaves it."""
        position, as_left = self.after, self.after.column(column)
        for length, move in enumerate(self.later, 1):
            if move.card and move.target == column:
                return () if move.card == self.card else self.later[:length]
            position = position.play(move)
            if position.column(column) != as_left:
                break
        return ()


def _last_card(line: Line) -> str:
    assert line[-1].card
    return f"the {line[-1].card.name}"
