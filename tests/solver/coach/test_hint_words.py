import random

import pytest

from game import Position, parse_line
from game.seen import seen_in
from solver.coach import Aim, FairHint
from solver.coach.hint_words import Basis, hint_words
from solver.coach.plays import until_news
from solver.coach.reasons import Purpose, reason
from solver.coach.wording import to_play
from tests.solver.coach.casual import VARIANTS
from tests.solver.coach.hint_faults import faults_in, followed
from tests.solver.coach.samples import cards_named, moments, reshuffled
from tests.tables import position_at, seeded_deal


def length_on_the_page(words):
    return len(words) - sum(len(card.name) - 3 for card in cards_named(words))


@pytest.mark.parametrize("basis", Basis)
def test_a_hint_is_one_short_sentence_that_gives_the_reason_of_its_move(basis):
    for position, seen, line in moments(60)[:: 5 if basis else 2]:
        words = hint_words(position, seen, line[:30], basis)
        why = reason(position, seen, line[:30], is_whole=True)
        assert length_on_the_page(words) <= 70, words
        assert words.index(".") == len(words) - 1
        assert ("hidden cards" in words) == bool(basis)
        named = cards_named(words)
        assert seen.issuperset(named)
        assert not line[0].card or named[0] == line[0].card
        if not basis:
            assert (words == to_play(position, line[:1])) == (why.kind is Purpose.NONE_IN_SIGHT)
            assert why.goal not in seen or why.goal == named[-1] in cards_named(why.text)


@pytest.mark.parametrize("aim", Aim)
@pytest.mark.parametrize("seed", range(len(VARIANTS)))
def test_every_hint_of_a_game_has_a_reason_and_the_later_hints_bear_it_out(seed, aim):
    options = list(VARIANTS.values())[seed]
    opening = Position.opening(seeded_deal(1005 + seed), options.draw, options.passes)
    assert set(+faults_in(followed(opening, aim))) <= {"promises"}


def test_a_queen_that_is_freed_for_a_jack_and_sent_home_is_caught():
    position = position_at("1: QS JH\n2: [2D] JD\nfoundations: TH JS")
    freeing, home = parse_line("JH-F QS-F")
    words = hint_words(position, seen_in(position), parse_line("JH-F JD-1"))
    hints = [(position, FairHint("", freeing, words)), (position.play(freeing), FairHint("", home))]
    assert faults_in(hints)["broken promise"] == 1


def test_the_words_are_the_same_wherever_the_unseen_cards_lie():
    dice = random.Random(1)
    for position, seen, line in moments(60)[::9]:
        line = until_news(position, seen, line[:30])
        other = reshuffled(position, seen, dice)
        assert hint_words(other, seen, line) == hint_words(position, seen, line)


@pytest.mark.parametrize(
    ("picture", "line", "words"),
    [
        ("1: [2D] AC", "AC-F", "Send the Ace of clubs up to turn a card."),
        (
            "waste: 2C QH 3C\n1: KS",
            "redeal draw draw QH-1",
            "Turn the waste over, to come back to the Queen of hearts.",
        ),
        ("stock: 2C QH\n1: KS", "draw draw QH-1", "Draw to see more of the stock."),
        (
            "1: 9C\n2: TH\n3: [2D] KS\n4: 2C\n5: 2H\n6: 4C\n7: 4S",
            "9C-2 KS-1",
            "Move the 9 of clubs onto the 10 of hearts to empty a column for the King of spades.",
        ),
        (
            "1: QH\n2: TH\n3: [2D] KS\n4: 2C\n5: 2H\n6: 4C\n7: 4S",
            "QH-3 KS-1",
            "Move the Queen of hearts onto the King of spades to empty a column for both.",
        ),
        # Other columns are empty, so the King needs no more room.
        (
            "1: 9C\n2: TH\n3: [2D] KS",
            "9C-2",
            "Move the 9 of clubs onto the 10 of hearts to join two columns.",
        ),
        (
            "1: 9C\n2: TH\n3: [2D] KS\n4: 2C\n5: 2H\n6: 4C",
            "9C-2",
            "Move the 9 of clubs onto the 10 of hearts to empty one more column.",
        ),
        (
            "1: 6S\nfoundations: 5H",
            "5H-1",
            "Bring the 5 of hearts back down as a place for a black 4.",
        ),
        # The 4 of clubs could follow, but nothing is planned.
        (
            "1: 6S\n2: [KD] 4C\nwaste: 5H",
            "5H-1",
            "Move the 5 of hearts onto the 6 of spades to get it out of the waste.",
        ),
        # The Queen could take the Jack of diamonds, but is meant to go up.
        (
            "1: QS JH\n2: [2D] JD\nfoundations: TH JS",
            "JH-F QS-F",
            "Send the Jack of hearts up to free the Queen of spades, which goes up too.",
        ),
        (
            "1: QS JH\n2: [2D] JD\nfoundations: TH JS",
            "JH-F JD-1",
            "Send the Jack of hearts up to free a place for the Jack of diamonds.",
        ),
    ],
)
def test_a_hint_in_plain_words(picture, line, words):
    position = position_at(picture)
    assert hint_words(position, seen_in(position), parse_line(line)) == words
