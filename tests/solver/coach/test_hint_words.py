import random

import pytest

from game import parse_line
from game.seen import seen_in
from solver.coach.hint_words import Basis, hint_words
from solver.coach.plays import until_news
from solver.coach.reasons import Purpose, reason
from solver.coach.wording import to_play
from tests.solver.coach.samples import cards_named, moments, reshuffled
from tests.tables import position_at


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
        # Other columns are empty, so the King needs no more room.
        (
            "1: 9C\n2: TH\n3: [2D] KS",
            "9C-2",
            "Move the 9 of clubs onto the 10 of hearts to empty a column.",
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
