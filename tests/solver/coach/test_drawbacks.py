"""Every kind of drawback is checked against `game`."""

import random
from collections import Counter
from itertools import permutations
from typing import NamedTuple

from game import DECK, FOUNDATION, Position, parse_line
from game.seen import seen_in
from solver.coach.drawbacks import Fault, drawback
from solver.coach.plays import simple_plays
from solver.coach.prospects import rising
from solver.coach.wording import kind_of
from tests.solver.coach.cases import PLAIN_MISTAKE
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
    start: Position
    seen: frozenset
    played: tuple
    better: tuple
    text: str

    @property
    def card(self):
        return self.played[-1].card

    @property
    def before(self):
        return self.start.play_line(self.played[:-1])

    @property
    def after(self):
        return self.start.play_line(self.played)

    @property
    def victim(self):
        return cards_named(self.text)[-1]

    def loses_its_place(self, card):
        # The card that the move turns may be a place, but nobody could have counted on it.
        left = [n for n in places(self.after, card) if self.seen >= {*self.after.column(n).face_up}]
        return bool(places(self.before, card)) and not left

    def is_out_of_reach(self):
        return comes_to_top(self.start, self.victim) and not comes_to_top(self.after, self.victim)

    def unseen(self):
        return [card for card in DECK if card not in self.seen]


CHECKS = {
    Fault.OUT_OF_REACH: Claim.is_out_of_reach,
    Fault.SHIFTS_DRAWS: Claim.is_out_of_reach,
    Fault.TAKES_PLACE: lambda c: c.loses_its_place(c.victim),
    Fault.TAKES_COLUMN: lambda c: c.victim.rank == 13 and c.loses_its_place(c.victim),
    Fault.TAKES_PLACE_OF_UNSEEN: lambda c: any(map(c.loses_its_place, c.unseen())),
    Fault.RAISES_A_PLACE: lambda c: (
        c.played[-1].target == FOUNDATION and c.victim.can_lie_on(c.card)
    ),
    Fault.RAISES_TOO_SOON: lambda c: any(
        card.can_lie_on(c.card) and kind_of(card) in c.text for card in c.unseen()
    ),
    Fault.COVERS: lambda c: (
        c.victim not in c.after.uncovered
        and c.before.play_line(rising(c.before, c.seen, c.victim.suit)).foundations[c.victim.suit]
        >= c.victim.rank
    ),
    Fault.NOT_NEEDED: lambda c: not any(
        child.can_lie_on(c.card) and (hidden_under(c.after, child) or comes_to_top(c.after, child))
        for child in c.seen
    ),
    Fault.SHALLOWER: lambda c: 0 < hidden_under(c.start, c.card) < hidden_under(c.start, c.victim),
    Fault.NO_KING: lambda c: not c.after.column(c.before.source_of(c.card)).face_up and not any(
        card.rank == 13 and (hidden_under(c.after, card) or comes_to_top(c.after, card))
        for card in c.seen
    ),
    Fault.CHOOSES_BLIND: lambda c: not c.seen.issuperset(c.after.stock),
    Fault.SPENDS_PASS: lambda c: c.after.redeals_left < c.start.redeals_left,
    Fault.TURNS_NOTHING: lambda c: (
        hidden_count(c.start.play_line(c.better)) < hidden_count(c.after) == hidden_count(c.start)
    ),
}  # fmt: skip


def test_every_kind_of_drawback_is_true_and_rests_on_seen_cards_alone():
    kinds, dice = Counter(), random.Random(2)
    for position, seen, _ in moments(60)[::7]:
        plays = simple_plays(position, seen)[:3] + [parse_line("draw")] * bool(position.stock)
        twin = reshuffled(position, seen, dice)
        for played, better in permutations(plays, 2):
            found = drawback(position, seen, played, better)
            assert drawback(twin, seen, played, better) == found
            if found:
                kinds[found.kind] += 1
                claim = Claim(position, seen, played, better, found.text)
                assert CHECKS[found.kind](claim), (found, played, position)
                assert seen.issuperset(cards_named(found.text))
    assert set(kinds) == set(Fault)


def test_the_drawback_is_about_the_card_of_the_better_play():
    position = position_at(PLAIN_MISTAKE)
    found = drawback(position, seen_in(position), parse_line("JD-2"), parse_line("JH-2"))
    assert found.text == "That takes the only place for the Jack of hearts, which hides 3 cards."
