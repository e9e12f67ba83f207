"""Every kind of reason is checked against `game`, by the words that the player reads."""

import random
from collections import Counter
from typing import NamedTuple

import pytest

from game import DECK, FOUNDATION, Position, parse_deal, parse_line
from game.position import WASTE
from game.seen import seen_in
from solver.coach import hint
from solver.coach.plays import is_legal, until_news
from solver.coach.reasons import Purpose, advice, reason
from solver.coach.wording import kind_of
from tests.solver.coach.every_order import prove
from tests.solver.coach.samples import (
    cards_named,
    comes_to_top,
    hidden_count,
    hidden_under,
    moments,
    places,
    reshuffled,
)
from tests.tables import position_at


class Claim(NamedTuple):
    before: Position
    seen: frozenset
    move: str
    text: str
    sequel: tuple

    @property
    def after(self):
        return self.before.play(self.move)

    @property
    def end(self):
        return self.after.play_line(self.sequel)

    @property
    def named(self):
        return cards_named(self.text)

    @property
    def source(self):
        return self.before.source_of(self.move.card)

    @property
    def moved(self):
        return [move.card for move in self.sequel if move.card]

    @property
    def turns_in_the_end(self):
        return hidden_count(self.end) < hidden_count(self.after)

    @property
    def shows_a_card(self):
        return not self.seen.issuperset(self.end.waste)

    def lands_on(self, parent):
        face_up = self.end.column(self.sequel[-1].target).face_up
        return face_up[face_up.index(self.named[-1]) - 1] == parent

    def movable_depths(self):
        others = {move.card for move in self.before.legal_moves()} - {self.move.card, None}
        return [depth for card in others if (depth := hidden_under(self.before, card))]

    def plays_or_turns(self):
        cards = [move for move in self.before.legal_moves() if move.card]
        return [
            move
            for move in cards
            if move.target == FOUNDATION
            or move.card in self.before.waste
            or hidden_under(self.before, move.card)
        ]


def children(card):
    return [child for child in DECK if child.can_lie_on(card)]


def empty_columns(position):
    return sum(not column.face_up for column in position.columns)


CHECKS = {
    Purpose.WINS: lambda c: c.after.is_won,
    Purpose.TURNS: lambda c: (
        hidden_count(c.after) < hidden_count(c.before)
        and ("last" in c.text) == (not c.after.column(c.source).hidden)
    ),
    Purpose.TURNS_DEEPEST: lambda c: hidden_under(c.before, c.move.card) > max(c.movable_depths()),
    Purpose.EMPTIES: lambda c: empty_columns(c.before) == 0 < empty_columns(c.after),
    Purpose.EMPTIES_ANOTHER: lambda c: 0 < empty_columns(c.before) < empty_columns(c.after),
    Purpose.JOINS: lambda c: empty_columns(c.before) < empty_columns(c.after),
    Purpose.UNCOVERS: lambda c: c.named[0] in {*c.after.uncovered} - {*c.before.uncovered},
    Purpose.COMES_BACK: lambda c: (
        c.source == FOUNDATION and kind_of(children(c.move.card)[0]) in c.text
    ),
    Purpose.EMPTIES_FOR_KING: lambda c: (
        not c.after.column(c.source).face_up
        and c.end.column(c.source).face_up[0] == c.named[0]
        and not places(c.before, c.named[0])
    ),
    Purpose.FREES_TO_RISE: lambda c: (
        f"{c.named[0]}-F" in set(c.after.legal_moves()) - set(c.before.legal_moves())
    ),
    Purpose.FREES_PLACE: lambda c: (
        c.named[0] in set(c.after.uncovered) - set(c.before.uncovered)
        and c.lands_on(c.named[0])
        and not places(c.before, c.named[1])
    ),
    Purpose.GIVES_PLACE: lambda c: c.lands_on(c.move.card) and not places(c.before, c.named[0]),
    Purpose.LEADS_TO_TURN: lambda c: (
        c.turns_in_the_end
        and c.moved == c.named
        and all(move.target == c.move.target for move in c.sequel if move.card)
        and not places(c.before, c.named[-1])
    ),
    Purpose.LETS_FOLLOW: lambda c: (
        c.named[0].suit == c.move.card.suit
        and c.end.foundations[c.named[0].suit] == c.named[0].rank == c.move.card.rank + 1
    ),
    Purpose.RISES_TO_TURN: lambda c: (
        c.turns_in_the_end
        and c.end.foundations[c.move.card.suit] == c.moved[-1].rank
        and c.named == c.moved[-1:]
    ),
    Purpose.UNCOVERS_WASTE: lambda c: (
        c.after.waste[-1] == c.named[0] and c.named[0] not in c.end.waste
    ),
    Purpose.SHIFTS_DRAWS: lambda c: (
        not comes_to_top(c.before, c.named[0]) and c.named[0] not in c.end.stock + c.end.waste
    ),
    Purpose.LOW: lambda c: c.move.card.rank <= 2 and c.move.target == FOUNDATION,
    Purpose.SAFE: lambda c: all(
        child.rank <= c.before.foundations[child.suit] for child in children(c.move.card)
    ),
    Purpose.BUILDS_FOUNDATION: lambda c: sum(c.after.foundations) > sum(c.before.foundations),
    Purpose.PLACE_FOR_UNSEEN: lambda c: any(
        kind_of(child) in c.text and child not in c.seen and c.move.target in places(c.after, child)
        for child in DECK
    ),
    Purpose.LEAVES_WASTE: lambda c: c.source == WASTE,
    Purpose.PREPARES: lambda c: (
        c.moved[-1] == c.named[0] != c.move.card and c.end
        and not (c.move.card and is_legal(c.before, c.sequel))
    ),
    Purpose.REACHES: lambda c: c.named[0] in c.before.stock + c.before.waste and (
        c.named[0] not in c.end.stock + c.end.waste
    ),
    Purpose.LOOKS: lambda c: c.shows_a_card and c.before.waste[-1] == c.named[0],
    Purpose.LOOKS_FIRST: lambda c: c.shows_a_card and any(
        move.card == c.named[0] for move in set(c.before.legal_moves()) & set(c.end.legal_moves())
    ) and f" {len({*c.before.stock, *c.before.waste} - c.seen)} " in c.text.replace("one", "1"),
    Purpose.LOOKS_FOR_A_MOVE: lambda c: c.shows_a_card and not c.plays_or_turns(),
    Purpose.NONE_IN_SIGHT: lambda c: (
        not c.text and (not c.move.card or c.move.card.rank in (1, 13))
    ),
}  # fmt: skip


