"""What a move is good for, as a person at the table could have worked it out.

A reason depends only on the cards in `seen`, and names no other. Where it is known what is meant
to follow, a reason promises nothing else.
"""

from __future__ import annotations

from collections.abc import Iterator, Set
from enum import StrEnum, auto
from itertools import takewhile
from typing import NamedTuple

from game import DECK, FOUNDATION, Card, Line, Move, Position, move_of
from game.cards import KING
from game.messages import Message, message, plural, sentences
from game.moves import COLUMNS
from game.position import WASTE
from game.taps import is_safe_to_raise
from solver.coach import prospects
from solver.coach.plays import (
    covering_cards,
    draws_to_reach,
    is_legal,
    leading_draws,
    makes_progress,
    news,
    places_for,
    until_news,
)
from solver.coach.wording import kind_of, names_of, parent_for, to_play

_SOON = 12  # moves of cards: a purpose further off than this would explain nothing


class Purpose(StrEnum):
    WINS = auto()
    TURNS = auto()
    TURNS_DEEPEST = auto()
    EMPTIES = auto()
    EMPTIES_ANOTHER = auto()
    EMPTIES_FOR_KING = auto()
    FREES_TO_RISE = auto()
    FREES_PLACE = auto()
    GIVES_PLACE = auto()
    LEADS_TO_TURN = auto()
    LETS_FOLLOW = auto()
    RISES_TO_TURN = auto()
    UNCOVERS_WASTE = auto()
    SHIFTS_DRAWS = auto()
    LOW = auto()
    SAFE = auto()
    BUILDS_FOUNDATION = auto()
    PLACE_FOR_UNSEEN = auto()
    LEAVES_WASTE = auto()
    PREPARES = auto()
    COMES_BACK = auto()
    UNCOVERS = auto()
    JOINS = auto()
    REACHES = auto()
    LOOKS = auto()
    LOOKS_FIRST = auto()
    LOOKS_FOR_A_MOVE = auto()
    NONE_IN_SIGHT = auto()


class Reason(NamedTuple):
    kind: Purpose
    text: str  # a message; empty if the move is aimless, as a King that only changes columns
    sequel: Line = ()  # the moves after it that bear the sentence out
    card: Card | None = None  # the card that it is for, if no move of the sequel is that card's

    @property
    def goal(self) -> Card | None:
        """The card that the move is made for."""
        return self.card or (self.sequel[-1].card if self.sequel else None)


def advice(position: Position, seen: Set[Card], line: Line) -> str:
    """What to do first of `line`, and why."""
    line = until_news(position, seen, line)
    first, why = leading_draws(line) or line[:1], reason(position, seen, line)
    return sentences(to_play(position, first), why.text)


def reason_for_play(position: Position, seen: Set[Card], line: Line) -> Reason:
    """The reason for a whole play: that of the move which it leads up to."""
    if line[-1].card is None:
        return reason(position, seen, line)
    return reason(position.play_line(line[:-1]), seen, line[-1:])


def reason(position: Position, seen: Set[Card], line: Line, *, is_whole: bool = False) -> Reason:
    """Why to make the first move of `line`. The rest of it is what is meant to follow.

    A single move is explained by what could follow, unless the line `is_whole`.
    """
    line = until_news(position, seen, line)
    if line[0].card is None:
        return _for_drawing(position, seen, line)
    too_late = [at for at, move in enumerate(line) if move.card][_SOON:]
    later = line[1 : min(too_late, default=None)]
    found = _CardMove(position, seen, line[0], later, is_whole or bool(later)).reasons()
    return next(found, Reason(Purpose.NONE_IN_SIGHT, ""))


def _for_drawing(position: Position, seen: Set[Card], line: Line) -> Reason:
    draws = leading_draws(line)
    after = position.play_line(draws)
    if news(after, seen):
        return _for_looking(position, seen, draws)
    for at, move in enumerate(line):
        if move.card in after.stock + after.waste:
            before, sequel = position.play_line(line[:at]), line[1 : at + 1]
            if after.waste[-1:] == (move.card,):
                return Reason(Purpose.REACHES, _reaches(before, move), sequel)
            return Reason(Purpose.PREPARES, _step_towards(before, move), sequel)
    if line[-1].card is None and news(position.play_line(line), seen):
        return _for_looking(position, seen, line)
    return Reason(Purpose.NONE_IN_SIGHT, "")


def _reaches(position: Position, move: Move) -> Message:
    card = _last_card((move,))
    if move.target == FOUNDATION:
        return message("That reaches the %(card)s, which can go up to its foundation.", card=card)
    if parent := parent_for(position, move):
        return message(
            "That reaches the %(card)s, which can go onto the %(parent)s.",
            card=card,
            parent=parent.name,
        )
    return message("That reaches the %(card)s, which can go to an empty column.", card=card)


