"""Every kind of drawback is checked against `game`."""

import random
from collections import Counter
from itertools import permutations
from typing import NamedTuple

import pytest

from game import DECK, FOUNDATION, Position, parse_line
from game.seen import seen_in
from solver.coach import Aim
from solver.coach.drawbacks import Fault, drawback
from solver.coach.plays import news, simple_plays
from solver.coach.prospects import rising
from solver.coach.reasons import reason_for_play
from solver.coach.wording import kind_of
from tests.solver.coach.cases import PLAIN_MISTAKE
from tests.solver.coach.casual import VARIANTS
from tests.solver.coach.every_order import possible, prove
from tests.solver.coach.samples import (
    cards_named,
    comes_to_top,
    hidden_count,
    hidden_under,
    moments,
    places,
    reshuffled,
    slips,
)
from tests.tables import position_at, seeded_deal

SHIFTED = """
    1: KH QC JH TC 9H 8C
    2: KS QD JS
    3: [2D 4D] 6C 5H 4C
    4: QS JD
    5: [7D] 3H 2C
    6: [9D] 7C
    7: [TD] JC
    stock: AC 5D 3D 5S KD 7S TS 9S 6S AS 5C 8D 6D 2S
    waste: 4S 3S
    foundations: AD 2H
"""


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

    @property
    def instead(self):
        return self.start.play_line(self.better)

    def takes_a_place_of(self, card):
        return self.played[-1].target in places(self.before, card) and card != self.card

    def was_on_top(self):
        starts = (self.played[:length] for length in range(len(self.played)))
        return any(self.start.play_line(line).waste[-1:] == (self.victim,) for line in starts)

    def is_freed_instead(self):
        moved = [move.card for move in self.better]
        return self.victim in moved or self.victim in possible(self.instead, self.seen).freed

    def unseen(self):
        return [card for card in DECK if card not in self.seen]


# What these deny is left to `prove`.
CHECKS = {
    Fault.OUT_OF_REACH: Claim.is_freed_instead,
    Fault.STUCK: Claim.is_freed_instead,
    Fault.TAKES_PLACE: Claim.is_freed_instead,
    Fault.TAKES_COLUMN: lambda c: c.victim.rank == 13 and c.is_freed_instead(),
    Fault.TAKES_A_PLACE: lambda c: c.takes_a_place_of(c.victim),
    Fault.TAKES_PLACE_OF_UNSEEN: lambda c: any(map(c.takes_a_place_of, c.unseen())),
    Fault.DRAWS_PAST: lambda c: c.was_on_top() and c.after.waste[-1:] != (c.victim,),
    Fault.SHIFTS_DRAWS: lambda c: (
        comes_to_top(c.start, c.victim) and not comes_to_top(c.after, c.victim)
    ),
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
    Fault.NOT_NEEDED: lambda c: c.victim == c.card == c.before.waste[-1],
    Fault.SHALLOWER: lambda c: 0 < hidden_under(c.start, c.card) < hidden_under(c.start, c.victim),
    Fault.NO_KING: lambda c: not c.after.column(c.before.source_of(c.card)).face_up,
    Fault.CHOOSES_BLIND: lambda c: not c.seen.issuperset(c.after.stock),
    Fault.SPENDS_PASS: lambda c: c.after.redeals_left < c.start.redeals_left,
    Fault.TURNS_NOTHING: lambda c: hidden_count(c.instead) < hidden_count(c.start),
    Fault.TAKES_BACK: lambda c: (
        c.after.foundations[c.victim.suit] < c.victim.rank <= c.start.foundations[c.victim.suit]
    ),
    Fault.LEAVES: lambda c: c.better[-1].card == c.victim and c.better[-1] not in c.played,
    Fault.MOVES_TOO_MUCH: lambda c: c.victim in {m.card for m in {*c.played} - {*c.better}},
    Fault.DRAWS_TOO_SOON: lambda c: len(c.played) > len(c.better),
    Fault.NONE_IN_SIGHT: lambda c: not c.text and c.card == c.better[-1].card,
}  # fmt: skip


def pairs_of_plays():
    for picture, played, better in [
        (SHIFTED, "draw 3D-3", "draw " * 5 + "redeal " + "draw " * 4 + "AS-F"),
        ("1: 9S 8H\n2: 9C\n3: 3D\nwaste: 2C", "8H-2 2C-3", "2C-3"),
        ("1: [2D] AS\nstock: 8H", "draw AS-F", "AS-F"),
    ]:
        position = position_at(picture, 3, pass_number=2)
        yield position, seen_in(position), parse_line(played), parse_line(better)
    for position, seen, _ in moments(60)[::61]:
        aimless = [(move,) for move in position.legal_moves()[-2:]]
        plays = dict.fromkeys(simple_plays(position, seen)[:3] + aimless)
        for played, better in permutations(plays, 2):
            if better in simple_plays(position, seen) or news(position.play_line(better), seen):
                yield position, seen, played, better


@pytest.mark.slow
def test_every_kind_of_drawback_is_true_and_rests_on_seen_cards_alone():
    kinds, denials, dice = Counter(), Counter(), random.Random(2)
    for count, (position, seen, played, better) in enumerate(pairs_of_plays()):
        found = drawback(position, seen, played, better)
        kinds[found.kind] += 1
        denials += prove(found.text, position, seen, played)
        assert CHECKS[found.kind](Claim(position, seen, played, better, found.text)), found
        assert seen.issuperset(cards_named(found.text))
        if count % 5 == 0:
            assert drawback(reshuffled(position, seen, dice), seen, played, better) == found
    assert set(kinds) == set(Fault)
    assert denials.total() > 100


@pytest.mark.parametrize("aim", Aim)
def test_each_slip_has_a_drawback_and_each_better_play_a_reason(aim):
    found = [
        slip
        for seed, options in enumerate(VARIANTS.values())
        for opening in [Position.opening(seeded_deal(seed), options.draw, options.passes)]
        for slip in slips(opening, random.Random(seed), aim)
    ]
    assert len(found) > 30
    for position, seen, played, better in found:
        text = drawback(position, seen, played, better).text
        assert text and reason_for_play(position, seen, better).text, (position, played, better)
        prove(text, position, seen, played)


@pytest.mark.parametrize(
    ("picture", "played", "better", "words"),
    [
        (
            PLAIN_MISTAKE, "JD-2", "JH-2",
            "That takes the only place for the Jack of hearts, which hides 3 cards.",
        ),
        ("1: [2D] AS\nwaste: 8H", "redeal AS-F", "AS-F", "The stock could have waited."),
        # The 5 of diamonds can come out of the waste as a second place.
        (
            "1: 5H\n2: [KD] 4C\n3: 6S\nwaste: 5D 4S", "4S-1", "4C-1",
            "That takes a place that the 4 of clubs could use.",
        ),
        (
            "1: 5H\n2: [KD] 4C\n3: 9S\nwaste: 5D 4S", "4S-1", "4C-1",
            "That takes the only place for the 4 of clubs, which hides one card.",
        ),
    ],
)  # fmt: skip
def test_a_drawback_in_plain_words(picture, played, better, words):
    position = position_at(picture)
    found = drawback(position, seen_in(position), parse_line(played), parse_line(better))
    assert found.text == words