def lines_to_explain():
    """The moves that were played with what followed, and now and then every other move alone."""
    two_back = position_at("1: 7H \n 2: 6D \n 3: [KD] 4H \n foundations: 6S")
    yield two_back, seen_in(two_back), parse_line("6S-1 5S-2 4H-2")
    for count, (position, seen, line) in enumerate(moments(60)):
        yield position, seen, line[:30]
        for move in position.legal_moves() if count % 4 == 0 else ():
            yield position, seen, (move,)


def test_every_kind_of_reason_is_true_and_names_only_cards_that_were_seen():
    kinds = Counter()
    for position, seen, line in lines_to_explain():
        kind, text, sequel, _ = reason(position, seen, line)
        kinds[kind] += 1
        assert CHECKS[kind](Claim(position, seen, line[0], text, sequel)), (text, line, position)
        prove(text, position, seen, line[:1])
        assert seen.issuperset([*cards_named(text), *(move.card for move in sequel if move.card)])
    assert set(kinds) == set(Purpose)


def test_a_reason_names_no_move_but_those_that_are_meant_to_follow():
    promised = 0
    for position, seen, line in moments(60)[::2]:
        line = until_news(position, seen, line[:30])
        why = reason(position, seen, line)
        if line[0].card and line[1:] and why.goal in seen and why.kind is not Purpose.UNCOVERS:
            moves = [move for move in why.sequel if move.card] or [f"{why.goal}-F"]
            assert set(moves) <= set(line), (why.text, line)
            promised += 1
    assert promised > 500


def test_advice_is_the_same_wherever_the_unseen_cards_lie():
    dice = random.Random(1)
    for position, seen, line in moments(60)[::5]:
        line = until_news(position, seen, line[:30])
        words = advice(position, seen, line)
        assert seen.issuperset(cards_named(words))
        assert advice(reshuffled(position, seen, dice), seen, line) == words


def test_no_card_is_said_to_be_freed_for_one_that_cannot_lie_on_it():
    deal = parse_deal(
        "6C5CASQD7C5D8C3S4S4D5H2HKHQS7D2SKS7H9H6DJD6S3HKDTD3D"
        "4HAH2C5STSJC9DJS6H7S8SKC2D9SACQCQH9CAD8DTHTC4C3CJH8H"
    )
    position, plan, freed = Position.opening(deal, 3, 3), (), []
    while (found := hint(position, plan)).move:
        why = reason(position, seen_in(position), found.plan).text
        if why.startswith("That frees") and " for " in why:
            freed.append(cards_named(why))
        position, plan = position.play(found.move), found.plan[1:]
    assert position.is_won
    assert all(child.can_lie_on(parent) for parent, child in freed)


@pytest.mark.parametrize(
    ("picture", "line", "words"),
    [
        (
            "1: [2D 3D] 9C\n2: TH",
            "9C-2",
            "Move the 9 of clubs onto the 10 of hearts. That turns the card under it.",
        ),
        (
            "waste: 2C QH 3C\n1: KS",
            "redeal draw draw QH-1",
            "Turn the waste over and draw twice. That reaches the Queen of hearts, "
            "which can go onto the King of spades.",
        ),
        (
            "stock: 2C QH\n1: KS",
            "draw draw QH-1",
            "Draw once. No card can be turned or played by one move, so see more of the stock.",
        ),
        (
            "1: 9C\n2: TH\n3: [2D] KS\n4: 2C\n5: 2H\n6: 4C\n7: 4S",
            "9C-2",
            "Move the 9 of clubs onto the 10 of hearts. "
            "That empties a column for the King of spades.",
        ),
        (
            "1: 6S\n2: [KD] 4C\nfoundations: 5H",
            "5H-1 4C-1",
            "Bring the 5 of hearts back down onto the 6 of spades. "
            "Then the 4 of clubs can move onto it, which turns a card.",
        ),
        (
            "1: 7D\n2: [KD] 4C\nwaste: 5H 6S",
            "6S-1",
            "Move the 6 of spades onto the 7 of diamonds. "
            "With the 5 of hearts on it, the 4 of clubs can move and turn a card.",
        ),
        (
            "1: 6S\nwaste: 5H\nstock: 4C",
            "5H-1 draw 4C-1",
            "Move the 5 of hearts onto the 6 of spades. "
            "That makes a place for a black 4, in case one turns up.",
        ),
    ],
)
def test_a_reason_is_given_in_plain_words(picture, line, words):
    position = position_at(picture)
    assert advice(position, seen_in(position), parse_line(line)) == words
