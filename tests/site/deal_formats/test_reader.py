import random
import re
import textwrap
from itertools import pairwise

import pytest

from game import GameError, Options, Position, format_deal, format_position
from solitaire_site.coach.positions import position_url
from solitaire_site.deal_formats.reader import read
from solitaire_site.deal_formats.shapes import Order
from solitaire_site.deal_formats.source import Defaults
from solitaire_site.sharing.replays import replay_url
from tests.site.deal_formats import forms
from tests.tables import positions_of_a_game, seeded_deal

DEAL = seeded_deal(3)
CARDS, OPENING = format_deal(DEAL), Position.opening(DEAL)
BY_COLUMN = forms.by_column(OPENING)
LINK = f"https://example.org/solitaire/deal/{CARDS}"


def understood(text, **defaults):
    return read(text, Defaults(**defaults))


@pytest.mark.parametrize("form", [*forms.OF_OPENINGS, format_position], ids=lambda f: f.__name__)
@pytest.mark.parametrize("order", Order)
def test_a_form_that_says_its_order_is_read_whatever_the_option(form, order):
    for deal in map(seeded_deal, range(10)):
        reading = understood(form(Position.opening(deal)), order=order)
        assert (reading.deal, reading.is_order_open) == (deal, False)


@pytest.mark.parametrize("form", [*forms.OF_POSITIONS, format_position], ids=lambda f: f.__name__)
def test_a_game_under_way_is_that_position_and_no_new_deal(form):
    for seed in range(6):
        for position in positions_of_a_game(seed)[1::7]:
            position = position._replace(pass_number=1)  # most forms do not hold it
            reading = understood(form(position), draw=position.draw)
            assert reading.position == position, form(position)
            assert (reading.deal is None) == (
                position != Position.opening(seeded_deal(seed), position.draw)
            )


@pytest.mark.parametrize(
    "text",
    [
        f"'{forms.digits(DEAL)}'",
        f'="{forms.digits(DEAL)}"',
        textwrap.fill(forms.digits(DEAL), 20),
        textwrap.fill(" ".join(DEAL).replace("T", "10"), 20),
        str(list(DEAL)),
        "\n".join(DEAL),
        f"{CARDS}.",
        f"Monday, deal 3: {CARDS}",
        *(BY_COLUMN.replace("\n", sign) for sign in (" / ", "; ", ", ", " | ", "\t", "  ")),
        BY_COLUMN.replace(" ", "").replace("\n", " "),
        "\n".join(
            [
                *(f"{n}: {' '.join(forms.piles_of(OPENING)[n - 1])}" for n in range(7, 0, -1)),
                f"Stock: {' '.join(OPENING.stock)}",
            ]
        ),
        BY_COLUMN.replace("\n", "\r\n\r\n").lower().replace("h", "♥\ufe0f"),
        "\n".join(
            f"{label}: {line}"
            for label, line in zip(
                [*(f"Column {n}" for n in range(1, 8)), "Stock"], BY_COLUMN.split("\n"), strict=True
            )
        ),
        "\n".join(" ".join(line.split()) for line in forms.minimal_klondike(OPENING).split("\n")),
        f'{{"deal": "{CARDS}", "verdict": "winnable"}}',
    ],
)
def test_a_deal_is_read_as_people_pass_it_on(text):
    assert understood(text).deal == DEAL


def test_where_the_text_cannot_say_ours_stands_and_the_option_chooses_another():
    columns = BY_COLUMN.split()
    assert understood(CARDS).is_order_open
    assert understood("".join(columns)).deal == tuple(columns)
    assert understood("".join(columns), order=Order.COLUMNS).deal == DEAL
    letters = "".join(columns[:28] + columns[:27:-1])
    assert understood(letters, order=Order.MINIMAL_KLONDIKE).deal == DEAL


# The first and last cards, by the test values that lonelybot, pysol-cards and KPatience publish.
@pytest.mark.parametrize(
    ("name", "first", "last"),
    [
        ("greenfelt:815", "JDTD8S3SKC9S3D8D", "QS8C9C6D"),
        ("See https://greenfelt.net/klondike3?game=815.", "JDTD8S3SKC9S3D8D", "QS8C9C6D"),
        ("kpat:1", "JD2D9HJC5D7H7C5H", "6S9C2H6H"),
        ("Green Felt #815", "JDTD8S3SKC9S3D8D", "QS8C9C6D"),
        *(
            (name, "5C7H2D5DQC5H4C9H", "2HQD3DAS")
            for name in ("PySol: 24", "pysol:#24", "pysol:ms24", "PySol 24", "PySolFC game #24")
        ),
        ("pysol:32001", "2C6S5S8HJDAC4CQC", "3S8C9H7C"),
        (
            "microsoft:37529377358585594134454298882350599254635682470701937210952436445911",
            "6CQH4H9H9SAS5CAC",
            "7C3SQS2D",
        ),
    ],
)
def test_another_programs_number_gives_its_deal(name, first, last):
    cards = format_deal(understood(name, order=Order.COLUMNS).deal)
    assert (cards[: len(first)], cards[-len(last) :]) == (first, last)


