import json
import random
import textwrap

import pytest

from game import Position, format_deal, format_position
from solitaire_site.deal_formats.files import entries
from solitaire_site.deal_formats.reader import Defaults
from tests.site.deal_formats import forms
from tests.tables import positions_of_a_game, seeded_deal

DEALS = [seeded_deal(seed) for seed in range(3)]
CARDS = list(map(format_deal, DEALS))
OPENINGS = list(map(Position.opening, DEALS))


def found_in(text):
    """Each entry's deal or position, or its line and problem."""
    return [
        (reading.deal or reading.position) if not problem else (number, problem)
        for number, reading, problem in entries(text.split("\n"), Defaults())
    ]


def wrapped(text, width):
    return "\n".join(textwrap.wrap(text, width))


WRITERS = [
    *forms.OF_OPENINGS,
    format_position,
    lambda opening: wrapped(forms.digits(DEALS[OPENINGS.index(opening)]), 80),
    lambda opening: f'"{wrapped(forms.digits(DEALS[OPENINGS.index(opening)]), 50)}"',
    lambda opening: wrapped(" ".join(DEALS[OPENINGS.index(opening)]), 40),
    lambda opening: wrapped(CARDS[OPENINGS.index(opening)], 80),
    lambda opening: forms.by_column(opening).replace("\n", "\n\n"),
    lambda opening: CARDS[OPENINGS.index(opening)],
    lambda opening: "\n\n".join(forms.by_column(opening).rsplit("\n", 1)),
]


@pytest.mark.parametrize("between", ["\n", "\n\n", "\n# next\n", "\n\nAnother deal:\n"])
def test_deals_that_span_lines_are_told_apart_in_any_mix(between):
    for first in WRITERS:
        for second in WRITERS:
            text = between.join([first(OPENINGS[0]), second(OPENINGS[1])])
            assert found_in(text) == DEALS[:2], text


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_positions_are_told_apart_too(between):
    dice = random.Random(between)
    games = [p._replace(draw=1, pass_number=1) for p in positions_of_a_game(1)[1:] if p.waste]
    for _ in range(100):
        positions = dice.sample(games, 3)
        text = between.join(dice.choice(forms.OF_POSITIONS)(position) for position in positions)
        assert found_in(text) == positions, text


@pytest.mark.parametrize("sign", ",;\t")
@pytest.mark.parametrize(
    "cells",
    [
        lambda deal: [format_deal(deal)],
        lambda deal: [f'"{", ".join(deal)}"'],
        lambda deal: [f"'{forms.digits(deal)}"],
        list,
        lambda deal: forms.by_column(Position.opening(deal)).split("\n"),
    ],
)
def test_a_spreadsheet_may_have_a_title_a_header_and_other_columns(sign, cells):
    others = ["3", '"As good as won?"', "AD-F draw"]
    rows = [[f"Game {n}", *cells(deal), *others] for n, deal in enumerate(DEALS)]
    table = [["October, so far", ""], [""], ["name", "deal", "draw", "note", "line"], *rows]
    assert found_in("\n".join(map(sign.join, table))) == DEALS


@pytest.mark.parametrize("top", ["deal", "My deals", '"Cards"', "draw,deal"])
def test_a_single_column_may_have_a_header(top):
    assert (
        found_in("\n".join([top, *(f"{'3,' * (',' in top)}{cards}" for cards in CARDS)])) == DEALS
    )


def test_a_list_in_json_holds_several():
    boards = [json.loads(forms.solvitaire(opening)) for opening in OPENINGS]
    assert found_in(json.dumps(boards)) == found_in(json.dumps(boards, indent=1)) == DEALS


def test_a_shared_message_is_its_link():
    link = f"https://example.org/solitaire/deal/{CARDS[0]}?draw=1"
    assert found_in(f"Solitaire ★★☆\nDraw 1 · Won in 108 moves\n{link}") == DEALS[:1]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (f"{CARDS[0]},{CARDS[1]}", "This row has 2 deals"),
        (f"7,{CARDS[0][2:]},lost", "51 of 52 cards"),
        (forms.by_column(OPENINGS[1])[:-3], "51 of 52 cards"),
        (forms.pysol(OPENINGS[1]).replace(DEALS[1][9], "1X"), "“1X” is not a card"),
        ("Bath,9.2054E+154", "spreadsheet has rounded"),
        ("815", "A bare number"),
        ("kpat:x", "not the number of a KPatience deal"),
    ],
)
@pytest.mark.parametrize("good", [CARDS[2], "\n" + forms.by_column(OPENINGS[2])])
def test_a_bad_deal_is_named_by_its_first_line_and_spoils_no_other(bad, cause, good):
    first, (number, problem), last = found_in(f"{CARDS[0]}\n{bad}\n{good}")
    assert (first, number, last) == (DEALS[0], 2, DEALS[2])
    assert cause in problem


def test_words_among_deals_of_a_line_each_are_no_heading():
    found = found_in(f"not a deal\n{CARDS[0]}\nnor this\n{CARDS[1]}\nnor this")
    assert [one[0] for one in found[::2]] == [1, 3, 5]
    assert found[1::2] == DEALS[:2]


def test_a_deal_on_one_line_is_given_before_the_next_line_is_read():
    lines = iter(CARDS)
    assert next(entries(lines, Defaults())).reading.deal == DEALS[0]
    assert list(lines) == CARDS[1:]


def draws_in(text, **options):
    found = entries(text.split("\n"), Defaults(), **options)
    return [entry.problem or entry.reading.position.draw for entry in found]


def test_a_draw_that_is_written_apart_from_the_cards_is_honoured_or_refused():
    typed = forms.unlabelled(positions_of_a_game(1)[9])
    assert draws_in(f"Draw: 3\n{CARDS[0]}\nkpat:1\ndraw 3\n\nkpat:2") == [3, 1, 3]
    assert draws_in(f"{typed}\n\nDraw: 3\nPass: 2 of 3\n\n{typed}") == [3, 1]
    assert "These rules have no deal" in draws_in(f"{CARDS[0]}\nDraw: 3")[1]
    assert "Its heading says draw 3" in draws_in("Tuesday, draw 3:\nkpat:1")[0]
    assert draws_in("Tuesday, draw 3:\nkpat:1", is_draw_chosen=True) == [1]


def test_an_open_stock_needs_no_label():
    text = "KS QH\n-\n?? 9C\n?? TS\n4D\n?? ?? 7C\n?? ?? ?? ?? ?? ?? JD\n...\n9H 6H\n5C 3D 5H 4S"
    (position,) = found_in(text)
    assert position.waste == ("9H", "6H")
