"""The coach's sentences, over many real games of every variant, leave no English."""

import random
from itertools import permutations

import pytest
from django.utils import translation

from game import IllegalMove, parse_line
from game.messages import Message
from game.seen import seen_in
from solitaire_site.common.words import spoken
from solitaire_site.review.frames import GameFrames
from solver import fair
from solver.coach import fair_hint, hint, odds
from solver.coach.causes import cause_at_the_end, proved_cause
from solver.coach.drawbacks import drawback
from solver.coach.findings import Findings
from solver.coach.hint_words import Basis, hint_words
from solver.coach.plays import simple_plays
from solver.coach.reasons import Purpose, advice, reason
from solver.coach.review import review
from solver.coach.wasted_moves import wasted_moves
from solver.coach.wording import as_played, to_play
from tests import pseudo
from tests.solver.coach import cases
from tests.solver.coach.casual import VARIANTS, casual_game
from tests.solver.coach.samples import cards_named, moments
from tests.solver.coach.stand_in import stand_in  # noqa: F401
from tests.tables import position_at, seeded_deal


@pytest.fixture
def check(pseudo_language):
    def check(texts, least):
        texts = list(filter(None, texts))
        assert len(set(texts)) >= least
        with translation.override(pseudo_language):
            for text in texts:
                assert not pseudo.english_in(spoken(text)), text
                assert set(cards_placed(text)) == set(cards_named(text)), text

    return check


def cards_placed(text):
    if hasattr(text, "card"):
        yield text.card
    elif isinstance(text, Message):
        for place in text.places.values():
            yield from cards_placed(place)


def test_plays_and_their_reasons(check):
    found = moments(20)
    check((advice(*moment) for moment in found), 1000)
    check((hint_words(*moment, basis) for moment in found[::3] for basis in Basis), 500)
    assert len({reason(*moment).kind for moment in found}) >= len(Purpose) - 2
    for length in (1, 3, 12, 60):
        for told in (to_play, as_played):
            check((told(position, line[:length]) for position, _, line in found[::5]), 100)


def test_drawbacks(check):
    faults = (
        drawback(position, seen, played, better)
        for position, seen, _ in moments(20)[::25]
        for played, better in permutations(simple_plays(position, seen)[:3], 2)
    )
    check((fault.text for fault in faults), 100)


def test_causes(check):
    ends = [position for position, _, line in moments(20) if len(line) == 1]
    causes = [find(position) for position in ends for find in (cause_at_the_end, proved_cause)]
    check((cause.text for cause in causes if cause), 10)


def test_hints_and_odds(check):
    texts = []
    for position, seen, _ in moments(20)[::150]:
        texts += [hint(position).words, fair_hint(position, seen).words]
        texts += [text for one in odds(position, seen, effort=0.1) for text in one[2:]]
    check(texts, 60)


@pytest.mark.parametrize("rival", [0.49, 0.3])
def test_a_hint_that_rests_on_hidden_cards(check, stand_in, rival):  # noqa: F811
    stand_in(lambda *_: {"JH-3": 0.5, "JD-3": rival})
    position = position_at(cases.PURE_GUESS)
    words = fair_hint(position, seen_in(position)).words
    assert "the hidden cards" in words
    check([words], 1)


@pytest.mark.parametrize("options", VARIANTS.values(), ids=VARIANTS)
def test_reviews(check, options):
    texts = []
    for seed in range(2):
        game = casual_game(seeded_deal(seed), options, random.Random(seed))
        findings = Findings(game, review(game))
        frames = GameFrames(findings)
        texts += [r.text for one in findings.decisions for r in frames.judged(one).remarks]
        texts += [findings.cause[1].text] if findings.cause else []
    check(texts, 5)


def test_wasted_moves(check):
    game = cases.won()
    texts = [waste.text for waste in Findings(game, review(game)).wasted]
    for moves in ("QH-2 QH-1", "QH-2 draw QH-1", "draw redeal"):
        positions = [position_at("1: KS QH\n2: KC\nstock: 2C")]
        line = parse_line(moves)
        for move in line:
            positions.append(positions[-1].play(move))
        texts += [one.text for one in wasted_moves(positions, line, [set()] * len(positions))]
    check(texts, 3)


def test_a_line_that_cannot_be_judged(check):
    position = position_at(cases.PURE_GUESS)
    with pytest.raises(IllegalMove) as refusal:
        fair.chance_after(fair.Knowledge.of(position, seen_in(position)), parse_line("TH-F"))
    check([refusal.value.words], 1)
