"""The puzzles' pages leave no English, although the stored reasons are English."""

import html
import json
import re

import pytest
from django.utils import translation

from game import format_line
from solitaire_site.common.words import spoken
from solitaire_site.puzzles import catalogue
from solitaire_site.puzzles.models import StoredPuzzle
from tests import pseudo

pytestmark = pytest.mark.django_db

FIRST = [StoredPuzzle(**fields) for fields in catalogue.first_puzzles()]
KEPT = "/solitaire/puzzles/kept"


@pytest.fixture
def read(client, pseudo_language):
    """The words of a page's own part, with those of its attributes and its frames."""

    def read(url, status=200, **query):
        response = client.get(url, query, headers={"Accept-Language": pseudo_language})
        assert response.status_code == status
        page = response.text
        main = re.search(r"(?s)<main.*</main>" if status == 200 else r"(?s)<h1.*?</p>", page)[0]
        words = re.findall(r'<title>([^<·]*)|name="description" content="([^"]*)', page)
        words = [*map("".join, words), *re.findall(r'aria-label="([^"]*)', main)]
        for frames in re.findall(r'(?s)id="frames"[^>]*>(.*?)</script>', main):
            keys = ("label", "caption", "said", "table")
            words += [frame[key] for frame in json.loads(frames) for key in keys]
        text = re.sub(r"(?s)<script.*?</script>|<[^>]*>", " ", " ".join([main, *words]))
        return html.unescape(text)

    return read


def test_every_stored_reason_is_said_anew(pseudo_language):
    with translation.override(pseudo_language):
        for stored in FIRST[::3]:
            for option in stored.puzzle.options:
                assert option.why and not pseudo.english_in(spoken(option.why)), stored


def test_showing_a_puzzle_leaves_its_row_as_it_was(read):
    read(FIRST[0].get_absolute_url(), line="")
    assert StoredPuzzle.objects.get(code=FIRST[0].code).as_dict() == catalogue.first_puzzles()[0]


@pytest.mark.parametrize("stored", FIRST[::37], ids=str)
def test_a_question_and_its_answers(read, stored):
    url, options = stored.get_absolute_url(), stored.puzzle.options
    assert not pseudo.english_in(read(url, theme=stored.theme))
    for line in ((), options[0].line, options[-1].line):
        assert not pseudo.english_in(read(url, line=format_line(line)))


def test_the_first_page_and_a_play_that_is_no_choice(read):
    assert not pseudo.english_in(read("/solitaire/puzzles"))
    assert not pseudo.english_in(read(FIRST[1].get_absolute_url(), line="2S-4 8S-5"))


@pytest.mark.parametrize("passes", ["1", "1 of 1", "1 of 3"])
def test_a_kept_mistake_of_any_variant(read, passes):
    cards = FIRST[1].cards.replace("Pass: 1", f"Pass: {passes}")
    assert not pseudo.english_in(read(KEPT, cards=cards))
    assert not pseudo.english_in(read(KEPT, cards=cards, line="8S-5"))


def test_refusals(read):
    url, cards = FIRST[1].get_absolute_url(), FIRST[1].cards
    unseen = min(FIRST[1].puzzle.unseen)
    refusals = [
        read("/solitaire/puzzles/1nothing", 404),
        read(url, 400, line=f"{unseen}-F"),
        read(url, 400, line="KD-F"),
        read(KEPT, 400, cards=cards.replace("Waste: 8D", "Waste: ??")),
        read(KEPT, 400, cards=cards.replace("1: KD", "1: KS")),
    ]
    assert [pseudo.english_in(text) for text in refusals] == [[]] * len(refusals)