@pytest.mark.parametrize("around", ["{}", "{}.", "({})", "<{}>", "Solitaire #9\nCan you?\n{}!"])
def test_an_own_link_is_read_with_its_rules(around):
    classic = Position.opening(DEAL, 3, 3)
    unseen = frozenset(classic.stock)
    for link, hidden in (
        (f"{LINK}?draw=3&rules=classic", frozenset()),
        (replay_url(DEAL, Options(3, "classic"), ()), frozenset()),
        (position_url(classic, unseen), unseen),
    ):
        reading = understood(around.format(link))
        assert format_position(reading.position, hidden) == format_position(classic, hidden)
        assert reading.unseen == hidden
    assert understood(around.format(LINK), draw=3).position == Position.opening(DEAL, 3)


def test_pysol_shows_a_long_number_in_groups():
    forms_of_it = ("pysol:1234567890", "pysol:12345-67890", "PySol #12345 67890")
    assert len({understood(text).deal for text in forms_of_it}) == 1
    assert understood("pysol:12345").deal != understood(forms_of_it[1]).deal


def test_ranks_may_be_numbers():
    def numbered(text):
        for letter, number in zip("AJQK", ("1", "11", "12", "13"), strict=True):
            text = re.sub(rf"\b{letter}(?=[CDHScdhs]\b)", number, text)
        return text

    for text in (forms.solvitaire(OPENING), BY_COLUMN):
        assert "13" in numbered(text)
        assert understood(numbered(text)).deal == DEAL


@pytest.mark.parametrize(
    ("words", "draw", "passes"),
    [
        ("draw 3", 3, 7),
        ("(Turn three)", 3, 7),
        ("3-card draw, 3 passes", 3, 3),
        ("Draw 1 in one pass", 1, 1),
        ("\nDraw: 3\nPass: 1 of 2", 3, 2),
        ("draw=3 passes=3", 3, 3),
        ("- Draw 3 · Classic", 3, 3),
        ("no redeals", 1, 1),
        ("unlimited passes", 1, None),
        ("", 1, 7),
    ],
)
@pytest.mark.parametrize(
    "deal", ["greenfelt:12", CARDS, forms.digits(DEAL), f"{BY_COLUMN}\n", LINK]
)
def test_rules_in_words_hold_for_every_form(deal, words, draw, passes):
    position = understood(f"{deal} {words}", passes=7).position
    assert (position.draw, position.passes) == (draw, passes)


def test_a_green_felt_address_names_its_draw():
    for path, draw in (("klondike", 1), ("klondike3", 3)):
        link = f"https://greenfelt.net/{path}?game=12"
        assert {understood(link, draw=chosen).position.draw for chosen in (1, 3)} == {draw}


def test_one_unseen_card_is_no_secret():
    assert understood(format_position(OPENING, {OPENING.stock[4]})).deal == DEAL


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1492773577", "Write greenfelt:N, kpat:N, pysol:N or microsoft:N"),
        ("kpat:0", "Those go from 1 to 2147483647"),
        ("greenfelt:1,492,773", "“1,492,773” is not the number"),
        ("1.01E+155", "spreadsheet has rounded"),
        (forms.digits(DEAL)[1:], "156 of them, not 155"),
        ("greenfelt:283 409 412", "“283 409 412” is not the number"),
        ("greenfelt:283'409", "“283'409” is not the number"),
        ("greenfelt.net/klondike?game=283+409", "409” is not the number"),
        ("pysol:24 3", "“24 3” is not the number"),
        ("pysol:ms32001", "from 1 to 31999"),
        ("greenfelt.net/freecell?game=815", "Green Felt’s “freecell”"),
        ("https://greenfelt.net/klondike3?game=12 draw 1", "both draw 3 and draw 1"),
        (f"{LINK}?draw=3 in one pass", "passes twice"),
        ("kpat:1 draw 2", "1 or 3 cards, not 2"),
        ("kpat:1 pass 4 of 3", "no pass 4 of 3"),
        (f"kpat:1 {CARDS}", "has cards too"),
        (f"{LINK} or kpat:1", "holds 2 deals"),
        (f'{{"deal": "{CARDS}", "draw": "three"}}', "not a number"),
        ("AS\n" * 3333, "too long"),
        (f"{LINK}?draw=2", "not a choice for draw"),
        ("/solitaire/replay/1abcz", "cut short"),
        ("/solitaire/position?v=2&cards=x", "newer version"),
        ("What is this?", "no card, link or deal number"),
        ("7H ?? 8S", "needs a line for each pile"),
        ('{"tableau piles": [[7]]}', "pile “1” is not a list of cards"),
        ('{"tableau piles": [', "JSON is damaged"),
        (BY_COLUMN.replace(DEAL[8], DEAL[0]), f"Doubled: {DEAL[0]}"),
        (forms.by_row(OPENING).replace(DEAL[8], DEAL[0]), f"Doubled: {DEAL[0]}"),
        (BY_COLUMN.replace(f" {DEAL[7]}\n", f"\n{DEAL[7]} "), "These have 1, 1, 4, 4"),
        ("7H " * 4000, "too long"),
    ],
)
def test_what_names_nothing_or_too_much_is_refused_by_cause(text, cause):
    with pytest.raises(GameError, match=cause):
        understood(text)


def test_52_cards_in_lines_of_no_known_shape_are_never_taken_for_a_deal():
    dice = random.Random(1)
    for _ in range(50):
        cuts = [0, *sorted(dice.sample(range(1, 52), 7)), 52]
        with pytest.raises(GameError):
            understood("\n".join(" ".join(DEAL[a:b]) for a, b in pairwise(cuts)))
