import io
import json
import random
import textwrap

import pytest

from game import GameError, Position, format_deal, format_position
from solitaire_site.common import limits
from solitaire_site.deal_formats import blocks
from solitaire_site.deal_formats.files import entries, read_pasted
from solitaire_site.deal_formats.source import Defaults
from tests.site.deal_formats import forms
from tests.tables import positions_of_a_game, seeded_deal

DEALS = [seeded_deal(seed) for seed in range(3)]
CARDS = list(map(format_deal, DEALS))
OPENINGS = list(map(Position.opening, DEALS))


def found_in(text):
    """Each entry's deal or position, or its line and problem."""
    return [
        (first, str(found)) if isinstance(found, GameError) else found.deal or found.position
        for first, _, found in entries(io.StringIO(text), Defaults())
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


@pytest.mark.slow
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
    text = "\n".join(map(sign.join, [*table, ["Total", "", "3"]]))
    assert found_in(text) == DEALS
    assert draws_in(text) == [3, 3, 3]
    assert draws_in("\n".join(sign + row for row in text.split("\n"))) == [3, 3, 3]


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
        (f"{CARDS[0]},{CARDS[1]}", "holds 2 deals"),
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
    file = io.StringIO("\n".join(CARDS))
    assert next(entries(file, Defaults())).found.deal == DEALS[0]
    assert file.read().split() == CARDS[1:]


def rules_in(text, **defaults):
    return [
        str(found) if isinstance(found, GameError) else (found.position.draw, found.position.passes)
        for *_, found in entries(io.StringIO(text), Defaults(**defaults))
    ]


def draws_in(text, **defaults):
    return [rules if isinstance(rules, str) else rules[0] for rules in rules_in(text, **defaults)]


def test_a_draw_that_is_written_apart_from_the_cards_is_honoured_or_refused():
    typed = forms.unlabelled(positions_of_a_game(1)[9])
    assert draws_in(f"Draw: 3\n{CARDS[0]}\nkpat:1\ndraw 3\n\nkpat:2") == [3, 1, 3]
    assert draws_in(f"{typed}\n\nDraw: 3\nPass: 2 of 3\n\n{typed}") == [3, 1]
    assert draws_in(f"{typed}\n\nDraw: 3\n{typed}") == [1, 3]
    assert draws_in(f"{typed}\n\nDraw: 3\nkpat:1") == [1, 3]
    assert draws_in(f"Draw: 3\n{typed}\nDraw: 3\n{typed}") == [3, 3]
    assert "These rules have no deal" in draws_in(f"{CARDS[0]}\nDraw: 3")[1]
    assert draws_in("Tuesday, draw 3:\nkpat:1\nkpat:2\nWednesday:\nkpat:3") == [3, 3, 1]
    assert "1 or 3 cards, not 2" in draws_in("Draw 2 deals:\nkpat:1")[0]


def test_the_columns_that_name_rules_hold_for_their_row():
    rows = ["#,Deal,Draw count,Passes", "1,kpat:1,3,3", "Game #2,kpat:2,1,", "3,kpat:3,Draw 3,none"]
    assert rules_in("\n".join(rows), passes=9) == [(3, 3), (1, 9), (3, None)]
    for cell in ("hard", "#N/A", "inf"):
        assert f"“draw” needs a number, not “{cell}”" in draws_in(f"deal,draw\nkpat:1,{cell}")[0]
    assert draws_in("deal,draw\nkpat:1,3.0\nkpat:1,3E+00 # a remark") == [3, 3]
    assert "not 2" in draws_in("deal,draw\nkpat:1,2")[0]
    for name in ("Draw (1 or 3)", "cards drawn", "variant"):
        assert draws_in(f"deal,{name}\nkpat:1,3") == [3]
    assert draws_in("deal,draws made,mode\nkpat:1,57,Vegas") == [1]
    assert draws_in("deal,stars\nkpat:1,3") == [1]
    assert draws_in("| deal | draw |\n|---|---|\n| kpat:1 | 3 |") == [3]


@pytest.mark.parametrize("deal", ["kpat:1", CARDS[0]])
def test_without_a_header_a_bare_draw_is_asked_about(deal):
    assert "Is the 3 in this row its draw?" in draws_in(f"Ann,{deal},won,3")[0]
    assert draws_in(f"Ann,{deal},won,3", draw=3) == draws_in(f"Ann,{deal},draw 3") == [3]
    assert draws_in(f"3,{deal},won") == [1]


def test_a_cell_may_hold_a_board_of_several_lines():
    rows = [f'Ann,"{forms.by_column(opening)}",3' for opening in OPENINGS]
    assert found_in("\n".join(["name,deal,draw", *rows])) == DEALS
    assert draws_in("\n".join(["name,deal,draw", *rows])) == [3, 3, 3]


@pytest.mark.parametrize("mark", ["1. ", "2) ", "- ", "* ", "> ", "> > "])
def test_a_deal_may_stand_in_a_list_or_a_quotation(mark):
    lines = [CARDS[0], " ".join(DEALS[1]), forms.digits(DEALS[2])]
    assert found_in("\n".join(mark + line for line in lines)) == DEALS
    assert found_in(f"{mark}kpat:1") == found_in("kpat:1")


@pytest.mark.parametrize("form", forms.OF_OPENINGS, ids=lambda form: form.__name__)
def test_a_board_may_be_quoted_or_fenced(form):
    board = form(OPENINGS[0])
    for text in (f"```json\n{board}\n```", "> " + board.replace("\n", "\n> ")):
        assert found_in(text) == DEALS[:1]
        assert read_pasted(f"Can you win it?\n{text}\nThanks!", Defaults()).deal == DEALS[0]


@pytest.mark.parametrize(
    "row", ["Pile {name}: {cards}", "| {name} | {cards} |", "stack_{name} = {cards}\n-----"]
)
def test_a_board_in_an_unknown_layout_gets_one_message(row):
    piles = zip("abcdefgz", forms.by_column(OPENINGS[1]).split("\n"), strict=True)
    board = "\n".join(row.format(name=name, cards=cards) for name, cards in piles)
    first, (_, problem), last = found_in(f"{CARDS[0]}\n{board}\n\n{forms.pysol(OPENINGS[2])}")
    assert (first, last) == (DEALS[0], DEALS[2])
    assert "layout is not known" in problem


@pytest.mark.parametrize("last", ["Waste: 9X", "\nWaste: 9X", "Pass: two", "Draw: 2"])
def test_a_position_is_not_answered_without_a_line_of_it_that_is_wrong(last):
    columns = "\n".join(f"{n}: {'?? ' * (n - 1)}{n + 1}C" for n in range(1, 8))
    ((first, _),) = found_in(f"{columns}\nStock: ...\n{last}")
    assert first == 1


def test_size_is_checked_before_anything_is_read(monkeypatch):
    class Watched(io.StringIO):
        def readline(self, size=-1):
            assert 0 < size <= limits.DEAL_CHARACTERS + 1
            return super().readline(size)

    found = [one.found for one in entries(Watched(f"{'7H ' * 50_000}\nkpat:1"), Defaults())]
    assert "too long" in str(found[0])
    assert [one.form for one in found[1:]] == ["KPatience deal 1"]
    monkeypatch.setattr(blocks, "read", None)
    with pytest.raises(GameError, match="too long"):
        read_pasted("AS\n" * 3333, Defaults())


def test_a_list_in_json_may_be_longer_than_a_deal():
    boards = [json.loads(forms.solvitaire(opening)) for opening in OPENINGS] * 20
    assert len(json.dumps(boards)) > 2 * limits.DEAL_CHARACTERS
    assert found_in(json.dumps(boards)) == DEALS * 20


def test_an_open_stock_needs_no_label():
    text = "KS QH\n-\n?? 9C\n?? TS\n4D\n?? ?? 7C\n?? ?? ?? ?? ?? ?? JD\n...\n9H 6H\n5C 3D 5H 4S"
    (position,) = found_in(text)
    assert position.waste == ("9H", "6H")
