import pytest

from game import DECK, MalformedPosition, format_position, parse_position
from game.seen import seen_in
from tests.tables import positions_of_a_game

TYPED = """
1: KS QH
2: -
3: ?? ?? 9C 8D
4: ?? (2H) 10♠
5: 4D
6: ?? ?? 7C
7: ?? ?? ?? ?? ?? JD
Stock: 5S ...
Waste: ?? 6H
Foundations: 3C AH 3D 4S
"""


def test_every_position_of_a_game_is_read_back_as_it_was_written():
    for seed in range(6):
        for position in positions_of_a_game(seed):
            position = position._replace(passes=[None, 99][seed % 2])
            assert parse_position(format_position(position), 3, 5) == (position, frozenset())
            unseen = frozenset(DECK) - seen_in(position)
            text = format_position(position, unseen)
            assert not unseen & set(text.replace("(", " ").replace(")", " ").split())
            assert parse_position(text)[1] == unseen
            assert format_position(*parse_position(text)) == text


def test_a_typed_position_is_read():
    position, unseen = parse_position(TYPED, draw=3, passes=3)
    assert position.column(4).hidden[1:] + position.column(4).face_up == ("2H", "TS")
    assert (position.stock[0], position.waste[-1], position.foundations) == (
        "5S",
        "6H",
        (3, 3, 1, 4),
    )
    assert (len(position.stock), len(unseen), position.draw, position.passes) == (20, 30, 3, 3)
    assert unseen.issuperset(position.stock[1:] + position.column(7).hidden)


def test_the_rest_of_the_cards_may_lie_in_the_waste():
    open_waste = TYPED.replace("?? 6H", "... 6H")
    position, _ = parse_position(open_waste.replace("5S ...", "5S ??"), draw=3)
    assert (len(position.stock), len(position.waste), position.waste[-1]) == (2, 20, "6H")
    position, _ = parse_position(open_waste)
    assert (len(position.stock), position.waste) == (21, ("6H",))


def test_labels_may_be_left_out_and_lines_joined():
    bare = " / ".join(line.partition(":")[2] for line in TYPED.strip().split("\n"))
    assert parse_position(bare) == parse_position(TYPED.lower().replace("??", "xx"))


@pytest.mark.parametrize(
    ("old", "new", "cause", "pile"),
    [
        ("5: 4D", "5: QH", "Queen of hearts .QH. is there twice: Column 1 and Column 5", "5"),
        ("5: 4D", "5: 2C", "2 of clubs .2C. is there twice: Foundations and Column 5", "5"),
        ("9C 8D", "9C 8S", "the 8 of spades cannot lie on the 9 of clubs", "3"),
        ("5: 4D", "5: 4D ??", "Which card is face up in column 5", "5"),
        ("5: 4D", "5: (4D)", "4 of diamonds is the last card of column 5", "5"),
        ("1: KS", "1: ?? KS", "Column 1 is dealt 0 face-down cards, but has 1", "1"),
        ("?? 6H", "6H ??", "Which card is on top of the waste", "waste"),
        ("?? 6H", "6H ...", "write ... first", "waste"),
        ("?? 6H", "...", "at least its top card", "waste"),
        ("?? 6H", "... 6H\nDraw: 3", "It matters how many cards are left to draw", "stock"),
        ("5: 4D", "5: 4X", "Column 5: “4X” is not a card", "5"),
        ("3C AH 3D 4S", "-", "33 cards for the stock and the waste", "stock"),
        ("5S ...", "5S", "has 33 of 52 cards", ""),
        ("5S ...", "?? " * 30, "62 cards here", ""),
        ("2: -\n", "", "7 columns, not 6", ""),
        ("2: -", "3: -", "two lines for “Column 3”", ""),
        ("2: -", "2: -\nPass: 4 of 3", "no pass 4 of 3", ""),
        ("2: -", "2: -\nDraw: 2", "1 or 3 cards", ""),
    ],
)
def test_an_impossible_position_is_refused_with_the_card_at_fault(old, new, cause, pile):
    with pytest.raises(MalformedPosition, match=cause) as refusal:
        parse_position(TYPED.replace(old, new))
    assert refusal.value.pile == pile