def _step_towards(position: Position, move: Move) -> Message:
    card = _last_card((move,))
    if move.target == FOUNDATION:
        return message(
            "That is a step towards moving the %(card)s up to its foundation.", card=card
        )
    if parent := parent_for(position, move):
        return message(
            "That is a step towards moving the %(card)s onto the %(parent)s.",
            card=card,
            parent=parent.name,
        )
    return message("That is a step towards moving the %(card)s to an empty column.", card=card)


def _for_looking(position: Position, seen: Set[Card], draws: Line) -> Reason:
    useful = [
        move.card
        for move in position.legal_moves()
        if move.card and makes_progress(position, seen, (move,))
    ]
    if not useful:
        text = message("No card can be turned or played by one move, so see more of the stock.")
        return Reason(Purpose.LOOKS_FOR_A_MOVE, text, draws[1:])
    if waiting := [card for card in useful if card not in position.waste]:
        unseen = sum(card not in seen for card in position.stock + position.waste)
        text = plural(
            "You still have one stock card to see, and the %(card)s can wait.",
            "You still have %(count)s stock cards to see, and the %(card)s can wait.",
            unseen,
            card=waiting[0].name,
        )
        return Reason(Purpose.LOOKS_FIRST, text, draws[1:], waiting[0])
    text = message("Leave the %(card)s, and see more of the stock.", card=useful[0].name)
    return Reason(Purpose.LOOKS, text, draws[1:], useful[0])


