import pickle
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import (
    DECK,
    GameError,
    MalformedDeal,
    MalformedMove,
    Options,
    Position,
    count_moves,
    format_deal,
    parse_deal,
    parse_line,
    parse_move,
    shuffled,
)
from game.moves import MOVES
from tests.tables import cards, seeded_deal

DEAL = seeded_deal(1)
SYMBOLS = str.maketrans({"C": "♣\ufe0f", "D": "♦", "H": "♡", "S": "♠", "T": "10"})


@pytest.mark.parametrize(
    "text",
    [
        format_deal(DEAL),
        format_deal(DEAL).lower(),
        format_deal(DEAL).replace("T", "10"),
        " ".join(DEAL).translate(SYMBOLS),
        ", ".join(DEAL) + ",",
        ";".join(DEAL),
        "\ufeff" + "\r\n".join(DEAL),
        "".join(f"{card.rank:02}{card.suit + 1}" for card in DEAL),
    ],
)
def test_a_deal_is_read_as_people_type_it(text):
    assert parse_deal(text) == DEAL


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (format_deal(DECK[:-1]), r"51 of 52 cards. Missing: KS \(King of spades\)"),
        (format_deal(DECK[:-1]) + "AC", r"Doubled: AC .* Missing: KS"),
        (format_deal(DECK) + "7H", "53 of 52 cards. Doubled: 7H"),
        ("AC2C1X" + format_deal(DECK[3:]), "Card 3: “1X” is not a card"),
        ("011141", "Card 2: “141” is not a card"),
        ("01101", "Card 2: “01” is not a card"),
    ],
)
def test_a_bad_deal_is_refused_by_name(text, cause):
    with pytest.raises(MalformedDeal, match=cause):
        parse_deal(text)


def test_cards_are_dealt_row_by_row_and_the_stock_is_drawn_in_order():
    position = Position.opening(DECK)
    assert position.column(1) == ((), cards("AC"))
    assert position.column(3) == (cards("3C 9C"), cards("AD"))
    assert position.play("draw").waste == cards("3H")


def test_every_move_reads_back_as_itself():
    assert all(parse_move(str(move)) is move is MOVES[move.number] for move in MOVES)
    assert parse_move(" 10h-f ") == "TH-F"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("7H", "Write draw"), ("7X-3", "not a card"), ("7H-8", "1 to 7"), ("", "Write draw")],
)
def test_a_malformed_move_says_what_is_wrong(text, cause):
    with pytest.raises(MalformedMove, match=cause):
        parse_move(text)


@given(st.text() | st.text("AT10JQKCDHS♠-F7 ,"))
def test_any_text_is_a_move_or_a_refusal(text):
    for parse, known in ((parse_move, MOVES), (parse_deal, ())):
        try:
            assert parse(text) in known
        except GameError as error:
            assert str(error).endswith(".")


def test_a_redeal_counts_nothing():
    assert count_moves(parse_line("draw redeal draw 7H-3")) == 3


def test_a_shuffle_puts_a_card_anywhere_about_equally_often():
    below = random.Random(5).randrange
    places = Counter(shuffled(below).index("AS") for _ in range(5200))
    assert len(places) == 52
    assert 60 < min(places.values()) <= max(places.values()) < 140


@pytest.mark.parametrize("choice", [{"draw": 2}, {"rules": "house"}, {"challenge": "fast"}])
def test_an_unknown_option_is_refused(choice):
    with pytest.raises(ValueError, match=repr(*choice.values())):
        Options(**choice)


def test_a_card_or_move_that_was_pickled_is_the_same_object():
    assert all(pickle.loads(pickle.dumps(one)) is one for one in (DECK[7], parse_move("7H-3")))
