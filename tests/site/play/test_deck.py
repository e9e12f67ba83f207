import gzip
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
import resvg_py
from django.conf import settings

from game import DECK
from solitaire_site.play.deck import sprite

COURTS = [card for card in DECK if card.rank > 10]

NUMBER = r"[\s,]*[-+]?(?>\d+\.?\d*|\.\d+)"
ARGUMENTS = {"Hh": 1, "Vv": 1, "MmLlTt": 2, "QqSs": 4, "Cc": 6, "Aa": 7}
COMMANDS = "|".join(f"[{names}](?:(?:{NUMBER}){{{count}}})+" for names, count in ARGUMENTS.items())
PATH = re.compile(rf"(?=[Mm])(?:\s*(?:{COMMANDS}|[Zz]))+\s*")


@pytest.fixture(scope="module")
def drawing():
    return ElementTree.fromstring(sprite())


def suit_signs(drawing, card):
    """The centre and size of each sign on the large design, the two in its indices too."""
    design = drawing.find(f".//symbol[@id='face-{card.number}']/svg[@class='large']")
    signs = []
    for half, upside_down in ((design, False), (design.find("g"), True)):
        for stamp in half.findall("polyline"):
            for point in stamp.get("points").split()[:-1]:
                x, y = map(float, point.split(","))
                centre = (100 - x, 140 - y) if upside_down else (x, y)
                signs.append((*centre, float(stamp.get("stroke-width"))))
    return signs


def gap(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) - (one[2] + other[2]) / 2


@pytest.mark.parametrize("card", [card for card in DECK if card.rank <= 10], ids=str)
def test_a_card_has_as_many_pips_as_its_rank_and_they_stand_apart(drawing, card):
    signs = suit_signs(drawing, card)
    assert len(signs) == card.rank + 2
    assert min(gap(*pair) for pair in combinations(signs, 2)) >= (5 if card.rank > 8 else 3)


def test_the_twelve_courts_differ_with_their_colours_taken_away():
    outlines = re.sub(r'fill="[^"]+"', 'fill="none"', sprite())
    outlines = re.sub(r'stroke="[^"]+"', 'stroke="#000"', outlines)
    heads = {
        bytes(
            resvg_py.svg_to_bytes(
                svg_string='<svg xmlns="http://www.w3.org/2000/svg" viewBox="-6 -15 40 45">'
                f'{outlines}<use href="#court-{card}" fill="none" stroke="#000"/></svg>',
                skip_system_fonts=True,
            )
        )
        for card in COURTS
    }
    assert len(heads) == 12


def test_each_court_is_stamped_with_its_own_figure(drawing):
    for card in COURTS:
        stamps = drawing.findall(f".//symbol[@id='face-{card.number}']//polyline")
        markers = [stamp.get("marker-start")[5:-1] for stamp in stamps]
        figures = [drawing.find(f".//marker[@id='{name}']/use").get("href") for name in markers]
        # One for each design.
        assert figures.count(f"#court-{card}") == 2


def test_every_reference_finds_one_drawing(drawing):
    ids = [element.get("id") for element in drawing.iterfind(".//*[@id]")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', sprite())) <= set(ids)


def test_the_sprite_is_small_and_cheap_to_draw(drawing):
    assert len(gzip.compress(sprite().encode(), compresslevel=6)) <= 12_000
    plain = {"svg", "defs", "symbol", "marker", "use", "g", "path", "polyline", "circle"}
    assert {element.tag for element in drawing.iter()} <= plain
    for card in DECK:
        assert len(drawing.findall(f".//symbol[@id='face-{card.number}']//*")) <= 20


@pytest.mark.parametrize("path", ["M0 0l1", "M0 0q1 2 3 4 5 6", "M0 0c1 2 3 4 56", "l1 2", "M0 0x"])
def test_the_grammar_of_paths_refuses_a_broken_one(path):
    assert not PATH.fullmatch(path)


def test_every_path_of_the_deck_and_of_every_other_drawing_is_well_formed():
    files = [
        *settings.ASSETS_DIR.glob("templates/**/*.*"),
        *settings.ASSETS_DIR.glob("static/icons/*"),
    ]
    texts = [sprite(), *(file.read_text("utf-8") for file in files)]
    paths = [path for text in texts for path in re.findall(r'\sd="([^"{]*)"', text)]
    assert len(paths) > 300
    assert [path for path in paths if not PATH.fullmatch(path)] == []