class _CardMove:
    def __init__(
        self, before: Position, seen: Set[Card], move: Move, later: Line, is_planned: bool
    ) -> None:
        assert move.card
        self.is_planned = is_planned  # whether `later` is all that may be promised
        self.before, self.after, self.seen, self.later = before, before.play(move), seen, later
        self.card, self.source, self.target = move.card, before.source_of(move.card), move.target

    def reasons(self) -> Iterator[Reason]:
        """All that is true of the move, the most telling first."""
        if self.after.is_won:
            yield Reason(Purpose.WINS, message("That wins the game."))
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
            text = message("That turns a card, in the deepest column that you can open now.")
            return Reason(Purpose.TURNS_DEEPEST, text)
        if depth == 1:
            return Reason(Purpose.TURNS, message("That turns the last hidden card of its column."))
        return Reason(Purpose.TURNS, message("That turns the card under it."))

    def _for_the_column_left(self) -> Iterator[Reason]:
        left = self.after.column(self.source).face_up
        if not left:
            if sequel := self._newcomer_to(self.source):
                text = message("That empties a column for the %(card)s.", card=_last_card(sequel))
                yield Reason(Purpose.EMPTIES_FOR_KING, text, sequel)
            return
        freed = left[-1]
        rises = self.after.fits_foundation(freed) and self._is_meant(move_of(freed, FOUNDATION))
        if rises and not self._next_onto(self.source):
            text = message("That frees the %(card)s to go up.", card=freed.name)
            yield Reason(Purpose.FREES_TO_RISE, text, card=freed)
        if sequel := self._newcomer_to(self.source):
            text = message(
                "That frees the %(parent)s for the %(card)s.",
                parent=freed.name,
                card=_last_card(sequel),
            )
            yield Reason(Purpose.FREES_PLACE, text, sequel)

    def _for_going_up(self) -> Iterator[Reason]:
        sequel = self._as_far_as_meant(prospects.rising(self.after, self.seen, self.card.suit))
        cards = [move.card for move in sequel if move.card]
        if cards and cards[-1] in covering_cards(self.after):
            last = cards[-1].name
            # Translators: "follow it" means go up to the foundation after the card just moved.
            text = message("Then the %(card)s can follow it, which turns a card.", card=last)
            if cards[1:]:
                text = message(
                    "Then its suit can go up as far as the %(card)s, which turns a card.", card=last
                )
            yield Reason(Purpose.RISES_TO_TURN, text, sequel)
        elif cards:
            sequel = sequel[: len(leading_draws(sequel)) + 1]
            # Translators: "follow it" means go up to the foundation after the card just moved.
            text = message("Then the %(card)s can follow it.", card=cards[0].name)
            yield Reason(Purpose.LETS_FOLLOW, text, sequel)

    def _for_the_new_place(self) -> Iterator[Reason]:
        if self.source in COLUMNS:
            return  # it was as good a place where it lay
        if sequel := self._turn_by(self.target):
            *links, last = (move.card for move in sequel if move.card)
            # Translators: "it" is the card just moved, whose gender is not known here.
            text = message(
                "Then the %(card)s can move onto it, which turns a card.", card=last.name
            )
            if links:
                # Translators: `cards` is one card, or a list of two or three. "It" is the card just
                # moved, whose gender is not known here.
                text = message(
                    "With the %(cards)s on it, the %(card)s can move and turn a card.",
                    cards=names_of(links),
                    card=last.name,
                )
            yield Reason(Purpose.LEADS_TO_TURN, text, sequel)
        if sequel := self._newcomer_to(self.target):
            text = message("That gives the %(card)s a place.", card=_last_card(sequel))
            yield Reason(Purpose.GIVES_PLACE, text, sequel)

    def _for_the_waste(self) -> Iterator[Reason]:
        sequel = self._newly_in_reach()
        if len(sequel) == 1:
            text = message(
                "That uncovers the %(card)s, which can be played.", card=_last_card(sequel)
            )
            yield Reason(Purpose.UNCOVERS_WASTE, text, sequel)
        elif sequel:
            text = message(
                "That shifts the draws, so that the %(card)s comes up to be played.",
                card=_last_card(sequel),
            )
            yield Reason(Purpose.SHIFTS_DRAWS, text, sequel)

    def _lesser_reasons(self) -> Iterator[Reason]:
        if self.target == FOUNDATION:
            if self.card.rank <= 2:
                yield Reason(Purpose.LOW, message("Aces and 2s are of no use in a column."))
            elif is_safe_to_raise(self.before, self.card):
                yield Reason(Purpose.SAFE, message("Both cards that could lie on it are home."))
            yield Reason(Purpose.BUILDS_FOUNDATION, message("That is one more card home."))
        elif self.source == WASTE:
            unseen = [c for c in DECK if c.can_lie_on(self.card) and c not in self.seen]
            if unseen and self.card.rank > 2:
                text = message(
                    "That makes a place for %(kind)s, in case one turns up.",
                    kind=kind_of(unseen[0]),
                )
                yield Reason(Purpose.PLACE_FOR_UNSEEN, text, card=unseen[0])
            text = message("That gets it out of the waste while it has a place.")
            yield Reason(Purpose.LEAVES_WASTE, text)
        for length, move in enumerate(self.later, 1):
            sequel = self.later[:length]
            is_goal = move.card != self.card and makes_progress(self.after, self.seen, sequel)
            if move.card and is_goal and not is_legal(self.before, sequel):
                text = _step_towards(self.after.play_line(sequel[:-1]), move)
                yield Reason(Purpose.PREPARES, text, sequel)
        if self.source in COLUMNS:
            yield from self._for_going_across()
        elif child := next((card for card in DECK if card.can_lie_on(self.card)), None):
            text = message("That makes a place for %(kind)s.", kind=kind_of(child))
            yield Reason(Purpose.COMES_BACK, text)

    def _for_going_across(self) -> Iterator[Reason]:
        empty = sum(not column.face_up for column in self.before.columns)
        if left := self.after.column(self.source).face_up:
            text = message("That uncovers the %(card)s.", card=left[-1].name)
            yield Reason(Purpose.UNCOVERS, text, card=left[-1])
        elif self.card.rank == KING:
            return
        elif empty >= _kings_without_a_column(self.before):
            yield Reason(Purpose.JOINS, message("That joins two columns into one."))
        elif empty:
            yield Reason(Purpose.EMPTIES_ANOTHER, message("That empties one more column."))
        else:
            yield Reason(Purpose.EMPTIES, message("That empties a column."))

    def _is_meant(self, move: Move) -> bool:
        return not self.is_planned or not move.card or move in self.later

    def _as_far_as_meant(self, sequel: Line) -> Line:
        return tuple(takewhile(self._is_meant, sequel))

    def _turn_by(self, column: int, **limits: int) -> Line:
        sequel = prospects.run_to_turn(self.after, self.seen, column, **limits)
        return sequel if all(map(self._is_meant, sequel)) else ()

    def _newcomer_to(self, column: int) -> Line:
        """The moves that bring a card to `column`, if it had no place before this move."""
        if self.is_planned:
            sequel = self._next_onto(column)
        elif self.after.column(column).face_up:
            sequel = self._turn_by(column, links=0)
            sequel = sequel or prospects.from_stock_to(self.after, self.seen, column)
        else:
            sequel = prospects.king_for(self.after, self.seen, column)
        card = sequel[-1].card if sequel else None
        return sequel if card and not places_for(self.before, card) else ()

    def _newly_in_reach(self) -> Line:
        """The moves that play a stock card which draws could not reach before this move."""
        if not self.is_planned:
            return prospects.newly_in_reach(self.before, self.after, self.seen)
        if self.later and self.after.waste[-1:] == (self.later[0].card,):
            return self.later[:1]
        new = {*draws_to_reach(self.after, self.seen)} - {*draws_to_reach(self.before, self.seen)}
        new.difference_update(self.after.waste[-1:])
        played = (length for length, move in enumerate(self.later, 1) if move.card in new)
        return self.later[: next(played, 0)]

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


def _kings_without_a_column(position: Position) -> int:
    bases = [face_up[0] for hidden, face_up in position.columns if face_up and not hidden]
    return 4 - position.foundations.count(KING) - sum(card.rank == KING for card in bases)


def _last_card(line: Line) -> Message:
    assert line[-1].card
    return line[-1].card.name
